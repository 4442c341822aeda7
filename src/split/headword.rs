//! Chooses the headword of one stretch of a word.

use std::ops::Range;

use super::word::Word;
use crate::text::{Code, SECOND_HALF};
use crate::vocabulary::{Guess, Kind, Lattice, Match, Reading, Role, Vocabulary, WordClass};

/// A headword, as the word's letters up to `kept` and then `append`.
#[derive(Clone, Copy, Default)]
pub(super) struct Headword<'a> {
    pub kept: usize,
    pub append: &'a str,
    pub capital: bool,
    pub class: Option<WordClass>,
    pub kind: Kind,
    pub link: usize,
    pub opaque: bool,
    /// False for a guess.
    pub listed: bool,
}

impl<'a> Headword<'a> {
    fn new(reading: &'a Reading, stem: Range<usize>) -> Self {
        let &Reading { strip, ref append, capital, class, kind, link } = reading;
        let kept = stem.end - stem.len().min(strip.into());
        Self { kept, append, capital, class, kind, link: link.into(), opaque: false, listed: false }
    }

    /// The lowercase letters from position `start` of the word on.
    pub fn letters(&self, spelling: &[char], start: usize) -> impl Iterator<Item = char> {
        let kept = spelling[start.min(self.kept)..self.kept].iter().copied();
        kept.filter(|&letter| letter != SECOND_HALF).chain(self.append.chars())
    }

    fn ends_as(&self, other: &Headword<'_>, spelling: &[char]) -> bool {
        let start = self.kept.min(other.kept);
        self.letters(spelling, start).eq(other.letters(spelling, start))
    }
}

/// Where a node stands in its tree.
#[derive(Clone, Copy, Default)]
pub(super) struct Place<'a> {
    pub side: Side,
    /// More of the word follows, or a hyphen.
    pub modifies: bool,
    pub has_parts: bool,
    /// The listed headword of the compound that this node is the head of.
    pub compound: Option<Headword<'a>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Side {
    #[default]
    Root,
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub vocabulary: &'a Vocabulary,
    pub word: &'a Word,
}

impl<'a> Reader<'a> {
    /// Every headword that the vocabulary lists for `span`, each with how well it fits the place.
    pub fn candidates(self, span: Range<usize>, place: Place<'a>) -> impl Iterator<Item = (i32, Headword<'a>)> {
        self.word.lattice().covering(span).filter_map(move |found| {
            let shape = self.vocabulary.shape(found);
            let stem = found.span().start..found.stem_end.into();
            let mut headword =
                Headword { opaque: shape.opaque, listed: true, ..Headword::new(shape.reading.as_ref()?, stem) };
            let fit = self.fit(found, &headword, &place)?;
            if place.modifies && found.role != Role::Modifier {
                headword.link = self.link_to(&headword, found.span());
            }
            Some((fit, headword))
        })
    }

    pub fn listed(self, span: Range<usize>, place: Place<'a>) -> Option<Headword<'a>> {
        let best = self.candidates(span, place).reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.map(|(_, headword)| headword)
    }

    fn fit(&self, found: &Match, headword: &Headword<'_>, place: &Place<'_>) -> Option<i32> {
        let spelling = &self.word.letters.spelling;
        let role = match (found.role, place.modifies) {
            (Role::Modifier, true) | (Role::Form, false) => 200,
            (Role::Form, true) | (Role::Modifier, false) => 100,
            (Role::Stem, true) => 85,
            (Role::Stem, false) => return None,
        };
        if matches!(
            (headword.kind, place.side),
            (Kind::Prefix, Side::Root | Side::Right) | (Kind::Suffix, Side::Root | Side::Left)
        ) {
            return None;
        }
        let as_written = Headword { kept: found.span().end, ..Headword::default() };
        let same_as = |other: &Headword<'_>| headword.ends_as(other, spelling);
        let is_part = place.side != Side::Root;
        let evidence = [
            (place.compound.as_ref().is_some_and(same_as), 150),
            (place.compound.is_some_and(|compound| compound.class == headword.class), 20),
            (found.compound == place.has_parts, 12),
            (same_as(&as_written), if is_part { 6 } else { 5 }),
            (headword.class.is_some(), 20),
            (headword.append.contains('ß'), if spelling[found.span()].contains(&'ß') { 60 } else { -4 }),
            (headword.class == Some(WordClass::Name), if is_part { -10 } else { -4 }),
            (is_part && !place.modifies && headword.class == Some(WordClass::Verb), -8),
        ];
        let productivity = if is_part { 6 * i32::from(found.usage.productivity()) } else { 0 };
        let evidence: i32 = evidence.iter().map(|&(holds, weight)| i32::from(holds) * weight).sum();
        Some(role + evidence + productivity + i32::from(found.usage.frequency()) * if is_part { 1 } else { 4 })
    }

    /// The common ways from a modifier to a headword that apply to `span`.
    fn joins(self, span: Range<usize>) -> impl Iterator<Item = Headword<'a>> {
        let codes = &self.word.letters.codes()[span.clone()];
        let applies = move |join: &&Guess| codes.len() > join.ending.len() + 1 && codes.ends_with(&join.ending);
        self.vocabulary.joins.iter().filter(applies).map(move |join| Headword::new(&join.reading, span.clone()))
    }

    fn link_to(self, headword: &Headword<'_>, span: Range<usize>) -> usize {
        self.joins(span).find(|join| join.ends_as(headword, &self.word.letters.spelling)).map_or(0, |join| join.link)
    }

    /// The best guess for a leaf that the vocabulary does not list.
    pub fn guess(self, span: Range<usize>, place: Place<'a>) -> Headword<'a> {
        let unchanged = Headword { kept: span.end, ..Headword::default() };
        if !self.word.letters.is_native(span.clone()) {
            return unchanged;
        }
        let codes = &self.word.letters.codes()[span.clone()];
        let joined = place.modifies.then(|| self.joins(span.clone()).find_map(|join| self.if_listed(join, span.start)));
        let by_ending = || Some(Headword::new(self.vocabulary.guess(codes, place.modifies)?, span.clone()));
        joined.flatten().or_else(by_ending).unwrap_or(unchanged)
    }

    /// Completes a guessed headword with its class, if the vocabulary has it.
    fn if_listed(self, guess: Headword<'a>, start: usize) -> Option<Headword<'a>> {
        let letters = guess.letters(&self.word.letters.spelling, start).collect::<String>();
        let letters = self.vocabulary.alphabet.fold(&letters);
        let codes: &[Code] = letters.codes();
        let mut lattice = Lattice::default();
        self.vocabulary.search(codes, &mut lattice);
        let forms = lattice.covering(0..codes.len()).filter(|found| found.role == Role::Form);
        let readings = forms.filter_map(|found| Some((found, self.vocabulary.shape(found).reading.as_ref()?)));
        let whole = Headword { kept: codes.len(), ..Headword::default() };
        let (_, reading) = readings
            .filter(|(found, reading)| {
                Headword::new(reading, 0..found.stem_end.into()).ends_as(&whole, &letters.spelling)
            })
            .filter(|(_, reading)| reading.kind == Kind::Word && reading.class.is_some())
            .max_by_key(|(found, _)| found.usage.frequency())?;
        Some(Headword { class: reading.class, capital: reading.capital, ..guess })
    }
}
