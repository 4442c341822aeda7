//! The terms of a text.

use std::ops::Range;

use super::spelling::{HEADWORD, STEM, plain_headwords, runs, stem, written};
use super::words::{Role, Word};
use crate::error::Result;
use crate::split::Splitter;
use crate::text::{MAX_WORD_CHARS, WordRules, has_more_chars_than, range_in};

/// A term, where its word starts, its place and its depth.
pub(crate) trait Visit: FnMut(&str, usize, Range<usize>, u16) {}
impl<F: FnMut(&str, usize, Range<usize>, u16)> Visit for F {}

impl Splitter {
    pub(crate) fn for_each_token(&mut self, text: &str, mut visit: impl Visit) -> Result<()> {
        let mut start = 0;
        self.for_each_search_word(text, |word| {
            if word.role == Role::Written {
                start = word.range.start;
            }
            word.analysis.for_each_term(word.text, u16::MAX, |term, node| {
                visit(term, start, word.place(node), word.depth(node));
            });
        })
    }

    pub(crate) fn for_each_index_term(&mut self, text: &str, mut visit: impl Visit) -> Result<()> {
        let (rules, mut start) = (self.model().rules(), 0);
        self.for_each_search_word(text, |word| {
            if word.role == Role::Written {
                start = word.range.start;
                for run in runs(word.text) {
                    visit(&written(run), start, range_in(text, run), u16::from(run.len() < word.text.len()));
                }
            }
            for_each_marked_term(&word, rules, |term, place, depth| visit(term, start, place, depth));
        })
    }
}

/// A word that is its own headword, or a headword that stands for its stem, gets no term for that: a query asks for both.
fn for_each_marked_term(word: &Word<'_>, rules: &WordRules, mut visit: impl FnMut(&str, Range<usize>, u16)) {
    let Word { text, analysis, .. } = *word;
    if analysis.is_function_word() || has_more_chars_than(text, MAX_WORD_CHARS) {
        return;
    }
    let is_written = matches!(word.role, Role::Written | Role::Run) && runs(text).nth(1).is_none();
    let mut visit = |mark, mut term: String, node| {
        term.insert(0, mark);
        visit(&term, word.place(node), word.depth(node));
    };
    for node in analysis.content(u16::MAX) {
        let headword = written(analysis.lemma(text, node));
        let stem = stem(&headword, rules);
        let is_own_stem = node.depth == 0 && plain_headwords(&stem, rules).any(|plain| plain == headword);
        if node.depth == 0 && (!is_written || headword != written(text)) {
            visit(HEADWORD, headword, node);
        }
        if !is_own_stem {
            visit(STEM, stem, node);
        }
    }
}
