//! `kvisl headwords`: the examples that a splitter's ranker is trained on.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use kvisl::Model;
use kvisl::files::write_whole;
use kvisl::train::speller::read_sentences;
use kvisl::train::splitter::headwords::Examples;

use crate::models::read_model;
use crate::options::Decoding;

#[derive(Args)]
pub struct Headwords {
    /// The splitter's model file
    model: PathBuf,
    /// Running text: a token, its headwords and its class on each row, and an empty row after each sentence
    #[arg(long, value_name = "FILE")]
    text: Vec<PathBuf>,
    /// Common forms on their own, each with the headword and class that it mostly has, in the same columns
    #[arg(long, value_name = "FILE")]
    usual: Vec<PathBuf>,
    /// Sentences without headwords: a token and its correction on each row
    #[arg(long, value_name = "FILE")]
    unlabelled: Vec<PathBuf>,
    /// A corpus file, and a model file whose vocabulary lacks its words: `prepare` writes unseen.tsv and unseen.bin
    #[arg(long, value_names = ["FILE", "MODEL"], num_args = 2)]
    unseen: Vec<PathBuf>,
    /// Write only the examples of which cases suit which neighbours
    #[arg(long)]
    cases: bool,
    /// Seeds the choice of examples
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The arrays to write
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    decoding: Decoding,
}

impl Headwords {
    pub fn run(self) -> Result<()> {
        let model = |path| read_model(Some(path), Model::from_bytes)?.context("no model");
        let mut examples = Examples::new(model(&self.model)?, self.seed);
        let (text, mut unlabelled) = (self.decoding.text(&self.text)?, Vec::new());
        for path in &self.unlabelled {
            let sentences = read_sentences(self.decoding.source(path))?.into_iter();
            unlabelled.extend(sentences.map(|pairs| pairs.into_iter().map(|pair| pair.meant).collect()));
        }
        if self.cases {
            unlabelled.extend(text.into_iter().map(|tokens| tokens.into_iter().map(|token| token.text).collect()));
            examples.add_cases(&unlabelled)?;
        } else {
            examples.add_text(&text)?;
            examples.add_usual(&self.decoding.text(&self.usual)?.concat())?;
            examples.add_unlabelled(&unlabelled)?;
            for pair in self.unseen.chunks_exact(2) {
                examples.add_unseen(&self.decoding.rows(&pair[..1])?, model(&pair[1])?)?;
            }
        }
        write_whole(&self.out, &examples.to_safetensors()?)?;
        eprintln!("{}: {} examples", self.out.display(), examples.count());
        Ok(())
    }
}
