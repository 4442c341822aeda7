//! Options that several commands share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use kvisl::corpus::files::{Encoding, Source};
use kvisl::corpus::{Frequencies, Row, read_rows};
use kvisl::{Model, Splitter};

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| path.display().to_string())
}

#[derive(Args, Clone, Copy)]
pub struct Decoding {
    /// The encoding of input that is neither UTF-8 nor starts with a byte-order mark, such as windows-1252
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or("try utf-8, utf-16le, windows-1252 or macintosh")
}

impl Decoding {
    pub fn source(self, path: &Path) -> Source<'_> {
        Source { path, encoding: self.encoding }
    }

    pub fn rows(self, paths: &[PathBuf]) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        for path in paths {
            rows.append(&mut read_rows(self.source(path))?);
        }
        Ok(rows)
    }
}

#[derive(Args)]
pub struct FrequencyOptions {
    /// Words and their counts in running text
    #[arg(long, value_name = "FILE")]
    frequencies: Option<PathBuf>,
    /// The frequencies are Zipf values, not counts
    #[arg(long, requires = "frequencies")]
    zipf: bool,
}

impl FrequencyOptions {
    pub fn read(&self, decoding: Decoding) -> Result<Option<Frequencies>> {
        Ok(self.frequencies.as_ref().map(|path| Frequencies::read(decoding.source(path), self.zipf)).transpose()?)
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    /// Icelandic
    #[cfg(feature = "is")]
    Is,
    /// German
    #[cfg(feature = "de")]
    De,
}

#[derive(Args)]
#[command(next_help_heading = "Splitter")]
pub struct SplitterOptions {
    /// The built-in model to use
    #[arg(short, long, group = "splitter")]
    lang: Option<Language>,
    /// A model file to use instead
    #[arg(short, long, value_name = "FILE", group = "splitter")]
    model: Option<PathBuf>,
    /// Run this ONNX network on tract-onnx, with the model's vocabulary
    #[cfg(feature = "onnx")]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Your own answers, one a row: a word to keep whole, or a split such as heims|enda
    #[arg(long, value_name = "FILE")]
    overrides: Option<PathBuf>,
}

impl SplitterOptions {
    pub fn load(&self, decoding: Decoding) -> Result<Splitter> {
        let model = match (self.lang, &self.model) {
            #[cfg(feature = "is")]
            (Some(Language::Is), _) => Model::icelandic()?,
            #[cfg(feature = "de")]
            (Some(Language::De), _) => Model::german()?,
            (None, path) => {
                let path = path.as_ref().context("choose a model with --lang or --model")?;
                Model::from_bytes(&read_bytes(path)?).with_context(|| path.display().to_string())?
            }
        };
        #[cfg(feature = "onnx")]
        let model = match &self.network {
            Some(path) => model.with_onnx(&read_bytes(path)?).with_context(|| path.display().to_string())?,
            None => model,
        };
        let mut splitter = Splitter::new(model);
        if let Some(path) = &self.overrides {
            decoding.source(path).for_each_row(|cells| {
                let [entry] = cells else {
                    return Err("expected one column, with a word or a split such as heims|enda".into());
                };
                let added = if entry.contains('|') { splitter.add_split(entry) } else { splitter.keep_whole(entry) };
                added.map_err(|error| error.to_string())
            })?;
        }
        Ok(splitter)
    }
}
