//! `kvisl label`: machine-made trees from a lexicon.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use kvisl::train::corpus::{Forms, Headword};
use kvisl::train::labeller::{Labeller, Patterns, hold_out};

use super::import::write_corpora;
use crate::options::{Decoding, FrequencyOptions};

#[derive(Args)]
pub struct Label {
    /// Lexicon files: a form, its headword, its class and its grammar on each row
    #[arg(required = true)]
    lexicon: Vec<PathBuf>,
    #[command(flatten)]
    frequencies: FrequencyOptions,
    /// Also label the words of the frequencies that the lexicon lacks, if they are this common per billion words
    #[arg(long, value_name = "N", default_value_t = 100.0)]
    min_frequency: f64,
    /// Prefixes and particles, which are no parts: one on each line
    #[arg(long, value_name = "FILE")]
    prefixes: Option<PathBuf>,
    /// Suffixes, which are no parts: one on each line with the class that it makes, as in ness/noun
    #[arg(long, value_name = "FILE")]
    suffixes: Option<PathBuf>,
    /// Headwords that only look like compounds, such as loans: one on each line
    #[arg(long, value_name = "FILE")]
    simple: Option<PathBuf>,
    /// Liang patterns that mark joints. Give those for the loosest joints first
    #[arg(long, value_name = "FILE")]
    patterns: Vec<PathBuf>,
    /// Keep all forms of this corpus's lemmas out of train.tsv
    #[arg(long, value_name = "FILE")]
    hold_out: Vec<PathBuf>,
    /// The folder for train.tsv and held-out.tsv
    #[arg(short, long, value_name = "FOLDER")]
    out: PathBuf,
    #[command(flatten)]
    decoding: Decoding,
}

impl Label {
    pub fn run(self) -> Result<()> {
        let held_out = Forms::of(&self.decoding.rows(&self.hold_out)?);
        let (train, held_out) = hold_out(self.labeller()?.label(), &held_out);
        write_corpora(&self.out, &[("train.tsv", train), ("held-out.tsv", held_out)])
    }

    fn labeller(&self) -> Result<Labeller> {
        let source = |path| self.decoding.source(path);
        let list =
            |path: &Option<PathBuf>| path.as_ref().map_or(Ok(Vec::new()), |path| self.decoding.source(path).list());
        let mut labeller = Labeller {
            frequencies: self.frequencies.read(self.decoding)?.unwrap_or_default(),
            min_frequency: self.min_frequency,
            prefixes: list(&self.prefixes)?,
            suffixes: list(&self.suffixes)?.iter().map(|entry| suffix(entry)).collect::<Result<_>>()?,
            simple: Forms::listed(&list(&self.simple)?),
            patterns: self.patterns.iter().map(|path| Patterns::read(source(path))).collect::<Result<_, _>>()?,
            ..Labeller::default()
        };
        self.lexicon.iter().try_for_each(|path| labeller.lexicon.read(source(path)))?;
        Ok(labeller)
    }
}

fn suffix(entry: &str) -> Result<Headword> {
    let suffix = Headword::parse(entry).map_err(|cause| anyhow!(cause))?.filter(|suffix| suffix.class.is_some());
    suffix.with_context(|| format!("the suffix \"{entry}\" needs the class that it makes, as in ness/noun"))
}
