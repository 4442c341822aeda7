//! The readings of a whole word whose tree is settled.

use std::sync::Arc;

use super::Lemma;
use super::analysis::Analysis;
use super::decode::Decision;
use super::describe::Describer;
use super::headword::context::{Context, Face, Sense};
use super::headword::traits::{Rivals, Sum, class_key};
use super::headword::{Chooser, Reader, Spine};
use crate::model::Model;
use crate::sort::sorted_by;
use crate::split::word::Word;

/// In nats: no sentence makes up for a score this far below the best.
const HOPELESS: f32 = 7.0;
/// A headword that no list has for the word is offered only if it is this likely.
const WORTH_OFFERING: f32 = 0.02;

/// A word of running text, with an analysis for each sense that a sentence may choose.
pub(crate) struct Entry {
    pub face: Face,
    pub senses: Vec<Sense>,
    pub analyses: Vec<Analysis>,
}

impl Entry {
    pub fn of_other(text: &str) -> Self {
        let mut analysis = Analysis::default();
        analysis.set_unchanged(text);
        Self { face: Face::of_other(text), senses: Vec::new(), analyses: vec![analysis] }
    }

    pub fn bytes(&self) -> usize {
        let of_analysis = |analysis: &Analysis| size_of_val(&analysis.nodes[..]) + analysis.strings.len();
        let lists = size_of_val(&self.senses[..]) + size_of_val(&self.analyses[..]);
        size_of::<Self>() + lists + self.analyses.iter().map(of_analysis).sum::<usize>()
    }
}

/// The sense of an entry that a sentence chose.
pub(crate) struct Reading {
    entry: Arc<Entry>,
    sense: usize,
}

impl Reading {
    pub fn new<'a>(entry: &Arc<Entry>, context: impl FnOnce() -> Context<'a>, model: &Model) -> Self {
        let sense =
            if entry.senses.len() < 2 { 0 } else { context().choose(&entry.face, &entry.senses, &model.ranker) };
        Self { entry: entry.clone(), sense }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.entry.analyses[self.sense]
    }

    /// What any sentence may choose, this one included.
    pub fn rivals(&self) -> &[Analysis] {
        &self.entry.analyses
    }
}

pub(crate) struct Senses<'a> {
    model: &'a Model,
    text: &'a str,
    pub tree: &'a [Decision],
    pub reader: Reader<'a>,
    pub root: Spine<'a>,
    chooser: Chooser<'a>,
}

impl<'a> Senses<'a> {
    pub(super) fn new(model: &'a Model, word: &'a Word, text: &'a str, tree: &'a [Decision]) -> Self {
        let reader = Reader { vocabulary: &model.vocabulary, word };
        let (root, chooser) = (Spine::new(reader, tree, 0), Chooser::new(reader, &model.ranker, tree));
        Self { model, text, tree, reader, root, chooser }
    }

    pub fn describe(&mut self, candidate: usize, analysis: &mut Analysis) {
        let chosen = self.chooser.with_root(&self.root, candidate);
        Describer::new(self.reader, self.text).describe(self.tree, chosen, analysis);
    }

    /// The word's face, and a sense for each candidate.
    pub fn profile(&self) -> (Face, Vec<Sense>) {
        let rivals = Rivals::new(self.reader, &self.root, 0);
        let senses = rivals.senses(&self.model.ranker);
        (rivals.face(&senses), senses)
    }

    /// The senses that are in the running, after the indices of their candidates.
    fn hopeful(senses: Vec<Sense>) -> (Vec<usize>, Vec<Sense>) {
        let least = senses.iter().fold(f32::MIN, |best, sense| sense.score.max(best)) - HOPELESS;
        senses.into_iter().enumerate().filter(|(_, sense)| sense.score >= least).unzip()
    }

    /// The candidate that the word has on its own.
    pub fn likeliest(&self) -> usize {
        self.likeliest_in(&Context::default())
    }

    fn likeliest_in(&self, context: &Context<'_>) -> usize {
        if self.root.candidates(0).len() == 1 {
            return 0;
        }
        let (face, senses) = self.profile();
        let (candidates, senses) = Self::hopeful(senses);
        candidates[context.choose(&face, &senses, &self.model.ranker)]
    }

    fn analysis(&mut self, candidate: usize) -> Analysis {
        let mut analysis = Analysis::default();
        self.describe(candidate, &mut analysis);
        analysis
    }

    pub fn entry(mut self) -> Entry {
        let (face, senses) = self.profile();
        let (candidates, senses) = Self::hopeful(senses);
        Entry { face, senses, analyses: candidates.into_iter().map(|candidate| self.analysis(candidate)).collect() }
    }

    /// For each candidate, that it is right.
    fn probabilities(&self, context: &Context<'_>) -> Vec<f32> {
        let (weights, (face, senses)) = (&*self.model.ranker, self.profile());
        let mut missing = Sum { weights, score: 0.0 };
        let prior = Rivals::new(self.reader, &self.root, 0).describe_missing(&mut missing);
        let scores: Vec<_> = senses.iter().map(|sense| context.score(&face, sense, weights)).collect();
        let total =
            |own: f32| scores.iter().chain([&(prior + missing.score)]).map(|other| (other - own).exp()).sum::<f32>();
        scores.iter().map(|&own| 1.0 / total(own)).collect()
    }

    pub fn lemmas(mut self, context: &Context<'_>) -> Vec<Lemma> {
        let (first, probabilities) = (self.likeliest_in(context), self.probabilities(context));
        let mut lemmas = Vec::new();
        for (index, &probability) in probabilities.iter().enumerate() {
            let candidate = self.root.candidates(0)[index];
            let is_listed = candidate.is_listed() && candidate.headword.class.is_some();
            if index == first || is_listed || probability >= WORTH_OFFERING {
                let analysis = self.analysis(index);
                let (root, grammar) = (&analysis.nodes[0], &self.model.vocabulary.grammar);
                let slots =
                    candidate.tag.filter(|_| root.class.is_some()).into_iter().flat_map(|tag| grammar.slots(tag));
                let slots = context.narrow(class_key(candidate.headword.class), slots.collect(), &self.model.ranker);
                let lemma = Lemma {
                    lemma: analysis.lemma(self.text, root).into(),
                    word_class: root.class,
                    probability: probability.min(probabilities[first]),
                    grammar: slots.iter().map(|slot| slot.features.into()).collect(),
                };
                lemmas.insert(if index == first { 0 } else { lemmas.len() }, lemma);
            }
        }
        sorted_by(lemmas, |one, other| other.probability.total_cmp(&one.probability))
    }
}
