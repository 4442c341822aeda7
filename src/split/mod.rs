//! The splitter and its operations.

mod analysis;
mod cache;
mod choices;
mod decode;
mod describe;
mod digraphs;
mod engine;
mod familiar;
pub(crate) mod headword;
mod hyphenate;
mod overrides;
mod part;
pub(crate) mod senses;
pub(crate) mod sentence;
mod word;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use analysis::{Analysis, Node, slice};
pub use part::{Alternative, Lemma, Part};
pub(crate) use senses::Reading;

use self::cache::Cache;
use self::engine::Engine;
use self::headword::context::Context;
use self::senses::Entry;
use self::sentence::{Place, for_each_in_context};
use crate::error::Result;
use crate::model::Model;
use crate::text::check_length;

/// The most readings that [`Splitter::alternatives`] gives.
pub const MAX_ALTERNATIVES: usize = 100;

/// Splits the words of one language.
///
/// Methods take `&mut self` only to reuse buffers: no result depends on an earlier call. Give each thread a clone,
/// which shares the model. A method fails only on a text over [`crate::MAX_TEXT_CHARS`], or if a network of your own does.
#[derive(Clone)]
pub struct Splitter {
    engine: Engine,
    cache: Cache,
}

/// The word without the white space around it, and where it starts.
pub(crate) fn trim(input: &str) -> Result<(&str, usize)> {
    check_length(input)?;
    let rest = input.trim_start();
    Ok((rest.trim_end(), input.len() - rest.len()))
}

impl Splitter {
    /// A splitter with no overrides.
    pub fn new(model: Model) -> Self {
        Self { engine: Engine::new(model), cache: Cache::default() }
    }

    /// The model in use.
    pub fn model(&self) -> &Model {
        &self.engine.model
    }

    /// Never splits `word`, in any inflection or inside a longer compound.
    pub fn keep_whole(&mut self, word: &str) -> Result<()> {
        self.add_override(word, false)
    }

    /// Always splits a word at the bars of `split`, as in `heims|enda`, in any inflection or inside a longer compound.
    pub fn add_split(&mut self, split: &str) -> Result<()> {
        self.add_override(split, true)
    }

    fn add_override(&mut self, entry: &str, is_split: bool) -> Result<()> {
        self.cache = Cache::default();
        self.engine.overrides.add(&self.engine.model.vocabulary.alphabet, entry, is_split)
    }

