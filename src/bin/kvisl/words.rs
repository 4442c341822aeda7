//! The commands that read words or text.

use std::io::Write;

use anyhow::Result;
use clap::{ArgGroup, Args, Subcommand};
use kvisl::files::lines;
use kvisl::{Lemma, Markup, Splitter};

use crate::lines::{Carry, Input};
use crate::models::SplitterOptions;
use crate::output::{Format, write_json, write_row};
use crate::tokens::Tokens;

#[derive(Subcommand)]
pub enum Command {
    /// Print the tree of each word
    Split {
        /// How to print it
        #[arg(long, default_value = "tree")]
        format: Format,
        #[command(flatten)]
        common: Common,
    },
    /// Print the tree of each word in running text
    Analyze {
        /// How to print it
        #[arg(long, default_value = "tree")]
        format: Format,
        #[command(flatten)]
        common: Common,
    },
    /// Print the likeliest readings of each word, with their probabilities
    Alternatives {
        /// How to print them
        #[arg(long, default_value = "brackets")]
        format: Format,
        /// The most readings for one word
        #[arg(long, default_value_t = 3)]
        limit: usize,
        #[command(flatten)]
        common: Common,
    },
    /// Print the smallest parts of each word
    Leaves(Common),
    /// Print the headwords of each word, likeliest first
    Lemmas {
        /// Also each one's probability, and the slots that the word can fill
        #[arg(long)]
        grammar: bool,
        /// All of that, as one line of JSON for each word
        #[arg(long, conflicts_with = "grammar")]
        json: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Print the search terms of each word
    Terms {
        /// Only those for the query side: the word and its headword
        #[arg(long)]
        query: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Print the search terms of each line of text, or a query for them
    Tokens(Tokens),
    /// Copy text, with a soft hyphen at each compound boundary. Markup, paths and code are left alone
    Hyphenate {
        /// Take all of the text for prose
        #[arg(long)]
        plain: bool,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Args)]
#[command(group(ArgGroup::new("splitter").required(true)))]
pub struct Common {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    splitter: SplitterOptions,
}

impl Common {
    pub fn each_line(&self, process: impl Fn(&mut Splitter, &str, &mut Vec<u8>) -> Result<()> + Sync) -> Result<()> {
        self.input.stream(self.splitter.load(self.input.decoding)?, process)
    }

    /// Skips blank lines.
    fn each_word(&self, process: impl Fn(&mut Splitter, &str, &mut Vec<u8>) -> Result<()> + Sync) -> Result<()> {
        self.each_line(
            |splitter, line, output| if line.trim().is_empty() { Ok(()) } else { process(splitter, line, output) },
        )
    }
}

impl Carry for Markup {
    fn pass(&mut self, batch: &[u8]) {
        for line in lines(batch) {
            self.skip(&String::from_utf8_lossy(line));
            self.skip("\n");
        }
    }
}

fn describe_lemma(Lemma { lemma, word_class, probability, grammar }: &Lemma, in_full: bool) -> String {
    let mut notes: Vec<String> = word_class.iter().map(|class| class.name().into()).collect();
    if in_full {
        notes.push(format!("{probability:.3}"));
        notes.extend(grammar.iter().cloned());
    }
    if notes.is_empty() { lemma.clone() } else { format!("{lemma} ({})", notes.join(", ")) }
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Split { format, common } => {
                common.each_word(|splitter, word, output| format.write(output, &splitter.split(word)?))
            }
            Self::Analyze { format: Format::Json, common } => {
                common.each_line(|splitter, text, output| write_json(output, &splitter.analyze(text)?))
            }
            Self::Analyze { format, common } => common.each_line(|splitter, text, output| {
                splitter.analyze(text)?.iter().try_for_each(|tree| format.write(output, tree))
            }),
            Self::Alternatives { format: Format::Json, limit, common } => {
                common.each_word(|splitter, word, output| write_json(output, &splitter.alternatives(word, limit)?))
            }
            Self::Alternatives { format, limit, common } => common.each_word(|splitter, word, output| {
                splitter.alternatives(word, limit)?.iter().try_for_each(|reading| {
                    write!(output, "{:.3}{}", reading.probability, if format == Format::Tree { '\n' } else { '\t' })?;
                    format.write(output, &reading.tree)
                })
            }),
            Self::Leaves(common) => common.each_word(|splitter, word, output| {
                write_row(output, splitter.split(word)?.leaves().iter().map(|leaf| leaf.text))
            }),
            Self::Lemmas { json: true, common, .. } => {
                common.each_word(|splitter, word, output| write_json(output, &splitter.lemmas(word)?))
            }
            Self::Lemmas { grammar, common, .. } => common.each_word(|splitter, word, output| {
                write_row(output, splitter.lemmas(word)?.iter().map(|lemma| describe_lemma(lemma, grammar)))
            }),
            Self::Terms { query, common } => common.each_word(|splitter, word, output| {
                write_row(output, if query { splitter.query_terms(word)? } else { splitter.terms(word)? })
            }),
            Self::Tokens(tokens) => tokens.run(),
            Self::Hyphenate { plain, common: Common { input, splitter } } => {
                input.stream_carrying(splitter.load(input.decoding)?, |splitter, markup: &mut Markup, text, output| {
                    write_row(output, [splitter.hyphenate_with(text, (!plain).then_some(markup))?])?;
                    markup.skip("\n");
                    Ok(())
                })
            }
        }
    }
}
