//! `kvisl suggest`, and the options that choose a speller.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use kvisl::Model;
use kvisl::spelling::{Speller, SpellingModel, Suggestion};

use crate::lines::Input;
use crate::options::read_bytes;
use crate::output::{Format, write_json};

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    /// Icelandic
    #[cfg(feature = "is-spelling")]
    Is,
    /// English
    #[cfg(feature = "en-spelling")]
    En,
}

#[derive(Args)]
#[command(next_help_heading = "Speller")]
pub struct SpellerOptions {
    /// The built-in model to use
    #[arg(short, long, required_unless_present = "model", conflicts_with = "model")]
    lang: Option<Language>,
    /// A spelling model file to use instead
    #[arg(short, long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// The splitter's model file, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    splitter: Option<PathBuf>,
}

pub fn read_splitter(path: Option<&Path>) -> Result<Option<Model>> {
    path.map(|path| Model::from_bytes(&read_bytes(path)?).with_context(|| path.display().to_string())).transpose()
}

impl SpellerOptions {
    pub fn load(&self) -> Result<Speller> {
        let splitter = read_splitter(self.splitter.as_deref())?;
        let (model, splitter) = match (self.lang, &self.model) {
            #[cfg(feature = "is-spelling")]
            (Some(Language::Is), _) => (SpellingModel::icelandic()?, Some(splitter.map_or_else(Model::icelandic, Ok)?)),
            #[cfg(feature = "en-spelling")]
            (Some(Language::En), _) => (SpellingModel::english()?, splitter),
            (None, path) => {
                let path = path.as_ref().context("choose a model with --lang or --model")?;
                (SpellingModel::from_bytes(&read_bytes(path)?).with_context(|| path.display().to_string())?, splitter)
            }
        };
        Speller::new(model, splitter).context("--splitter is missing")
    }
}

#[derive(Args)]
pub struct Suggest {
    /// The most spellings for one word
    #[arg(long, default_value_t = 5)]
    limit: usize,
    /// Each line is running text: print each of its words with the spellings that suit its sentence
    #[arg(long)]
    text: bool,
    /// Print the tree of each spelling, in this form
    #[arg(long, value_name = "FORMAT", conflicts_with_all = ["text", "json"])]
    trees: Option<Format>,
    /// One line of JSON for each line of input; offsets count bytes
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    speller: SpellerOptions,
}

fn write_row(output: &mut Vec<u8>, typed: &str, suggestions: &[Suggestion]) -> Result<()> {
    write!(output, "{typed}")?;
    suggestions.iter().try_for_each(|Suggestion { text, probability }| write!(output, "\t{text}\t{probability:.3}"))?;
    Ok(writeln!(output)?)
}

impl Suggest {
    pub fn run(self) -> Result<()> {
        self.input.stream(self.speller.load()?, |speller, line, output| match (self.text, self.json, self.trees) {
            (true, true, _) => write_json(output, &speller.suggest_text(line, self.limit)?),
            (true, false, _) => speller
                .suggest_text(line, self.limit)?
                .iter()
                .try_for_each(|word| write_row(output, word.text, &word.suggestions)),
            _ if line.trim().is_empty() => Ok(()),
            (_, true, _) => write_json(output, &speller.suggest(line, self.limit)?),
            (_, _, None) => write_row(output, line.trim(), &speller.suggest(line, self.limit)?),
            (_, _, Some(Format::Json)) => write_json(output, &speller.readings(line, self.limit)?),
            (_, _, Some(format)) => speller.readings(line, self.limit)?.iter().try_for_each(|reading| {
                write!(output, "{:.3}{}", reading.probability(), if format == Format::Tree { '\n' } else { '\t' })?;
                format.write(output, &reading.tree())
            }),
        })
    }
}
