//! Words in text, and the letters in a word.

mod accents;
mod alphabet;
mod case;
mod letters;
mod markup;
mod rules;
mod words;

use std::ops::Range;

pub(crate) use accents::{PLAIN, plain};
pub(crate) use alphabet::{Alphabet, Code, StoredAlphabet};
pub(crate) use case::Case;
pub(crate) use letters::{Letters, SECOND_HALF};
pub use markup::Markup;
pub(crate) use rules::WordRules;
use unicode_normalization::char::compose;
pub(crate) use words::for_each_word;

use crate::error::{Error, Result};
use crate::limits::MAX_TEXT_CHARS;

/// A longer word comes back as one unchanged leaf.
pub const MAX_WORD_CHARS: usize = 256;

pub(crate) const SOFT_HYPHEN: char = '\u{ad}';

pub(crate) fn has_more_chars_than(text: &str, limit: usize) -> bool {
    text.len() > limit && text.chars().nth(limit).is_some()
}

/// Where `slice` lies in `text`.
pub(crate) fn range_in(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr() as usize - text.as_ptr() as usize;
    start..start + slice.len()
}

pub(crate) fn check_length(text: &str) -> Result<()> {
    if has_more_chars_than(text, MAX_TEXT_CHARS) { Err(Error::TextTooLong) } else { Ok(()) }
}

pub(crate) fn is_hyphen(character: char) -> bool {
    matches!(character, '-' | '\u{2010}' | '\u{2011}')
}

pub(crate) fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Soft hyphens, zero-width characters and direction marks.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, SOFT_HYPHEN | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(character, '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The letters of a ligature such as `ﬂ`, which text from a PDF is full of.
pub(crate) fn ligature(character: char) -> Option<&'static str> {
    let index = (character as usize).checked_sub('ﬀ' as usize)?;
    ["ff", "fi", "fl", "ffi", "ffl", "st", "st"].get(index).copied()
}

/// The plain digit for a raised or lowered one.
pub(crate) fn script_digit(character: char) -> Option<char> {
    let value = match character {
        '₀'..='₉' => character as u32 - '₀' as u32,
        '⁰' | '⁴'..='⁹' => character as u32 - '⁰' as u32,
        '¹' => 1,
        '²' => 2,
        '³' => 3,
        _ => return None,
    };
    char::from_digit(value, 10)
}

/// One letter for one: `İ` gives `i`, without the combining dot.
pub(crate) fn lowercase(character: char) -> char {
    match character {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' => char::from(character as u8 + 32),
        '\0'..='ÿ' => character,
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

/// Composed, and without ligatures or invisible characters. Full NFC would add its tables, 50 kB gzipped, to every wasm.
pub(crate) fn normalized(text: &str) -> impl Iterator<Item = char> {
    let letters = |character| {
        let (own, letters) = ligature(character).map_or((Some(character), ""), |letters| (None, letters));
        own.into_iter().chain(letters.chars())
    };
    let mut visible = text.chars().filter(|&character| !is_invisible(character)).flat_map(letters).peekable();
    std::iter::from_fn(move || {
        let mut letter = visible.next()?;
        while let Some(composed) = visible.peek().and_then(|&mark| compose(letter, mark)) {
            letter = composed;
            visible.next();
        }
        Some(letter)
    })
}
