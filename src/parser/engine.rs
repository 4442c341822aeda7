//! From each word's weighted spellings to a tree: the network's three stages, and the greedy search.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Model;
use super::lexicon::Form;
use super::transitions::{Configuration, Move};
use crate::error::Result;
use crate::split::Splitter;

/// The cache of vectors starts afresh at this size, about 7 MB.
const CACHED_WORDS: usize = 8192;
const MAX_CACHED_BYTES: usize = 64;
const ROOT_RELATION: &str = "root";

/// Spellings of one word, with weights that sum to 1.
pub(super) type Mixture<'a> = Vec<(&'a str, f32)>;

#[derive(Clone)]
pub(super) struct Engine {
    pub model: Model,
    splitter: Option<Splitter>,
    vectors: FxHashMap<String, Vec<f32>>,
}

/// The first of equals wins, and so does the first if a damaged network gives no numbers.
fn best<T: Copy>(options: impl Iterator<Item = T>, score: impl Fn(T) -> f32) -> Option<T> {
    options.reduce(|best, option| if score(option) > score(best) { option } else { best })
}

impl Engine {
    pub fn new(model: Model, splitter: Option<Splitter>) -> Self {
        Self { model, splitter, vectors: FxHashMap::default() }
    }

    fn add_vector(&mut self, word: &str, weight: f32, sum: &mut [f32]) -> Result<()> {
        let mut add = |vector: &[f32]| sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += weight * value);
        if let Some(vector) = self.vectors.get(word) {
            add(vector);
            return Ok(());
        }
        let vector = self.model.network.embed(&self.model.vocabulary.lexicon.form(word, self.splitter.as_mut())?)?;
        add(&vector);
        if self.vectors.len() == CACHED_WORDS {
            self.vectors.clear();
        }
        if word.len() <= MAX_CACHED_BYTES {
            self.vectors.insert(word.into(), vector);
        }
        Ok(())
    }

    /// The network's row for each word and for the root.
    fn read(&mut self, words: &[Mixture<'_>]) -> Result<Vec<f32>> {
        let root = self.model.network.embed(&Form::root())?;
        let mut vectors = vec![0.0; words.len() * root.len()];
        for (mixture, sum) in words.iter().zip(vectors.chunks_exact_mut(root.len().max(1))) {
            mixture.iter().try_for_each(|&(spelling, weight)| self.add_vector(spelling, weight, sum))?;
        }
        vectors.extend(root);
        self.model.network.read(vectors, words.len() + 1)
    }

    /// Each word's head, from 1, and its relation. `observe` sees the scores of every step.
    pub fn parse(&mut self, words: &[Mixture<'_>], mut observe: impl FnMut(&[f32])) -> Result<Vec<(usize, Arc<str>)>> {
        let rows = self.read(words)?;
        let (width, relations) = (rows.len() / (words.len() + 1), &self.model.vocabulary.relations);
        let mut arcs = vec![(0, Arc::from(ROOT_RELATION)); words.len()];
        let mut configuration = Configuration::new(words.len());
        loop {
            let focus = configuration.focus().map(|position| &rows[position * width..][..width]);
            let scores = self.model.network.score(focus)?;
            observe(&scores);
            let Some(chosen) = best(configuration.moves(), |option: Move| scores[option as usize]) else {
                return Ok(arcs);
            };
            if let Some((dependent, head)) = configuration.arc(chosen).filter(|&(_, head)| head < words.len()) {
                let scores = &scores[chosen.first_relation(relations.len())..];
                let relation = best(0..relations.len(), |index| scores[index]).unwrap_or_default();
                arcs[dependent] = (head + 1, relations[relation].clone());
            }
            configuration.apply(chosen);
        }
    }
}
