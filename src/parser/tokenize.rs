//! Cuts a sentence into words as the model's treebank does.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::lexicon::key;
use super::{MAX_SENTENCE_WORDS, check_word_count};
use crate::error::Result;
use crate::text::{WordRules, for_each_word, is_hyphen, is_invisible};

/// The most pieces that join into one word, as in `0 / 00 / 00`.
pub(crate) const MAX_PIECES: usize = 5;
const MAX_CLITIC_CHARS: usize = 4;

/// Where a treebank departs from cutting at spaces and punctuation. Words are spelled as [`key`] gives them.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Conventions {
    pub splits_hyphens: bool,
    /// Endings that are words of their own after any word: `n't`.
    pub clitics: BTreeSet<String>,
    /// Other contractions, each with the length of its second word: `gonna`.
    pub contractions: BTreeMap<String, usize>,
    /// Words that hold punctuation: `mr.`, `e-mail`, `:)`.
    pub whole: BTreeSet<String>,
}

/// Byte ranges of one sentence.
struct Pieces<'a> {
    text: &'a str,
    ranges: Vec<Range<usize>>,
}

impl Pieces<'_> {
    /// The piece up to `end` from `start`, unless it is empty. Gives up as soon as there must be too many words.
    fn push(&mut self, start: usize, end: usize) -> Result<usize> {
        self.ranges.extend((start < end).then_some(start..end));
        check_word_count(self.ranges.len() / MAX_PIECES).map(|()| end)
    }

    /// Each sign or emoji between two words is a piece, and so is a run such as `--` or `?!`.
    fn push_signs(&mut self, gap: Range<usize>) -> Result<()> {
        let ends_sentence = |sign: &str| matches!(sign, "." | "!" | "?");
        let (mut start, mut last) = (gap.start, "");
        for (offset, sign) in self.text[gap.clone()].grapheme_indices(true) {
            let is_blank = sign.starts_with(char::is_whitespace) || sign.chars().all(is_invisible);
            let goes_on = sign == last && !sign.contains(['(', ')', '"']) || ends_sentence(sign) && ends_sentence(last);
            if is_blank || !goes_on {
                start = self.push(start, gap.start + offset)? + if is_blank { sign.len() } else { 0 };
            }
            last = sign;
        }
        self.push(start, gap.end).map(drop)
    }
}

impl Conventions {
    /// Where the second word of a contraction starts, or else the word's length.
    fn contraction(&self, word: &str) -> usize {
        let mut tails = word.char_indices().rev().map(|(offset, _)| offset).take_while(|&offset| offset > 0);
        let cut = match self.contractions.get(&key(word)) {
            Some(length) => tails.nth(length.saturating_sub(1)),
            None => tails.take(MAX_CLITIC_CHARS).filter(|&cut| self.clitics.contains(&key(&word[cut..]))).last(),
        };
        cut.unwrap_or(word.len())
    }

    /// Words and signs, before any are joined.
    pub fn pieces(&self, text: &str) -> Result<Vec<Range<usize>>> {
        let (mut pieces, mut done) = (Pieces { text, ranges: Vec::new() }, 0);
        for_each_word(text, WordRules::NONE, |Range { mut start, end }| {
            let (word, word_start) = (&text[start..end], start);
            pieces.push_signs(std::mem::replace(&mut done, end)..start)?;
            let is_address = word.contains(['/', '@']);
            if self.splits_hyphens && !is_address && word.contains(char::is_alphabetic) {
                for (offset, hyphen) in word.match_indices(is_hyphen) {
                    start = pieces.push(start, word_start + offset)?;
                    start = pieces.push(start, start + hyphen.len())?;
                }
            }
            start = pieces.push(start, start + self.contraction(&text[start..end]))?;
            pieces.push(start, end).map(drop)
        })?;
        pieces.push_signs(done..text.len())?;
        Ok(pieces.ranges)
    }

    /// Whether pieces with no space between them are one word.
    fn is_one_word(&self, text: &str, pieces: &[Range<usize>]) -> bool {
        let (first, last) = (&text[pieces[0].clone()], &text[pieces[pieces.len() - 1].clone()]);
        let is_tag = matches!(first, "@" | "#") && last.starts_with(char::is_alphabetic);
        let is_initials = first.split('.').all(|part| part.chars().count() == 1 && part.contains(char::is_alphabetic));
        let is_abbreviation = last == "." && is_initials && first.starts_with(char::is_uppercase) && first != "I";
        pieces.len() == 2 && (is_tag || is_abbreviation)
            || self.whole.contains(&key(&text[pieces[0].start..pieces[pieces.len() - 1].end]))
    }

    /// The byte range of each word. Together they hold every visible character of the sentence.
    pub fn tokenize(&self, sentence: &str) -> Result<Vec<Range<usize>>> {
        let mut pieces = self.pieces(sentence)?;
        // A sentence's last full stop is its own, even after an abbreviation.
        let full_stop = pieces.pop_if(|last| &sentence[last.clone()] == ".");
        let mut words = Vec::with_capacity(pieces.len().min(MAX_SENTENCE_WORDS));
        for mut run in pieces.chunk_by(|left, right| left.end == right.start) {
            while !run.is_empty() {
                let joined = (2..=run.len().min(MAX_PIECES)).rfind(|&count| self.is_one_word(sentence, &run[..count]));
                let count = joined.unwrap_or(1);
                words.push(run[0].start..run[count - 1].end);
                run = &run[count..];
            }
        }
        words.extend(full_stop);
        check_word_count(words.len()).map(|()| words)
    }
}