    /// The tree of one word. What is no word of the language comes back as one unchanged leaf.
    pub fn split<'a>(&mut self, word: &'a str) -> Result<Part<'a>> {
        let (word, offset) = trim(word)?;
        Ok(self.analysis(word)?.to_part(word, offset))
    }

    /// The tree of each word.
    pub fn split_many<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) -> Result<Vec<Part<'a>>> {
        words.into_iter().map(|word| self.split(word)).collect()
    }

    /// The full split of a word, as subword tokens.
    pub fn leaves<'a>(&mut self, word: &'a str) -> Result<Vec<Part<'a>>> {
        Ok(self.split(word)?.leaves().into_iter().cloned().collect())
    }

    /// Up to `limit` readings of a word, likeliest first. The first is what [`Self::split`] gives.
    pub fn alternatives<'a>(&mut self, word: &'a str, limit: usize) -> Result<Vec<Alternative<'a>>> {
        let (word, offset) = trim(word)?;
        let readings = self.readings(word, limit)?.into_iter();
        Ok(readings.map(|(tree, probability)| Alternative { tree: tree.to_part(word, offset), probability }).collect())
    }

    /// One tree for each word, number and address of a text. Headwords follow the sentence.
    pub fn analyze<'a>(&mut self, text: &'a str) -> Result<Vec<Part<'a>>> {
        let mut trees = Vec::new();
        self.for_each_reading(text, |range, reading| {
            trees.push(reading.analysis().to_part(&text[range.clone()], range.start));
        })?;
        Ok(trees)
    }

    /// The headwords that a form may belong to, likeliest first, each with its grammar.
    pub fn lemmas(&mut self, word: &str) -> Result<Vec<Lemma>> {
        let (word, _) = trim(word)?;
        if word.is_empty() { Ok(Vec::new()) } else { self.engine.lemmas(word, &Context::default()) }
    }

    /// The same for the word at a byte offset of a text, as its sentence has it: the first is the headword that
    /// [`Self::analyze`] gives, and the grammar lacks the cases that the neighbours rule out. Empty between words.
    pub fn lemmas_at(&mut self, text: &str, offset: usize) -> Result<Vec<Lemma>> {
        let (rules, mut engine, mut lemmas) = (self.model().rules(), self.engine.clone(), Ok(Vec::new()));
        let visit = |range: Range<usize>, _: &_, place: Place<'_, _>| {
            if range.contains(&offset) {
                lemmas = engine.lemmas(&text[range], &place.context());
            }
        };
        for_each_in_context(text, rules, |word| self.entry(word), |entry| &entry.face, visit)?;
        lemmas
    }

    /// The largest head, the word itself included, whose lowercase text or headword `is_known` accepts.
    pub fn head<'a>(&mut self, word: &'a str, mut is_known: impl FnMut(&str) -> bool) -> Result<Option<Part<'a>>> {
        let (word, offset) = trim(word)?;
        let analysis = self.analysis(word)?;
        let head = analysis.heads(word).find(|(_, spelling)| is_known(spelling));
        Ok(head.map(|(mut index, _)| analysis.part_at(&mut index, word, offset)))
    }

    /// Lowercase index terms: the word, its content parts and their headwords.
    pub fn terms(&mut self, word: &str) -> Result<Vec<String>> {
        self.terms_to_depth(word, u16::MAX)
    }

    /// The terms for the query side: the word and its headword.
    pub fn query_terms(&mut self, word: &str) -> Result<Vec<String>> {
        self.terms_to_depth(word, 0)
    }

    fn terms_to_depth(&mut self, word: &str, depth: u16) -> Result<Vec<String>> {
        let (word, _) = trim(word)?;
        let mut terms = Vec::new();
        self.reading(word)?.analysis().for_each_term(word, depth, |term, _| {
            if !terms.iter().any(|earlier| earlier == term) {
                terms.push(term.to_owned());
            }
        });
        Ok(terms)
    }

    /// `word` is trimmed.
    pub(crate) fn analysis(&mut self, word: &str) -> Result<&Analysis> {
        self.engine.analyze(word)
    }

    /// `word` is trimmed.
    pub(crate) fn readings(&mut self, word: &str, limit: usize) -> Result<Vec<(Analysis, f32)>> {
        self.engine.alternatives(word, limit)
    }

    /// `word` is trimmed. Gives nothing for what is no word of the language.
    #[cfg(feature = "corpus")]
    pub(crate) fn senses<'a>(&'a mut self, word: &'a str) -> Result<Option<senses::Senses<'a>>> {
        self.engine.senses(word)
    }

    fn entry(&mut self, word: &str) -> Result<Arc<Entry>> {
        self.cache.get(word, || self.engine.entry(word))
    }

    /// Of a word on its own, through the cache. `word` is trimmed.
    pub(crate) fn reading(&mut self, word: &str) -> Result<Reading> {
        Ok(Reading::new(&self.entry(word)?, Context::default, self.model()))
    }

    /// Visits each word of a text with its byte range, as its sentence has it read.
    pub(crate) fn for_each_reading(&mut self, text: &str, mut visit: impl FnMut(Range<usize>, Reading)) -> Result<()> {
        let model = self.model().clone();
        for_each_in_context(
            text,
            model.rules(),
            |word| self.entry(word),
            |entry| &entry.face,
            |range, entry, place| visit(range, Reading::new(entry, || place.context(), &model)),
        )
    }

    pub(crate) fn overrides_checksum(&self) -> u32 {
        self.engine.overrides.checksum()
    }
}

impl std::fmt::Debug for Splitter {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Splitter").field(self.model()).finish()
    }
}
