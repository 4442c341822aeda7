//! The steps from a corpus to a splitter's model file, apart from gradient descent itself.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};
use kvisl::Model;
use kvisl::files::write_whole;
use kvisl::train::corpus::{Forms, Lexicon, write_rows};
use kvisl::train::splitter::{Recipe, keep_most_frequent};

use crate::models::read_model;
use crate::options::{Decoding, FrequencyOptions, read_bytes};

#[derive(Subcommand)]
pub enum Command {
    /// Write the vocabulary and the training arrays of a corpus
    Prepare(Box<Prepare>),
    /// Join a vocabulary and a trained network into a model file
    #[cfg(feature = "onnx")]
    Pack {
        /// The vocabulary.bin that `prepare` wrote, or a model file
        vocabulary: PathBuf,
        /// The ONNX file that the trainer wrote
        network: PathBuf,
        /// The weights of the headword ranker, which the trainer wrote
        #[arg(long, value_name = "FILE")]
        ranker: Option<PathBuf>,
        /// The model file to write
        #[arg(short, long, value_name = "FILE")]
        out: PathBuf,
    },
}

#[derive(Args)]
pub struct Prepare {
    /// Corpus files: a word and its tree on each row
    #[arg(required = true)]
    corpus: Vec<PathBuf>,
    /// The language's tag, such as fo
    #[arg(long, value_name = "TAG")]
    language: String,
    /// The folder for vocabulary.bin and arrays.safetensors
    #[arg(short, long, value_name = "FOLDER")]
    out: PathBuf,
    /// Refuse to train on any word of this corpus
    #[arg(long, value_name = "FILE")]
    held_out: Vec<PathBuf>,
    /// Validate on this corpus, and not on a part of the training words
    #[arg(long, value_name = "FILE")]
    validation: Vec<PathBuf>,
    /// Rows of a form, its headword, its class and its grammar
    #[arg(long, value_name = "FILE")]
    lexicon: Vec<PathBuf>,
    /// Running text, whose common headwords are added where the corpus has others for the same forms
    #[arg(long, value_name = "FILE")]
    text: Vec<PathBuf>,
    /// The headwords of compounds whose parts say nothing of their meaning, one a row
    #[arg(long, value_name = "FILE")]
    opaque: Option<PathBuf>,
    #[command(flatten)]
    frequencies: FrequencyOptions,
    /// Leave rarer compounds and names out of the vocabulary, per billion words
    #[arg(long, value_name = "N", default_value_t = 0.0, requires = "frequencies")]
    min_frequency: f64,
    /// Write only vocabulary.bin, now also with the rarer words that this trained model file gets wrong
    #[arg(long, value_name = "FILE")]
    mend: Option<PathBuf>,
    /// The rarest words that --mend looks at, per billion words
    #[arg(long, value_name = "N", default_value_t = 0.0)]
    mend_frequency: f64,
    /// How much more a base word counts in training than a compound
    #[arg(long, value_name = "N", default_value_t = 1.0)]
    base_word_weight: f32,
    /// The share of compounds that are also made into longer, invented ones
    #[arg(long, value_name = "SHARE", default_value_t = 0.0)]
    joined_share: f32,
    /// Use only the N most frequent words
    #[arg(long, value_name = "N", requires = "frequencies")]
    most_frequent: Option<usize>,
    /// Read a foreign letter as one of the language's, as in ø=ö
    #[arg(long, value_name = "A=B", value_parser = alias)]
    alias: Vec<(char, char)>,
    /// Read two letters as one where that makes a known word, as in ue=ü
    #[arg(long, value_name = "AB=C", value_parser = digraph)]
    digraph: Vec<([char; 2], char)>,
    /// Number the letters as this model file does, so that its network can be trained further
    #[arg(long, value_name = "FILE")]
    base: Option<PathBuf>,
    /// Seeds the choice of examples
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    decoding: Decoding,
}

fn alias(text: &str) -> Result<(char, char), &'static str> {
    match text.to_lowercase().chars().collect::<Vec<_>>()[..] {
        [foreign, '=', own] => Ok((foreign, own)),
        _ => Err("expected two letters with = between them"),
    }
}

fn digraph(text: &str) -> Result<([char; 2], char), &'static str> {
    match text.to_lowercase().chars().collect::<Vec<_>>()[..] {
        [first, second, '=', letter] => Ok(([first, second], letter)),
        _ => Err("expected two letters, = and one letter"),
    }
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Prepare(prepare) => prepare.run(),
            #[cfg(feature = "onnx")]
            Self::Pack { vocabulary, network, ranker, out } => {
                let (vocabulary, network) = (read_bytes(&vocabulary)?, read_bytes(&network)?);
                let ranker = ranker.as_deref().map(read_bytes).transpose()?;
                Ok(write_whole(&out, &kvisl::train::splitter::pack(&vocabulary, &network, ranker.as_deref())?)?)
            }
        }
    }
}

impl Prepare {
    fn run(self) -> Result<()> {
        let mut rows = self.decoding.rows(&self.corpus)?;
        let mut lexicon = Lexicon::default();
        self.lexicon.iter().try_for_each(|path| lexicon.read(self.decoding.source(path)))?;
        let opaque = self.opaque.map(|path| self.decoding.source(&path).list()).transpose()?;
        let recipe = Recipe {
            lexicon,
            text: self.decoding.text(&self.text)?,
            opaque: Forms::listed(&opaque.unwrap_or_default()),
            language: self.language,
            frequencies: self.frequencies.read(self.decoding)?.unwrap_or_default(),
            min_frequency: self.min_frequency,
            base_word_weight: self.base_word_weight,
            joined_share: self.joined_share,
            held_out: Forms::of(&self.decoding.rows(&self.held_out)?),
            validation: self.decoding.rows(&self.validation)?,
            aliases: self.alias,
            digraphs: self.digraph,
            base: self.base.as_deref().map(read_bytes).transpose()?,
            seed: self.seed,
        };
        if let Some(count) = self.most_frequent {
            keep_most_frequent(&mut rows, &recipe.frequencies, count);
        }
        if let Some(model) = read_model(self.mend.as_deref(), Model::from_bytes)? {
            return Ok(write_whole(&self.out.join("vocabulary.bin"), &recipe.mend(rows, model, self.mend_frequency)?)?);
        }
        let progress = indicatif::ProgressBar::new_spinner().with_message(format!("Preparing {} rows", rows.len()));
        progress.enable_steady_tick(std::time::Duration::from_millis(100));
        let prepared = recipe.prepare(rows)?;
        progress.finish_and_clear();
        write_whole(&self.out.join("vocabulary.bin"), &prepared.vocabulary)?;
        write_whole(&self.out.join("arrays.safetensors"), &prepared.arrays)?;
        write_rows(&self.out.join("unseen.tsv"), &prepared.unseen.0)?;
        write_whole(&self.out.join("unseen.bin"), &prepared.unseen.1)?;
        eprintln!("{}: {} examples", self.out.display(), prepared.examples);
        Ok(())
    }
}
