//! A word folded to the letters that the model sees, each of which remembers its place in the input.

use std::ops::Range;

use unicode_normalization::char::{compose, is_combining_mark};

use super::{Alphabet, Code, is_hyphen, is_invisible, ligature};

/// Stands in `spelling` for the second `s` of `ß`.
pub(crate) const SECOND_HALF: char = '\0';

#[derive(Clone, Default)]
pub(crate) struct Letters {
    codes: Vec<Code>,
    /// Where each letter starts in the word, then the word's length. The letters of `ß` or a ligature start together.
    offsets: Vec<usize>,
    /// Lowercase and composed, one for each code.
    pub spelling: Vec<char>,
    /// The position of the letter after a gender mark.
    pub inclusive: Option<usize>,
}

impl Letters {
    /// Folds `word`. Accents, invisible characters and gender marks belong to the letter before them.
    pub fn read(&mut self, alphabet: &Alphabet, word: &str) {
        self.codes.clear();
        self.offsets.clear();
        self.spelling.clear();
        self.inclusive = None;
        let mut mark_end = 0;
        for (offset, character) in word.char_indices() {
            let (lower, code) = alphabet.read(character);
            let start = if self.codes.is_empty() { 0 } else { offset };
            if lower == 'ß' {
                let (_, code) = alphabet.read('s');
                self.push(start, (lower, code));
                self.push(start, (SECOND_HALF, code));
            } else if code >= Alphabet::FIRST_LETTER {
                self.push(start, (lower, code));
            } else if let Some(letters) = ligature(lower) {
                letters.chars().for_each(|letter| self.push(start, alphabet.read(letter)));
            } else if is_combining_mark(lower) && !self.codes.is_empty() {
                let last = self.codes.len() - 1;
                if let Some(composed) = compose(self.spelling[last], lower) {
                    (self.spelling[last], self.codes[last]) = alphabet.read(composed);
                }
            } else if let Some(length) = alphabet.rules.gender_mark(word, offset) {
                (self.inclusive, mark_end) = (Some(self.len()), offset + length);
            } else if offset >= mark_end && !is_invisible(lower) {
                self.push(start, (lower, if is_inner_sign(word, offset) { Alphabet::DIGIT } else { code }));
            }
        }
        self.offsets.push(word.len());
    }

    fn push(&mut self, offset: usize, (lower, code): (char, Code)) {
        self.offsets.push(offset);
        self.spelling.push(lower);
        self.codes.push(code);
    }

    /// Reads the letter at `position` and the next as one.
    pub fn contract(&mut self, position: usize, (lower, code): (char, Code)) {
        (self.spelling[position], self.codes[position]) = (lower, code);
        self.spelling.remove(position + 1);
        self.codes.remove(position + 1);
        self.offsets.remove(position + 1);
        self.inclusive = self.inclusive.map(|ending| ending - usize::from(ending > position));
    }

    pub fn len(&self) -> usize {
        self.codes.len()
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// The byte offset of a letter, or the word's length for the position after the last.
    pub fn offset(&self, position: usize) -> usize {
        self.offsets[position]
    }

    /// False in the middle of `ß` or a ligature, and at a gender mark.
    pub fn can_cut(&self, position: usize) -> bool {
        self.offsets[position - 1] != self.offsets[position] && self.inclusive != Some(position)
    }

    /// The position of the first letter at or after a byte offset.
    #[cfg(feature = "corpus")]
    pub fn position(&self, offset: usize) -> usize {
        self.offsets.partition_point(|&start| start < offset)
    }

    /// The stretches between hyphens, without the hyphens.
    pub fn segments(&self) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        self.codes.split_inclusive(|&code| code == Alphabet::HYPHEN).map(move |segment| {
            let hyphens = usize::from(segment.last() == Some(&Alphabet::HYPHEN));
            let range = start..start + segment.len() - hyphens;
            start += segment.len();
            range
        })
    }

    /// True for letters only, most of them the language's own.
    pub fn is_native(&self, range: Range<usize>) -> bool {
        let codes = &self.codes[range];
        let own = codes.iter().filter(|&&code| code >= Alphabet::FIRST_LETTER).count();
        own * 2 > codes.len() && !codes.iter().any(|&code| matches!(code, Alphabet::DIGIT | Alphabet::OTHER))
    }

    /// True for letters, digits and single hyphens, with a word of the language between two of the hyphens.
    pub fn is_word(&self) -> bool {
        !self.codes.contains(&Alphabet::OTHER)
            && self.segments().all(|segment| !segment.is_empty())
            && self.segments().any(|segment| self.is_native(segment))
    }
}

/// Whether the character at `offset` belongs to a number or a name, as in `1,5-Zimmer` and `McDonald's-Filiale`.
fn is_inner_sign(word: &str, offset: usize) -> bool {
    let (before, mut rest) = (&word[..offset], word[offset..].chars());
    match (rest.next(), rest.next()) {
        (Some(',' | '.' | ':' | '/' | '%' | '°' | '€' | '$'), Some(next)) => {
            before.ends_with(char::is_numeric) && (next.is_numeric() || is_hyphen(next))
        }
        (Some('\'' | '’' | '&'), Some(next)) => before.ends_with(char::is_alphabetic) && next.is_alphabetic(),
        _ => false,
    }
}
