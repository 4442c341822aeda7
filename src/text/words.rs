//! Finds the words in running text.

use std::ops::Range;

use linkify::LinkFinder;
use unicode_segmentation::UnicodeSegmentation;

use super::{is_hyphen, is_invisible};

/// Browsers and mail servers accept no longer address, and the search for one is not linear.
const MAX_ADDRESS_BYTES: usize = 2048;

/// Calls `visit` with the byte range of every word, number and address, in order.
pub(crate) fn for_each_word<E>(text: &str, mut visit: impl FnMut(Range<usize>) -> Result<(), E>) -> Result<(), E> {
    let range_of = |piece: &str| {
        let start = piece.as_ptr() as usize - text.as_ptr() as usize;
        start..start + piece.len()
    };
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
                let range = range_of(span.as_str());
                if span.kind().is_some() { visit(range)? } else { segment(text, range, &mut visit)? }
            }
        } else if run.contains("://") {
            visit(range_of(run))?;
        } else {
            segment(text, range_of(run), &mut visit)?;
        }
    }
    Ok(())
}

fn is_latin_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ')
}

/// Unicode word segmentation, except that one hyphen or a zero-width space does not end a word.
fn segment<E>(text: &str, run: Range<usize>, visit: &mut impl FnMut(Range<usize>) -> Result<(), E>) -> Result<(), E> {
    let mut word: Option<Range<usize>> = None;
    let (mut joins, mut hyphenated) = (false, false);
    for (offset, piece) in text[run.clone()].split_word_bound_indices() {
        let range = run.start + offset..run.start + offset + piece.len();
        let is_word = piece.chars().any(char::is_alphanumeric);
        let is_joint = piece.starts_with(is_invisible) || piece.starts_with(is_hyphen) && !hyphenated;
        match &mut word {
            Some(word) if is_word && joins || !is_word && is_joint => word.end = range.end,
            _ => {
                if let Some(finished) = std::mem::replace(&mut word, is_word.then_some(range)) {
                    visit(finished)?;
                }
            }
        }
        joins = !is_word;
        hyphenated = !is_word && (hyphenated || piece.starts_with(is_hyphen));
    }
    word.map_or(Ok(()), visit)
}
