//! The headwords that one stretch of a word may have, each with its prior.

use std::ops::Range;

use super::Headword;
use crate::split::word::Word;
use crate::text::Case;
use crate::vocabulary::{Guess, Kind, Lattice, Match, Reading, Role, Tag, Usage, Vocabulary, WordClass};

/// The logarithm of one step of [`Usage::frequency`].
const FREQUENCY_STEP: f32 = 1.1;
/// In nats: how much rarer a part is in a role that the corpus never showed it in, and `ss` is for `ß` or the reverse.
const OTHER_ROLE: f32 = 10.0;
const OTHER_SPELLING: f32 = 3.0;
/// The prior of what no list has lies below every listed headword's.
const UNLISTED: f32 = -14.0;
/// How much less likely it is that a word is a name than that it has its likeliest other reading.
const AS_TYPED: f32 = 6.0;
const MAX_GUESSES: usize = 3;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    Listed(Role),
    /// A listed word, less the letters that usually link a modifier.
    Joined,
    /// Words with the same ending mostly inflect so.
    Guessed,
    /// A name or a foreign word, which keeps its spelling.
    #[default]
    Typed,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Candidate<'a> {
    pub headword: Headword<'a>,
    pub origin: Origin,
    /// The logarithm of how common this reading is, before the ranker has its say.
    pub prior: f32,
    pub usage: Usage,
    pub tag: Option<&'a Tag>,
    /// The vocabulary has it as a compound exactly if this tree does.
    pub fits_tree: bool,
    /// Where the stretch that it was found for starts: later than the node, if a head handed it on.
    pub start: usize,
    pub is_inherited: bool,
    /// The head's candidate that gives the same headword.
    pub head: Option<usize>,
}

impl Candidate<'_> {
    pub fn is_listed(&self) -> bool {
        matches!(self.origin, Origin::Listed(_)) && !self.is_inherited
    }
}

/// Where a node stands in its tree.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    pub is_head: bool,
    pub is_modifier: bool,
    /// More of the word follows, or a hyphen.
    pub modifies: bool,
    pub has_parts: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub vocabulary: &'a Vocabulary,
    pub word: &'a Word,
}

impl<'a> Reader<'a> {
    pub fn listed(self, span: Range<usize>, place: Place) -> impl Iterator<Item = Candidate<'a>> {
        self.word.lattice().covering(span).filter_map(move |found| self.read(found, place))
    }

    fn read(self, found: &Match, place: Place) -> Option<Candidate<'a>> {
        let (shape, span) = (self.vocabulary.shape(found), found.span());
        let stem = span.start..found.stem_end.into();
        let mut headword = Headword { opaque: shape.opaque, ..Headword::new(shape.reading.as_ref()?, stem) };
        let is_possible = match headword.kind {
            Kind::Word => place.modifies || found.role != Role::Stem,
            Kind::Prefix => place.is_modifier,
            Kind::Suffix => place.is_head && (place.modifies || found.role != Role::Stem),
        };
        if !is_possible {
            return None;
        } else if place.modifies && found.role != Role::Modifier {
            headword.link = self.link_to(&headword, span.clone());
        }
        let tag = self.vocabulary.tag(found);
        let is_in_role = found.role == if place.modifies { Role::Modifier } else { Role::Form };
        let has_sharp_s = tag.map_or_else(|| headword.append.contains('ß'), |tag| tag.has_sharp_s);
        let is_spelled_so = has_sharp_s == self.word.letters.spelling[span.clone()].contains(&'ß');
        let (frequency, productivity) = (f32::from(found.usage.frequency()), f32::from(found.usage.productivity()));
        let commonness = if place.is_head || place.is_modifier { productivity + frequency / 4.0 } else { frequency };
        let prior = FREQUENCY_STEP * commonness
            - tag.map_or(0.0, |tag| tag.cost)
            - OTHER_ROLE * f32::from(!is_in_role)
            - OTHER_SPELLING * f32::from(!is_spelled_so && self.word.case != Case::Upper);
        Some(Candidate {
            headword,
            origin: Origin::Listed(found.role),
            prior,
            usage: found.usage,
            tag,
            fits_tree: found.compound == place.has_parts || !found.usage.is_judged(),
            start: span.start,
            ..Candidate::default()
        })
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

    /// For a leaf that the vocabulary does not list in its role, likeliest first.
    pub fn guessed(self, span: Range<usize>, place: Place) -> impl Iterator<Item = Candidate<'a>> {
        let (start, is_native) = (span.start, self.word.letters.is_native(span.clone()));
        let joins = self.joins(span.clone()).filter(move |_| place.modifies);
        let joined = joins.filter_map(move |join| self.if_listed(join, start));
        let guesses = self.vocabulary.guesses(&self.word.letters.codes()[span.clone()], place.modifies);
        let guessed = guesses.map(move |(reading, tag)| {
            let headword = Headword::new(reading, span.clone());
            Candidate { headword, origin: Origin::Guessed, tag, start, ..Candidate::default() }
        });
        let ranked = joined.chain(guessed).take(if is_native { MAX_GUESSES } else { 0 }).zip(0u8..);
        ranked.map(|(candidate, rank)| Candidate { prior: UNLISTED - f32::from(rank), ..candidate })
    }

    /// The stretch itself: a name, if it has a capital.
    pub fn typed(self, span: Range<usize>, is_name: bool, others: &[Candidate<'_>]) -> Candidate<'a> {
        let headword = Headword { class: is_name.then_some(WordClass::Name), ..Headword::unchanged(span.end) };
        let prior = others.iter().map(|other| other.prior).reduce(f32::max).unwrap_or(UNLISTED) - AS_TYPED;
        Candidate { headword, prior, start: span.start, ..Candidate::default() }
    }

    /// Completes a guessed headword with its class, if the vocabulary has it.
    fn if_listed(self, guess: Headword<'a>, start: usize) -> Option<Candidate<'a>> {
        let letters = guess.letters(&self.word.letters.spelling, start).collect::<String>();
        let letters = self.vocabulary.alphabet.fold(&letters);
        let mut lattice = Lattice::default();
        self.vocabulary.search_start(letters.codes(), &mut lattice);
        let forms = lattice.covering(0..letters.len()).filter(|found| found.role == Role::Form);
        let readings = forms.filter_map(|found| Some((found, self.vocabulary.shape(found).reading.as_ref()?)));
        let is_headword = |&(found, reading): &(&Match, &Reading)| {
            let headword = Headword::new(reading, 0..found.stem_end.into());
            headword.ends_as(&Headword::unchanged(letters.len()), &letters.spelling)
        };
        let (found, reading) = readings
            .filter(is_headword)
            .filter(|(_, reading)| reading.kind == Kind::Word && reading.class.is_some())
            .max_by_key(|(found, _)| found.usage.frequency())?;
        let headword = Headword { class: reading.class, capital: reading.capital, ..guess };
        Some(Candidate { headword, origin: Origin::Joined, usage: found.usage, start, ..Candidate::default() })
    }
}
