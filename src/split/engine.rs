//! Takes one word through every step, reusing its buffers.

use super::analysis::Analysis;
use super::choices::Choice;
use super::decode::{Decision, Decoder};
use super::headword::Reader;
use super::headword::context::Context;
use super::overrides::Overrides;
use super::senses::{Entry, Senses};
use super::word::Word;
use super::{Lemma, MAX_ALTERNATIVES};
use crate::error::Result;
use crate::model::Model;

#[derive(Clone)]
pub(super) struct Engine {
    pub model: Model,
    pub overrides: Overrides,
    word: Word,
    choices: Vec<Choice>,
    tree: Vec<Decision>,
    analysis: Analysis,
}

impl Engine {
    pub fn new(model: Model) -> Self {
        let (overrides, word, analysis) = Default::default();
        Self { model, overrides, word, choices: Vec::new(), tree: Vec::new(), analysis }
    }

    /// Finds the likeliest tree. Returns false if `text` is no word of the language.
    fn decode(&mut self, text: &str) -> Result<bool> {
        let Self { model, overrides, word, choices, tree, .. } = self;
        if !word.read(model, text)? {
            return Ok(false);
        }
        word.groups = overrides.find(Reader { vocabulary: &model.vocabulary, word });
        Decoder { model, word, choices }.best(tree)?;
        Ok(true)
    }

    pub fn senses<'a>(&'a mut self, text: &'a str) -> Result<Option<Senses<'a>>> {
        Ok(self.decode(text)?.then(|| Senses::new(&self.model, &self.word, text, &self.tree)))
    }

    /// Of the word on its own.
    pub fn analyze(&mut self, text: &str) -> Result<&Analysis> {
        if self.decode(text)? {
            let mut senses = Senses::new(&self.model, &self.word, text, &self.tree);
            senses.describe(senses.likeliest(), &mut self.analysis);
        } else {
            self.analysis.set_unchanged(text);
        }
        Ok(&self.analysis)
    }

    pub fn entry(&mut self, text: &str) -> Result<Entry> {
        Ok(self.senses(text)?.map_or_else(|| Entry::of_other(text), Senses::entry))
    }

    pub fn alternatives(&mut self, text: &str, limit: usize) -> Result<Vec<(Analysis, f32)>> {
        if !self.decode(text)? {
            self.analysis.set_unchanged(text);
            return Ok(vec![(self.analysis.clone(), 1.0); limit.min(1)]);
        }
        let Self { model, word, choices, tree, .. } = self;
        let trees = Decoder { model, word, choices }.alternatives(tree.clone(), limit.min(MAX_ALTERNATIVES))?;
        let describe = |(tree, probability): (Vec<Decision>, f32)| {
            let (mut senses, mut analysis) = (Senses::new(model, word, text, &tree), Analysis::default());
            senses.describe(senses.likeliest(), &mut analysis);
            (analysis, probability)
        };
        Ok(trees.into_iter().map(describe).collect())
    }

    pub fn lemmas(&mut self, text: &str, context: &Context<'_>) -> Result<Vec<Lemma>> {
        let unchanged = || vec![Lemma { lemma: text.into(), word_class: None, probability: 1.0, grammar: Vec::new() }];
        Ok(self.senses(text)?.map_or_else(unchanged, |senses| senses.lemmas(context)))
    }
}
