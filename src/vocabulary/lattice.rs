//! The search for every known part inside a word.

use std::ops::Range;

use super::{EndingSet, Entry, Gist, Indices, Usage, Vocabulary, WordClass};
use crate::text::Code;
use crate::trie::{Stretch, Stretches};

/// How a stretch of a word matches an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Seen as the modifier of a compound.
    Modifier,
    /// An inflected form of a headword.
    Form,
    /// A headword's stem, which is no form by itself.
    Stem,
}

/// A known part inside a word. Positions count letters.
#[derive(Clone, Copy)]
pub(crate) struct Match {
    pub start: u16,
    pub stem_end: u16,
    pub end: u16,
    pub shape: u16,
    /// For a form, the index of its ending.
    pub ending: u16,
    pub role: Role,
    pub compound: bool,
    pub class: Option<WordClass>,
    pub usage: Usage,
}

impl Match {
    pub fn span(&self) -> Range<usize> {
        self.start.into()..self.end.into()
    }
}

/// An entry whose stem a word has.
#[derive(Clone, Copy)]
struct Found {
    stem_end: u16,
    entry: Entry,
    gist: Gist,
    next: u32,
}

/// Every known part inside one word.
#[derive(Clone, Default)]
pub(crate) struct Lattice {
    /// In the order of their starts.
    pub matches: Vec<Match>,
    /// For each position and one more, the first match that starts there or later.
    firsts: Vec<u32>,
    /// For each position, the known endings that start there.
    endings: Vec<EndingSet>,
    /// The rare ones among them, as start, end and index.
    rare_endings: Vec<(u16, u16, u16)>,
    stretches: Stretches<Indices>,
    entries: Vec<Found>,
    /// For each position, the first of `entries` that starts there. Each names the next.
    first_entries: Vec<u32>,
}

impl Lattice {
    pub fn covering(&self, span: Range<usize>) -> impl Iterator<Item = &Match> {
        let starting = &self.matches[self.firsts[span.start] as usize..self.firsts[span.start + 1] as usize];
        starting.iter().filter(move |found| usize::from(found.end) == span.end)
    }
}

impl Vocabulary {
    /// Finds every known part in `codes`, which has fewer than 65,536 letters.
    pub fn search(&self, codes: &[Code], lattice: &mut Lattice) {
        self.search_before(codes.len(), codes, lattice);
    }

    /// Finds only the parts that start where `codes` does.
    pub fn search_start(&self, codes: &[Code], lattice: &mut Lattice) {
        self.search_before(1, codes, lattice);
    }

    /// True for an inflected form of a headword.
    pub fn has_form(&self, codes: &[Code]) -> bool {
        let mut lattice = Lattice::default();
        self.search_start(codes, &mut lattice);
        lattice.covering(0..codes.len()).any(|found| found.role == Role::Form)
    }

    fn search_before(&self, limit: usize, codes: &[Code], lattice: &mut Lattice) {
        self.find_endings(codes, lattice);
        let Lattice { matches, firsts, endings, rare_endings, stretches, entries, first_entries } = lattice;
        entries.clear();
        first_entries.clear();
        first_entries.resize(codes.len() + 2, u32::MAX);
        // The stems come by length. Chaining them from the last puts each start's in that order, with no sort.
        let stems = self.stems.stretches(codes, 0..limit.min(codes.len()), stretches);
        for &Stretch { start, end, value } in stems.iter().rev() {
            for &entry in self.entries[value.range()].iter().rev() {
                let next = std::mem::replace(&mut first_entries[usize::from(start)], entries.len() as u32);
                entries.push(Found { stem_end: end, entry, gist: self.gists[usize::from(entry.shape)], next });
            }
        }
        matches.clear();
        firsts.clear();
        for (start, &first) in (0..=u16::MAX).zip(first_entries.iter()) {
            firsts.push(matches.len() as u32);
            for found in std::iter::successors(entries.get(first as usize), |found| entries.get(found.next as usize)) {
                self.add_matches(start, found, endings[usize::from(found.stem_end)], rare_endings, matches);
            }
        }
    }

    fn find_endings(&self, codes: &[Code], Lattice { endings, rare_endings, stretches, .. }: &mut Lattice) {
        let (trie, mut empty) = (&self.paradigms.endings, EndingSet::default());
        rare_endings.clear();
        for ending in trie.value(Default::default()).range() {
            if self.paradigms.insert(ending, &mut empty) {
                rare_endings.extend((1..=codes.len() as u16).map(|start| (start, start, ending as u16)));
            }
        }
        endings.clear();
        endings.resize(codes.len() + 1, empty);
        // No stem is empty, so no ending starts the word.
        for &Stretch { start, end, value } in trie.stretches(codes, 1..codes.len(), stretches) {
            let ending = value.range().start;
            if self.paradigms.insert(ending, &mut endings[usize::from(start)]) {
                rare_endings.push((start, end, ending as u16));
            }
        }
    }

    #[inline]
    fn add_matches(
        &self,
        start: u16,
        found: &Found,
        following: EndingSet,
        rare: &[(u16, u16, u16)],
        matches: &mut Vec<Match>,
    ) {
        let Found {
            stem_end, entry: Entry { shape, usage }, gist: Gist { paradigm, endings, compound, class }, ..
        } = *found;
        let found = |role, end, ending| Match { start, stem_end, end, shape, ending, role, compound, class, usage };
        let Some(paradigm) = paradigm else { return matches.push(found(Role::Modifier, stem_end, 0)) };
        let mut stem_is_form = false;
        let mut add_form = |end, ending| {
            matches.push(found(Role::Form, end, ending));
            stem_is_form |= end == stem_end;
        };
        let mut common = endings.common & following.common;
        while common != 0 {
            let (ending, length) = self.paradigms.common[common.trailing_zeros() as usize];
            add_form(stem_end + length, ending);
            common &= common - 1;
        }
        if endings.rare & following.rare != 0 {
            let here = rare.iter().filter(|rare| rare.0 == stem_end && self.paradigms.tag(paradigm, rare.2).is_some());
            here.for_each(|rare| add_form(rare.1, rare.2));
        }
        if !stem_is_form && stem_end - start > 2 {
            matches.push(found(Role::Stem, stem_end, 0));
        }
    }
}
