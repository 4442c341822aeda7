//! Parses sentences, and prints them as CoNLL-U.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use kvisl::corpus::treebank::{Sentence, for_each_sentence};
use kvisl::parser::{Model, Normalize, Parser};
use kvisl::spelling::{Speller, SpellingModel};

use crate::lines::Input;
use crate::options::read_bytes;

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    /// Icelandic
    #[cfg(feature = "is-parser")]
    Is,
    /// English
    #[cfg(feature = "en-parser")]
    En,
}

#[derive(Args)]
#[command(next_help_heading = "Parser")]
pub struct ParserOptions {
    /// The built-in parser, speller and splitter to use. The options below replace them one by one
    #[arg(short, long, required_unless_present = "model")]
    lang: Option<Language>,
    /// A parser's model file
    #[arg(short, long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// A speller's model file
    #[arg(long, value_name = "FILE")]
    speller: Option<PathBuf>,
    /// A splitter's model file, which gives unknown words the embeddings of their heads
    #[arg(long, value_name = "FILE")]
    splitter: Option<PathBuf>,
    /// Run this ONNX network on tract-onnx, with the parser's vocabulary
    #[cfg(feature = "onnx")]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

type BuiltIn<T> = Option<fn() -> kvisl::Result<T>>;

/// The model in the file, or else the built-in one, if there is one.
pub fn choose<T>(
    path: Option<&Path>,
    read: impl FnOnce(&[u8]) -> kvisl::Result<T>,
    own: BuiltIn<T>,
) -> Result<Option<T>> {
    match path {
        Some(path) => read(&read_bytes(path)?).map(Some).with_context(|| path.display().to_string()),
        None => Ok(own.map(|load| load()).transpose()?),
    }
}

impl ParserOptions {
    pub fn load(&self) -> Result<Parser> {
        let (model, speller, splitter): (BuiltIn<_>, BuiltIn<_>, BuiltIn<_>) = match self.lang {
            #[cfg(feature = "is-parser")]
            Some(Language::Is) => {
                (Some(Model::icelandic), Some(SpellingModel::icelandic), Some(kvisl::Model::icelandic))
            }
            #[cfg(feature = "en-parser")]
            Some(Language::En) => (Some(Model::english), Some(SpellingModel::english), None),
            None => (None, None, None),
        };
        let model = choose(self.model.as_deref(), Model::from_bytes, model)?.context("choose --lang or --model")?;
        #[cfg(feature = "onnx")]
        let model = choose(self.network.as_deref(), |onnx| model.clone().with_onnx(onnx), None)?.unwrap_or(model);
        let splitter = choose(self.splitter.as_deref(), kvisl::Model::from_bytes, splitter)?;
        let speller = choose(self.speller.as_deref(), SpellingModel::from_bytes, speller)?;
        let speller = speller.map(|speller| Speller::new(speller, splitter.clone())).transpose();
        Ok(Parser::new(model, speller.context("name one with --splitter")?, splitter))
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// One sentence a line
    Text,
    /// One sentence a line, with spaces between its words
    Tokens,
    /// CoNLL-U, of which only HEAD, DEPREL and the note Correction change
    Conllu,
}

#[derive(Args)]
pub struct Parse {
    #[command(flatten)]
    input: Input,
    /// What the input is
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    from: Format,
    /// What to do about words that may be misspelled [default: integrated, where there is a speller]
    #[arg(long, value_name = "MODE")]
    normalize: Option<Normalize>,
    #[command(flatten)]
    parser: ParserOptions,
}

impl Parse {
    pub fn run(self) -> Result<()> {
        let parser = self.parser.load()?;
        let needs_speller = self.normalize.is_some_and(|normalize| normalize != Normalize::Off);
        ensure!(
            parser.has_speller() || !needs_speller,
            "--normalize needs a speller: name one with --lang or --speller"
        );
        let normalize = self.normalize.unwrap_or_default();
        if self.from == Format::Conllu {
            return self.parse_conllu(parser, normalize);
        }
        self.input.stream(parser, |parser, line, output| {
            let is_conllu = line.starts_with("1\t") && line.split('\t').count() == 10;
            ensure!(!is_conllu, "this looks like CoNLL-U: add --from conllu");
            let words = match self.from {
                Format::Tokens => parser.parse_tokens(&line.split_whitespace().collect::<Vec<_>>(), normalize)?,
                _ => parser.parse(line, normalize)?,
            };
            // CoNLL-U has no way to write a sentence of no words.
            if !words.is_empty() {
                write!(output, "{}", Sentence::from_text(line, &words))?;
            }
            Ok(())
        })
    }

    fn parse_conllu(&self, mut parser: Parser, normalize: Normalize) -> Result<()> {
        let mut stdout = std::io::stdout().lock();
        self.input.read_whole(|reader| {
            for_each_sentence(reader, |sentence| {
                let words = parser.parse_tokens(&sentence.forms(), normalize);
                let mut parsed = sentence.clone();
                parsed.set_parse(&words.with_context(|| format!("line {}", sentence.line()))?);
                Ok(stdout.write_all(parsed.to_string().as_bytes())?)
            })
        })
    }
}
