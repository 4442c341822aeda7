//! One analysis for the texts and the queries of a search, whatever library holds the index.

mod accents;
mod index;
mod query;
mod spelling;
mod unfinished;
mod ways;
mod words;

use std::ops::Range;

use serde::Serialize;
pub use ways::{Closeness, QueryWord, TermGroup, Way};
#[cfg(feature = "wasm-splitter")]
pub(crate) use words::REACH;

use crate::container::CRC;
use crate::error::Result;
use crate::split::Splitter;

/// Raised whenever the same model gives a text other terms. A test holds it to that.
const TERMS_VERSION: u8 = 2;

/// An index term and the stretch of text that gave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Token {
    /// In lowercase.
    pub term: String,
    /// The byte offset of the part's start in the text.
    pub start: usize,
    /// The byte offset of its end.
    pub end: usize,
    /// 0 for a whole word, 1 for its modifier and head, and so on.
    pub depth: usize,
}

fn collect(tokens: &mut Vec<Token>) -> impl index::Visit {
    |term, _, Range { start, end }, depth| tokens.push(Token { term: term.into(), start, end, depth: depth.into() })
}

impl Splitter {
    /// The words of a text, their content parts and the headwords of both, with their places, to highlight by.
    pub fn tokens(&mut self, text: &str) -> Result<Vec<Token>> {
        let mut tokens = Vec::new();
        self.for_each_token(text, collect(&mut tokens))?;
        Ok(tokens)
    }

    /// What to index for [`Self::query_words`]: each word as written, `=` and its headword, and `~` and each part's stem.
    pub fn index_terms(&mut self, text: &str) -> Result<Vec<Token>> {
        let mut tokens = Vec::new();
        self.for_each_index_term(text, collect(&mut tokens))?;
        Ok(tokens)
    }

    /// Changes whenever a text would get other terms: with the model, the overrides or the release.
    pub fn id(&self) -> String {
        let rules = self.model().rules();
        let mut hasher = CRC.digest();
        hasher.update(&self.overrides_checksum().to_le_bytes());
        hasher.update(&[TERMS_VERSION]);
        let derivations = rules.derivations.iter().flat_map(|(ending, instead)| [ending, instead]);
        for text in rules.inclusive.iter().chain(rules.plain_endings).chain(derivations) {
            hasher.update(text.as_bytes());
            hasher.update(&[0]);
        }
        format!("{}-{:08x}", self.model().id(), hasher.finalize())
    }
}
