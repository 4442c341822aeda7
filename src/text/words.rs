//! Finds the words in running text.

use std::ops::Range;

use linkify::LinkFinder;
use unicode_segmentation::UnicodeSegmentation;

use super::{WordRules, is_hyphen, is_invisible, range_in, script_digit};

/// Browsers and mail servers accept no longer address, and the search for one is not linear.
const MAX_ADDRESS_BYTES: usize = 2048;

/// Calls `visit` with the byte range of every word, number and address, in order.
pub(crate) fn for_each_word<E>(
    text: &str,
    rules: &WordRules,
    mut visit: impl FnMut(Range<usize>) -> Result<(), E>,
) -> Result<(), E> {
    let range_of = |piece| range_in(text, piece);
    let mut finder = LinkFinder::new();
    finder.url_must_have_scheme(false);
    for run in text.split_whitespace() {
        // Nearly every run is one plain word with punctuation after it, which needs neither library.
        let bare = run.trim_end_matches(['.', ',', '?', '!', ':', ';']);
        if bare.chars().all(is_latin_letter) {
            if !bare.is_empty() {
                visit(range_of(bare))?;
            }
        } else if run.len() <= MAX_ADDRESS_BYTES && run.contains(['.', ':']) {
            for span in finder.spans(run) {
                match span.kind() {
                    Some(_) => visit(range_of(span.as_str()))?,
                    None => segment(text, span.as_str(), rules, &mut visit)?,
                }
            }
        } else if run.contains("://") {
            visit(range_of(run))?;
        } else {
            segment(text, run, rules, &mut visit)?;
        }
    }
    Ok(())
}

fn is_latin_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ')
}

/// Unicode's words and signs, except that a colon and Markdown's outer underscores stand apart.
fn pieces(run: &str) -> impl Iterator<Item = &str> {
    let apart = |piece| {
        let (before, rest) = str::split_at(piece, piece.len() - piece.trim_start_matches('_').len());
        let (inner, after) = rest.split_at(rest.trim_end_matches([':', '_']).len());
        [before, inner, after]
    };
    run.split_word_bounds()
        .flat_map(|piece| piece.split_inclusive(':'))
        .flat_map(apart)
        .filter(|piece| !piece.is_empty())
}

/// `CO₂` and `m²` are words, but a raised digit after a longer one is a footnote.
fn is_formula(word: &str, piece: &str) -> bool {
    let is_unit = || word.chars().rev().take_while(|letter| letter.is_alphabetic()).nth(2).is_none();
    piece.starts_with(|digit| script_digit(digit).is_some() && (digit >= '₀' || is_unit()))
}

/// Joins the pieces of `run`, a slice of `text`, across one hyphen, a gender mark or a zero-width space.
fn segment<E>(
    text: &str,
    run: &str,
    rules: &WordRules,
    visit: &mut impl FnMut(Range<usize>) -> Result<(), E>,
) -> Result<(), E> {
    let mut word: Option<Range<usize>> = None;
    let (mut joins, mut hyphenated) = (false, false);
    for piece in pieces(run) {
        let range = range_in(text, piece);
        let is_word = piece.chars().any(char::is_alphanumeric);
        let is_joint = piece.starts_with(is_invisible)
            || piece.starts_with(is_hyphen) && !hyphenated
            || rules.gender_mark(text, range.start).is_some()
            || word.as_ref().is_some_and(|word| is_formula(&text[word.clone()], piece));
        match &mut word {
            Some(word) if is_word && joins || is_joint => word.end = range.end,
            _ => {
                if let Some(finished) = std::mem::replace(&mut word, is_word.then_some(range)) {
                    visit(finished)?;
                }
            }
        }
        joins = !is_word || is_joint;
        hyphenated = !is_word && (hyphenated || piece.starts_with(is_hyphen));
    }
    word.map_or(Ok(()), visit)
}
