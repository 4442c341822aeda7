//! Numbers the words and letters that the network has embeddings for.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Result, ensure_sound};
use crate::split::Splitter;
use crate::text::is_invisible;

/// The row of both tables for what they do not list.
pub(crate) const UNKNOWN: usize = 0;
const ROOT: usize = 1;
const FIRST_LISTED: usize = 2;

/// The network reads a longer word's start and its last [`LAST_LETTERS`], which hold the inflection.
pub(crate) const MAX_LETTERS: usize = 16;
const LAST_LETTERS: usize = 11;

/// A word as the network takes it: its row of the word table, and its letters' rows of the letter table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Form {
    pub row: usize,
    pub letters: Vec<usize>,
}

impl Form {
    pub fn root() -> Self {
        Self { row: ROOT, letters: vec![ROOT] }
    }
}

/// A word's characters, without the differences that no grammar depends on.
pub(crate) fn plain(word: &str) -> impl Iterator<Item = char> {
    word.nfc().filter(|&character| !is_invisible(character)).map(|character| match character {
        '0'..='9' => '0',
        '‘' | '’' | '´' | '`' => '\'',
        '“' | '”' | '„' => '"',
        _ => character,
    })
}

/// How the word table spells a word. Its case is left to the letters.
pub(crate) fn key(word: &str) -> String {
    plain(word).flat_map(char::to_lowercase).collect()
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredLexicon {
    /// Sorted.
    pub letters: Vec<char>,
    pub words: Vec<String>,
}

pub(crate) struct Lexicon {
    letters: Vec<char>,
    rows: FxHashMap<String, usize>,
}

impl Lexicon {
    pub fn new(stored: &StoredLexicon) -> Result<Self> {
        let rows: FxHashMap<_, _> = stored.words.iter().cloned().zip(FIRST_LISTED..).collect();
        ensure_sound(rows.len() == stored.words.len(), "it lists a word twice")?;
        ensure_sound(stored.letters.is_sorted(), "its letters are out of order")?;
        Ok(Self { letters: stored.letters.clone(), rows })
    }

    pub fn word_rows(&self) -> usize {
        FIRST_LISTED + self.rows.len()
    }

    pub fn letter_rows(&self) -> usize {
        FIRST_LISTED + self.letters.len()
    }

    pub fn row(&self, word: &str) -> Option<usize> {
        self.rows.get(&key(word)).copied()
    }

    /// The row of the word's largest listed head or headword, other than the word itself.
    pub fn head_row(&self, word: &str, splitter: Option<&mut Splitter>) -> Result<usize> {
        let (own, mut found) = (self.row(word), None);
        if let Some(splitter) = splitter {
            splitter.head(word, |head| {
                found = self.row(head).filter(|&row| Some(row) != own);
                found.is_some()
            })?;
        }
        Ok(found.unwrap_or(UNKNOWN))
    }

    pub fn form(&self, word: &str, splitter: Option<&mut Splitter>) -> Result<Form> {
        let row_of = |letter| self.letters.binary_search(&letter).map_or(UNKNOWN, |index| FIRST_LISTED + index);
        let mut letters: Vec<_> = plain(word).map(row_of).collect();
        if letters.len() > MAX_LETTERS {
            letters.drain(MAX_LETTERS - LAST_LETTERS..letters.len() - LAST_LETTERS);
        } else if letters.is_empty() {
            letters.push(UNKNOWN);
        }
        Ok(Form { row: self.row(word).map_or_else(|| self.head_row(word, splitter), Ok)?, letters })
    }
}
