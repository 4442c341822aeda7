//! One word on its way through the splitter: letters, known parts and scores.

use std::ops::Range;

use super::digraphs;
use crate::error::Result;
use crate::model::Model;
use crate::network::{FeatureWriter, Score, Scratch};
use crate::text::{Alphabet, Case, Code, Letters, MAX_WORD_CHARS, has_more_chars_than};
use crate::vocabulary::Lattice;

/// Runs the network, reusing its buffers.
#[derive(Clone, Default)]
pub(super) struct Scorer {
    pub lattice: Lattice,
    features: FeatureWriter,
    scratch: Scratch,
}

impl Scorer {
    pub fn score(&mut self, model: &Model, codes: &[Code], scores: &mut [Score]) -> Result<()> {
        model.vocabulary.search(codes, &mut self.lattice);
        let features = self.features.write(codes, &self.lattice);
        if model.screen.as_ref().is_some_and(|screen| screen.settles(features, scores, &mut self.scratch)) {
            return Ok(());
        }
        model.network.score(features, scores, &mut self.scratch)
    }
}

/// A stretch of letters that must be one node of the tree.
#[derive(Clone)]
pub(crate) struct Group {
    pub span: Range<usize>,
    pub is_leaf: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Word {
    pub letters: Letters,
    pub case: Case,
    pub has_hyphen: bool,
    pub scores: Vec<Score>,
    /// The caller's overrides that apply. Any two are nested or apart.
    pub groups: Vec<Group>,
    scorer: Scorer,
}

impl Word {
    /// Returns false if `text` is no word of the language.
    pub fn read(&mut self, model: &Model, text: &str) -> Result<bool> {
        if has_more_chars_than(text, MAX_WORD_CHARS) {
            return Ok(false);
        }
        self.letters.read(&model.vocabulary.alphabet, text);
        if !self.letters.is_word() {
            return Ok(false);
        }
        if model.vocabulary.alphabet.has_digraphs() {
            digraphs::contract(&model.vocabulary, &mut self.letters, &mut self.scorer.lattice);
        }
        let codes = self.letters.codes();
        self.case = Case::of(text);
        self.groups.clear();
        self.scores.clear();
        self.scores.resize(codes.len(), Score { main: f32::NEG_INFINITY, inner: f32::NEG_INFINITY });
        for segment in self.letters.segments() {
            if self.letters.is_native(segment.clone()) {
                self.scorer.score(model, &codes[segment.clone()], &mut self.scores[segment])?;
            }
        }
        self.has_hyphen = codes.contains(&Alphabet::HYPHEN);
        if self.has_hyphen {
            model.vocabulary.search(codes, &mut self.scorer.lattice);
        }
        Ok(true)
    }

    /// The known parts of the whole word.
    pub fn lattice(&self) -> &Lattice {
        &self.scorer.lattice
    }

    pub fn follows_hyphen(&self, position: usize) -> bool {
        position > 0 && self.letters.codes()[position - 1] == Alphabet::HYPHEN
    }

    pub fn without_last_hyphen(&self, span: &Range<usize>) -> Range<usize> {
        span.start..span.end - usize::from(self.follows_hyphen(span.end))
    }

    /// True if `span`, without a last hyphen, has a hyphen or an end of the word on each side.
    pub fn is_between_hyphens(&self, span: &Range<usize>) -> bool {
        (span.start == 0 || self.follows_hyphen(span.start))
            && self.letters.codes().get(span.end).is_none_or(|&code| code == Alphabet::HYPHEN)
    }
}
