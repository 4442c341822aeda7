//! Turns a speller's candidates into what the network reads.

use super::engine::Mixture;
use crate::spelling::Suggestion;

/// What to do about words that may be misspelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Normalize {
    /// Parse the words as typed
    Off,
    /// Parse each word's best correction
    Direct,
    /// Give each word the sum of its candidates' vectors, weighted by their probabilities
    #[default]
    Integrated,
}

impl Normalize {
    /// How many candidates a word has at most.
    pub(super) fn candidates(self) -> usize {
        match self {
            Self::Off => 0,
            Self::Direct => 1,
            Self::Integrated => 5,
        }
    }
}

/// The words of a candidate such as `going to` share its weight.
pub(super) fn mixture<'a>(word: &'a str, candidates: &'a [Suggestion]) -> Mixture<'a> {
    let total: f32 = candidates.iter().map(|candidate| candidate.probability).sum();
    if total <= 0.0 {
        return vec![(word, 1.0)];
    }
    let shares = |candidate: &'a Suggestion| {
        let weight = candidate.probability / total / candidate.text.split(' ').count() as f32;
        candidate.text.split(' ').map(move |part| (part, weight))
    };
    candidates.iter().flat_map(shares).collect()
}
