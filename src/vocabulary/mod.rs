//! The known modifiers and headwords of a language.

mod entry;
mod grammar;
mod key;
mod lattice;
mod paradigms;
mod spellings;
mod stored;
mod strings;

use rustc_hash::FxHashMap;

pub(crate) use entry::{Guess, Reading, Shape, Usage};
pub use entry::{Kind, WordClass};
#[cfg(feature = "corpus")]
pub(crate) use grammar::{COST_UNIT, StoredTag};
pub(crate) use grammar::{Grammar, Outline, Slot, StoredGrammar, Tag};
pub(crate) use key::Key;
pub(crate) use lattice::{Lattice, Match, Role};
pub(crate) use spellings::{Guessed, Spelled};
pub(crate) use stored::{FirstVocabulary, StoredEntries, StoredVocabulary};
#[cfg(feature = "corpus")]
pub(crate) use {paradigms::StoredParadigms, strings::StoredStrings};

use self::paradigms::{EndingSet, Paradigms};
use self::strings::Indices;
use crate::error::{Error, Result, ensure_sound};
pub(crate) use crate::front_coding::MAX_LETTERS as MAX_STEM;
use crate::text::{Alphabet, Code};
use crate::trie::Trie;

/// The most entries with one stem.
pub(crate) const MAX_HOMOGRAPHS: usize = 64;
/// The longest ending that a guess looks at.
pub(crate) const MAX_GUESS_ENDING: usize = 8;
pub(crate) const MAX_JOINS: usize = 24;

#[derive(Clone, Copy)]
struct Entry {
    shape: u16,
    usage: Usage,
}

impl Entry {
    #[inline(never)]
    fn zip(shapes: &[u16], usages: &[u8], shape_count: usize) -> Result<Vec<Self>> {
        let last = shapes.iter().copied().reduce(u16::max);
        ensure_sound(last.is_none_or(|last| usize::from(last) < shape_count), "an entry has no shape")?;
        Ok(shapes.iter().zip(usages).map(|(&shape, &usage)| Self { shape, usage: Usage(usage) }).collect())
    }
}

/// The little of a [`Shape`] that every search needs, apart so that it stays in the cache.
#[derive(Clone, Copy)]
struct Gist {
    paradigm: Option<u16>,
    endings: EndingSet,
    compound: bool,
    class: Option<WordClass>,
}

pub(crate) struct Vocabulary {
    pub alphabet: Alphabet,
    pub joins: Vec<Guess>,
    pub grammar: Grammar,
    stems: Trie<Indices>,
    /// For each stem.
    entries: Vec<Entry>,
    shapes: Vec<Shape>,
    /// For each shape.
    gists: Vec<Gist>,
    paradigms: Paradigms,
    /// Each with its tag.
    guesses: FxHashMap<(Key, bool), (Reading, Option<u16>)>,
}

impl Vocabulary {
    #[inline(never)]
    pub fn new(stored: StoredVocabulary, grammar: StoredGrammar) -> Result<Self> {
        let StoredEntries { shapes, stems, shape_indices, usages, guesses, joins } = stored.entries;
        let paradigms = Paradigms::new(stored.paradigms)?;
        let readings = shapes.iter().filter_map(|shape| shape.reading.as_ref());
        let mut readings = readings.chain(guesses.iter().chain(&joins).map(|guess| &guess.reading));
        ensure_sound(readings.all(|reading| reading.append.len() <= 4 * MAX_STEM), "a headword is too long")?;
        ensure_sound(joins.len() <= MAX_JOINS, "it has too many linking rules")?;
        ensure_sound(shape_indices.len() == stems.len() && usages.len() == stems.len(), "its columns differ")?;
        let gist = |&Shape { paradigm, compound, ref reading, .. }| {
            let endings = paradigm.map_or(Some(EndingSet::default()), |paradigm| paradigms.endings_of(paradigm))?;
            Some(Gist { paradigm, endings, compound, class: reading.as_ref().and_then(|reading| reading.class) })
        };
        let guess = |(index, guess): (usize, Guess)| {
            ((Key::of(&guess.ending), guess.modifier), (guess.reading, grammar.guesses.get(index).copied()))
        };
        Ok(Self {
            alphabet: Alphabet::new(stored.alphabet)?,
            stems: stems.to_trie(MAX_HOMOGRAPHS as u8)?,
            gists: shapes
                .iter()
                .map(gist)
                .collect::<Option<_>>()
                .ok_or(Error::DamagedModel("a paradigm is missing"))?,
            guesses: guesses.into_iter().enumerate().map(guess).collect(),
            grammar: Grammar::new(grammar)?,
            joins,
            entries: Entry::zip(&shape_indices, &usages, shapes.len())?,
            shapes,
            paradigms,
        })
    }

    pub fn shape(&self, found: &Match) -> &Shape {
        &self.shapes[usize::from(found.shape)]
    }

    /// The slots that a form fills.
    pub fn tag(&self, found: &Match) -> Option<&Tag> {
        let paradigm = self.shape(found).paradigm.filter(|_| found.role == Role::Form)?;
        self.grammar.tag(self.paradigms.tag(paradigm, found.ending)?)
    }

    /// The usual readings of parts that end as `codes` do, from the longest ending down.
    pub fn guesses(&self, codes: &[Code], modifier: bool) -> impl Iterator<Item = (&Reading, Option<&Tag>)> {
        let lengths = (0..=codes.len().saturating_sub(2).min(MAX_GUESS_ENDING)).rev();
        let guesses =
            lengths.filter_map(move |length| self.guesses.get(&(Key::of(&codes[codes.len() - length..]), modifier)));
        guesses.map(|(reading, tag)| (reading, tag.and_then(|tag| self.grammar.tag(tag))))
    }
}
