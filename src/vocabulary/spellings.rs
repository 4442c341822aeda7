//! The known parts that typed text may start with, where each of its letters can stand for several.

use std::ops::Range;

use super::{Indices, Usage, Vocabulary};
use crate::text::Code;
use crate::trie::{Prefix, Trie};

/// A letter that some typed bytes may stand for.
pub(crate) struct Guessed {
    pub letter: char,
    pub code: Code,
    /// The offset after those bytes.
    pub end: usize,
}

pub(crate) struct Spelled<'a> {
    pub text: &'a str,
    /// In the typed text.
    pub end: usize,
    pub usage: Usage,
    /// And not only a stem or a modifier.
    pub is_form: bool,
}

struct Walk<'a> {
    vocabulary: &'a Vocabulary,
    letters: &'a [Vec<Guessed>],
    text: String,
    visit: &'a mut dyn FnMut(Spelled<'_>),
}

impl Vocabulary {
    /// `letters` has the choices at each offset of the typed text.
    pub fn for_each_spelling(&self, letters: &[Vec<Guessed>], start: usize, visit: &mut dyn FnMut(Spelled<'_>)) {
        Walk { vocabulary: self, letters, text: String::new(), visit }.stem(Prefix::default(), start);
    }
}

impl Walk<'_> {
    fn found(&mut self, entry: usize, end: usize, is_form: bool) {
        (self.visit)(Spelled { text: &self.text, end, usage: self.vocabulary.entries[entry].usage, is_form });
    }

    fn go_on(
        &mut self,
        trie: &Trie<Indices>,
        prefix: Prefix,
        at: usize,
        mut next: impl FnMut(&mut Self, Prefix, usize),
    ) {
        for &Guessed { letter, code, end } in self.letters.get(at).into_iter().flatten() {
            if let Some(longer) = trie.step(prefix, code) {
                self.text.push(letter);
                next(self, longer, end);
                self.text.pop();
            }
        }
    }

    fn stem(&mut self, prefix: Prefix, at: usize) {
        let stems = &self.vocabulary.stems;
        let entries = stems.value(prefix).range();
        if !entries.is_empty() {
            entries.clone().for_each(|entry| self.found(entry, at, false));
            self.ending(&entries, Prefix::default(), at);
        }
        self.go_on(stems, prefix, at, Self::stem);
    }

    fn ending(&mut self, entries: &Range<usize>, prefix: Prefix, at: usize) {
        let Vocabulary { paradigms, gists, .. } = self.vocabulary;
        for ending in paradigms.endings.value(prefix).range() {
            for entry in entries.clone() {
                let paradigm = gists[usize::from(self.vocabulary.entries[entry].shape)].paradigm;
                if paradigm.is_some_and(|paradigm| paradigms.tag(paradigm, ending as u16).is_some()) {
                    self.found(entry, at, true);
                }
            }
        }
        self.go_on(&paradigms.endings, prefix, at, |walk, longer, end| walk.ending(entries, longer, end));
    }
}
