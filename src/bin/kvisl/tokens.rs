//! `kvisl tokens`: the terms of texts and queries, for an index that is not in JavaScript.

use anyhow::Result;
use clap::Args;
use kvisl::{Closeness, QueryWord, TermGroup, Way};

use crate::output::{write_json, write_row};
use crate::words::Common;

#[derive(Args)]
pub struct Tokens {
    /// The terms that --query asks for, in place of the plain words, parts and headwords
    #[arg(long, conflicts_with = "query")]
    index: bool,
    /// Read queries, and print each as an expression for MATCH in SQLite's FTS5
    #[arg(long)]
    query: bool,
    /// The query needs every word, and every part of a compound
    #[arg(long, requires = "query", conflicts_with = "json")]
    all: bool,
    /// The query's last word may be unfinished
    #[arg(long, requires = "query")]
    prefix: bool,
    /// One line of JSON for each line, with offsets in bytes
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    common: Common,
}

impl Tokens {
    pub fn run(self) -> Result<()> {
        self.common.each_line(|splitter, text, output| {
            if self.query {
                let mut words = splitter.query_words(text, self.prefix)?;
                for word in words.iter_mut().rev().skip(1) {
                    word.ways.retain(|way| !matches!(way.closeness, Closeness::Completion | Closeness::Unfinished));
                }
                if self.json { write_json(output, &words) } else { write_row(output, [expression(&words, self.all)]) }
            } else {
                let tokens = if self.index { splitter.index_terms(text)? } else { splitter.tokens(text)? };
                if self.json {
                    write_json(output, &tokens)
                } else {
                    write_row(output, tokens.iter().map(|token| &token.term))
                }
            }
        })
    }
}

fn joined(operator: &str, operands: impl Iterator<Item = String>) -> String {
    let operands: Vec<_> = operands.collect();
    if let [only] = &operands[..] { only.clone() } else { format!("({})", operands.join(operator)) }
}

/// A term has no quotation mark, so what a user typed cannot become an operator.
fn expression(words: &[QueryWord], needs_all: bool) -> String {
    let term = |term: &String| term.strip_suffix('*').map_or(format!("\"{term}\""), |start| format!("\"{start}\"*"));
    let operator = if needs_all { " AND " } else { " OR " };
    let group = |group: &TermGroup| joined(" OR ", group.terms.iter().map(term));
    let way = |way: &Way| {
        joined(if way.closeness == Closeness::Unfinished { " AND " } else { operator }, way.groups.iter().map(group))
    };
    let word = |word: &QueryWord| joined(" OR ", word.ways.iter().map(way));
    // FTS5 refuses an empty expression, but takes an empty phrase, which finds nothing.
    if words.is_empty() { "\"\"".into() } else { joined(operator, words.iter().map(word)) }
}
