//! Chooses headwords: gathers each node's candidates, and ranks them by the word and by its sentence.

mod candidates;
mod cases;
mod choose;
pub(crate) mod context;
mod spine;
pub(crate) mod traits;

use std::ops::Range;

pub(crate) use candidates::{Candidate, Origin, Place, Reader};
pub(super) use choose::Chooser;
pub(crate) use spine::Spine;

use crate::text::{SECOND_HALF, lowercase};
use crate::vocabulary::{Kind, Reading, WordClass};

/// A headword, as the word's letters up to `kept` and then `append`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Headword<'a> {
    pub kept: usize,
    pub append: &'a str,
    pub capital: bool,
    pub class: Option<WordClass>,
    pub kind: Kind,
    pub link: usize,
    pub opaque: bool,
}

impl<'a> Headword<'a> {
    fn new(reading: &'a Reading, stem: Range<usize>) -> Self {
        let &Reading { strip, ref append, capital, class, kind, link } = reading;
        let kept = stem.end - stem.len().min(strip.into());
        Self { kept, append, capital, class, kind, link: link.into(), opaque: false }
    }

    /// The word's own letters up to `end`.
    pub fn unchanged(end: usize) -> Self {
        Self { kept: end, ..Self::default() }
    }

    /// The lowercase letters from position `start` of the word on.
    pub fn letters(&self, spelling: &[char], start: usize) -> impl Iterator<Item = char> {
        let kept = spelling[start.min(self.kept)..self.kept].iter().copied();
        kept.filter(|&letter| letter != SECOND_HALF).chain(self.append.chars().map(lowercase))
    }

    fn ends_as(&self, other: &Headword<'_>, spelling: &[char]) -> bool {
        let start = self.kept.min(other.kept);
        self.letters(spelling, start).eq(other.letters(spelling, start))
    }
}
