//! What the ranker knows about a candidate from the word alone.

use super::{Candidate, Headword, Origin, Reader, Spine};
use crate::network::TraitWeights;
use crate::text::{Case, Code};
use crate::vocabulary::{Key, WordClass};

/// In nats below the likeliest candidate: the prior of the right headword's being none of them.
const MISSING: f32 = 8.0;

/// Takes traits, to sum their weights or to record them for training.
pub(crate) trait Sink {
    fn add_scaled(&mut self, key: Key, value: f32);

    fn add(&mut self, key: Key) {
        self.add_scaled(key, 1.0);
    }
}

pub(crate) struct Sum<'a> {
    pub weights: &'a TraitWeights,
    pub score: f32,
}

impl Sink for Sum<'_> {
    #[inline]
    fn add_scaled(&mut self, key: Key, value: f32) {
        self.score += value * self.weights.of(key);
    }
}

/// A trait's name, and the facts that it joins.
macro_rules! key {
    ($name:literal $(, $fact:expr)*) => {
        const { Key::of($name.as_bytes()) }$(.and($fact))*
    };
}
pub(super) use key;

pub(crate) fn class_key(class: Option<WordClass>) -> Key {
    class.map_or(0, |class| class as u8 + 1).into()
}

pub(super) fn ending(codes: &[Code], length: usize) -> Key {
    Key::of(&codes[codes.len().saturating_sub(length)..])
}

/// The candidates of one node.
pub(crate) struct Rivals<'a> {
    pub(super) reader: Reader<'a>,
    pub candidates: &'a [Candidate<'a>],
    pub(super) codes: &'a [Code],
    end: usize,
    place: Key,
    is_word: bool,
    /// A bit for each class that a listed candidate has.
    pub(super) classes: u16,
}

impl<'a> Rivals<'a> {
    pub fn new(reader: Reader<'a>, spine: &'a Spine<'a>, level: usize) -> Self {
        let (candidates, level) = (spine.candidates(level), &spine.levels[level]);
        let listed = candidates.iter().filter(|candidate| candidate.is_listed());
        Self {
            reader,
            candidates,
            codes: &reader.word.letters.codes()[level.span.clone()],
            end: level.span.end,
            place: key!("place", level.place.modifies, level.place.is_head),
            is_word: level.node == 0,
            classes: listed.filter_map(|listed| listed.headword.class).fold(0, |bits, class| bits | 1 << class as u8),
        }
    }

    /// The same for all forms of a headword, and for every new compound that ends in it.
    pub(super) fn identity(&self, Candidate { headword, start, .. }: &Candidate<'_>) -> Key {
        headword.letters(&self.reader.word.letters.spelling, *start).fold(class_key(headword.class), Key::and)
    }

    pub(super) fn origin(&self, candidate: &Candidate<'_>) -> Key {
        let origin = match candidate.origin {
            Origin::Listed(role) => role as u8,
            Origin::Joined => 3,
            Origin::Guessed => 4,
            Origin::Typed => 5,
        };
        key!("origin", origin, candidate.is_inherited, self.classes != 0)
    }

    /// The trait that only this form has, with this headword.
    pub fn own_trait(&self, candidate: &Candidate<'_>) -> Key {
        let form = Key::of(&self.reader.word.letters.codes()[candidate.start..self.end]);
        key!("form", self.place, form, self.identity(candidate))
    }

    pub fn describe(&self, candidate: &Candidate<'_>, sink: &mut impl Sink) {
        let Self { place, codes, .. } = *self;
        let Candidate { headword, usage, fits_tree, is_inherited, .. } = *candidate;
        let (class, origin, identity) = (class_key(headword.class), self.origin(candidate), self.identity(candidate));
        let letters = &self.reader.word.letters;
        let is_headword = headword.ends_as(&Headword::unchanged(self.end), &letters.spelling);
        let edit = key!("edit", self.end - headword.kept, Key::of(headword.append.as_bytes()));
        let (cost, slots) = candidate.tag.map_or_else(Default::default, |tag| (tag.cost, tag.outline.slots));
        if let Origin::Listed(_) = candidate.origin {
            sink.add_scaled(key!("frequency", place, is_inherited), f32::from(usage.frequency()) / 4.0);
            sink.add_scaled(key!("productivity", place, is_inherited), f32::from(usage.productivity()) / 4.0);
            sink.add_scaled(key!("cost", place, is_inherited), cost / 4.0);
            sink.add(key!("common", place, origin, usage.frequency() / 2));
            sink.add(key!("productive", place, origin, usage.productivity()));
            sink.add(key!("headword", place, identity));
            sink.add(self.own_trait(candidate));
        } else {
            let likelier = self.candidates.iter().filter(|other| other.prior > candidate.prior);
            let commonest = likelier.clone().map(|other| other.usage.frequency() / 2).max().unwrap_or_default();
            sink.add(key!("guess", place, origin, likelier.count().min(4)));
            sink.add(key!("commonest rival", place, origin, commonest));
            sink.add(key!("length", place, origin, class, codes.len().min(12) / 2));
        }
        if is_inherited {
            let modifier = Key::of(&letters.codes()[self.end - codes.len()..candidate.start]);
            sink.add(key!("modifier", modifier, class));
        }
        sink.add(key!("tree", place, origin, fits_tree, candidate.head.is_some()));
        sink.add(key!("class", place, origin, class, headword.kind as u8));
        sink.add(key!("rivals", place, class, self.classes, is_inherited));
        sink.add(key!("unchanged", place, origin, class, is_headword));
        sink.add(key!("slots", place, class, slots));
        sink.add(key!("change", place, class, edit));
        (1..=3).for_each(|length| sink.add(key!("ending", place, class, is_headword, ending(codes, length))));
        if headword.append.contains(char::is_uppercase) {
            sink.add(key!("inner capital", place, self.reader.word.case as u8));
        }
        if self.is_word && self.reader.word.case != Case::Upper {
            sink.add(key!("capital", origin, class, self.reader.word.case != Case::Lower));
        }
    }

    /// The same for the chance that no candidate is right. Returns its prior.
    pub fn describe_missing(&self, sink: &mut impl Sink) -> f32 {
        let best = &self.candidates[super::choose::best(self.candidates.iter().map(|candidate| candidate.prior))];
        sink.add(key!("missing", self.place, self.origin(best)));
        sink.add(key!("missing class", self.place, self.origin(best), class_key(best.headword.class)));
        best.prior - MISSING
    }

    pub fn score(&self, candidate: &Candidate<'_>, weights: &TraitWeights) -> f32 {
        let mut sum = Sum { weights, score: candidate.prior };
        self.describe(candidate, &mut sum);
        sum.score
    }
}
