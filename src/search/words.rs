//! The words that a search should find in a text: those that are written, those inside them, and those left half said.

use std::ops::Range;

use super::spelling::{pieces, runs};
use crate::error::Result;
use crate::split::{Analysis, Node, Reading, Splitter, slice};
use crate::text::{MAX_WORD_CHARS, has_more_chars_than, is_hyphen, is_line_break, ligature, normalized, range_in};
use crate::vocabulary::{Lattice, WordClass};

/// How many words on each side bear on a word's terms.
pub(crate) const REACH: usize = 6;
/// The shortest head or modifier that two words may share.
const MIN_SHARED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Written,
    /// A run of letters in what is no word: `config` in `vite.config.js`.
    Run,
    /// `iPhone` in `iPhone15`.
    Piece,
    /// `Eingang` in `Ein- und Ausgang`, or a word that a line's end has broken.
    Implied,
}

pub(super) struct Word<'a> {
    /// What was analysed.
    pub text: &'a str,
    /// Where it is in the text, or what stands for it there.
    pub range: Range<usize>,
    pub analysis: &'a Analysis,
    pub role: Role,
}

impl Word<'_> {
    /// A word inside another counts as its part.
    pub fn depth(&self, node: &Node) -> u16 {
        node.depth + u16::from(matches!(self.role, Role::Run | Role::Piece))
    }

    /// Where a node is in the text.
    pub fn place(&self, node: &Node) -> Range<usize> {
        match self.role {
            Role::Implied => self.range.clone(),
            _ => self.range.start + node.span.start as usize..self.range.start + node.span.end as usize,
        }
    }
}

type Sentence = [(Range<usize>, Reading)];

impl Splitter {
    /// Visits each written word, and after it those that it holds or implies.
    pub(super) fn for_each_search_word(&mut self, text: &str, mut visit: impl FnMut(Word<'_>)) -> Result<()> {
        let mut words = Vec::new();
        self.for_each_reading(text, |range, reading| words.push((range, reading)))?;
        for (index, (range, reading)) in words.iter().enumerate() {
            let (word, analysis) = (&text[range.clone()], reading.analysis());
            visit(Word { text: word, range: range.clone(), analysis, role: Role::Written });
            for run in runs(word).filter(|_| !analysis.is_word()) {
                for piece in pieces(run).into_iter().filter(|&piece| piece != word) {
                    let (reading, role) = (self.reading(piece)?, if piece == run { Role::Run } else { Role::Piece });
                    visit(Word { text: piece, range: range_in(text, piece), analysis: reading.analysis(), role });
                }
            }
            if let Some(implied) = self.implied(text, &words, index)? {
                let reading = self.reading(&implied)?;
                visit(Word { text: &implied, range: range.clone(), analysis: reading.analysis(), role: Role::Implied });
            }
        }
        Ok(())
    }

    fn implied(&mut self, text: &str, words: &Sentence, index: usize) -> Result<Option<String>> {
        let (range, reading) = &words[index];
        let word = &text[range.clone()];
        Ok(if !reading.analysis().is_word() {
            None
        } else if let Some(joined) = across_lines(text, &words[index..]) {
            Some(joined)
        } else if word.ends_with(is_hyphen) {
            next_full_word(text, &words[index..]).and_then(|(full, tree)| self.with_head_of(word, full, tree))
        } else if text[..range.start].strip_suffix(is_hyphen).is_some_and(|before| before.ends_with([' ', '/'])) {
            last_full_word(text, &words[..=index]).and_then(|(full, tree)| with_modifier_of(word, full, tree))
        } else if word.chars().any(|letter| ligature(letter).is_some()) {
            // No tree can be cut inside a ligature, as that of `Kauﬂeute` should be.
            let letters: String = normalized(word).collect();
            let leaves =
                |tree: &Analysis| tree.leaves().map(|leaf| slice(&tree.strings, &leaf.term).len()).collect::<Vec<_>>();
            (leaves(self.reading(&letters)?.analysis()) != leaves(reading.analysis())).then_some(letters)
        } else {
            None
        })
    }

    /// The longest end of `full` that makes a listed word of `open`, or else the head of `full`.
    fn with_head_of(&self, open: &str, full: &str, tree: &Analysis) -> Option<String> {
        let (vocabulary, mut lattice) = (&self.model().vocabulary, Lattice::default());
        let modifier = open.trim_end_matches(is_hyphen);
        let mut tails = full.char_indices().skip(1).map(|(offset, _)| &full[offset..]);
        let mut is_listed = |tail: &&str| vocabulary.has(&format!("{modifier}{tail}"), false, &mut lattice);
        let tail = tails.find(|tail| tail.len() >= MIN_SHARED && is_listed(tail));
        let tail = tail.or_else(|| Some(&full[tree.main_cut()?..]))?;
        let open = if full[..full.len() - tail.len()].ends_with(is_hyphen) { open } else { modifier };
        Some(format!("{open}{tail}")).filter(|word| !has_more_chars_than(word, MAX_WORD_CHARS))
    }
}

/// The word that a PDF has broken into the first two of `words`.
fn across_lines(text: &str, words: &Sentence) -> Option<String> {
    let [(first, _), (second, reading), ..] = words else { return None };
    let (start, rest) = (text[first.clone()].strip_suffix(is_hyphen)?, &text[second.clone()]);
    let is_broken = matches!(text[first.end..second.start].trim_matches(' '), "\n" | "\r\n");
    let is_rest =
        rest.starts_with(char::is_lowercase) && reading.analysis().nodes[0].class != Some(WordClass::Conjunction);
    (is_broken && is_rest).then(|| format!("{start}{rest}"))
}

fn with_modifier_of(head: &str, full: &str, tree: &Analysis) -> Option<String> {
    Some(format!("{}{head}", &full[..tree.main_cut()?]))
}

/// What stands between two words of one list.
fn gap<'a>(text: &'a str, pair: &Sentence) -> Option<&'a str> {
    let gap = &text[pair[0].0.end..pair[1].0.start];
    Some(gap.trim_matches(' ')).filter(|gap| gap.len() <= 3 && !gap.contains(is_line_break))
}

/// The word that closes the list which `words` opens, as `Übergang` closes `Ein-, Aus- und Übergang`.
fn next_full_word<'a>(text: &'a str, words: &'a Sentence) -> Option<(&'a str, &'a Analysis)> {
    for pair in words.windows(2).take(REACH) {
        let (before, (range, reading)) = (&text[pair[0].0.clone()], &pair[1]);
        let is_joined = gap(text, pair)?.contains(['/', '&']) || !before.ends_with(is_hyphen);
        let (word, tree) = (&text[range.clone()], reading.analysis());
        if is_joined && !word.ends_with(is_hyphen) && !tree.is_function_word() {
            return tree.is_word().then_some((word, tree));
        }
    }
    None
}

/// The word that opens the list which `words` closes, as `Softwarekauf` opens `Softwarekauf und -wartung`.
fn last_full_word<'a>(text: &'a str, words: &'a Sentence) -> Option<(&'a str, &'a Analysis)> {
    for pair in words.windows(2).rev().take(REACH) {
        let (range, reading) = &pair[0];
        gap(text, pair)?;
        let (word, tree) = (&text[range.clone()], reading.analysis());
        if !tree.is_function_word() && !text[..range.start].ends_with(is_hyphen) {
            return Some((word, tree));
        }
    }
    None
}
