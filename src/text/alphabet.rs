//! The letters of a language, numbered.

use serde::{Deserialize, Serialize};

use super::{Letters, WordRules, is_hyphen, lowercase, script_digit};
use crate::error::{Result, ensure_sound};

/// A letter's number. Upper and lower case share one.
pub(crate) type Code = u8;

/// Characters below this, the Latin blocks, are looked up in a table.
const TABULATED: u32 = 0x250;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct StoredAlphabet {
    /// Lowercase and sorted.
    pub letters: Vec<char>,
    /// A foreign letter, and the letter that it is read as.
    pub aliases: Vec<(char, char)>,
    /// Two letters that people type where a keyboard lacks a third: `ue` for `ü`.
    pub digraphs: Vec<([char; 2], char)>,
}

pub(crate) struct Alphabet {
    stored: StoredAlphabet,
    table: Vec<(char, Code)>,
    pub rules: &'static WordRules,
}

impl Alphabet {
    /// A letter that the language does not use.
    pub const FOREIGN: Code = 0;
    pub const HYPHEN: Code = 1;
    /// Also a sign inside a number or a name: `1,5`, `H&M`.
    pub const DIGIT: Code = 2;
    /// Nothing that a word can hold.
    pub const OTHER: Code = 3;
    pub const FIRST_LETTER: Code = 4;
    pub const CODES: usize = 96;
    pub const MAX_LETTERS: usize = Self::CODES - Self::FIRST_LETTER as usize;

    pub fn new(stored: StoredAlphabet) -> Result<Self> {
        let fits = stored.letters.len().max(stored.aliases.len()).max(stored.digraphs.len()) <= Self::MAX_LETTERS;
        ensure_sound(fits && stored.letters.is_sorted(), "its alphabet is too large or out of order")?;
        let mut alphabet = Self { stored, table: Vec::new(), rules: WordRules::NONE };
        alphabet.table = (0..TABULATED).filter_map(char::from_u32).map(|letter| alphabet.read(letter)).collect();
        Ok(alphabet)
    }

    /// The character in lowercase, and its code.
    #[inline]
    pub fn read(&self, character: char) -> (char, Code) {
        self.table.get(character as usize).copied().unwrap_or_else(|| self.search(lowercase(character)))
    }

    fn search(&self, lower: char) -> (char, Code) {
        let alias = self.stored.aliases.iter().find(|alias| alias.0 == lower).map_or(lower, |alias| alias.1);
        let code = match self.stored.letters.binary_search(&alias) {
            Ok(index) => Self::FIRST_LETTER + index as Code,
            Err(_) if is_hyphen(lower) => return ('-', Self::HYPHEN),
            Err(_) if lower.is_alphabetic() => Self::FOREIGN,
            Err(_) if lower.is_ascii_digit() || script_digit(lower).is_some() => Self::DIGIT,
            Err(_) => Self::OTHER,
        };
        (lower, code)
    }

    /// The letter that two others may stand for.
    pub fn contraction(&self, pair: &[char]) -> Option<char> {
        self.stored.digraphs.iter().find(|digraph| digraph.0 == pair).map(|digraph| digraph.1)
    }

    pub fn has_digraphs(&self) -> bool {
        !self.stored.digraphs.is_empty()
    }

    pub fn fold(&self, word: &str) -> Letters {
        let mut letters = Letters::default();
        letters.read(self, word);
        letters
    }
}
