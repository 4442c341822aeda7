//! The classifier: a network with one hidden layer over a candidate's measures, plus a weight for each of its traits.

use serde::{Deserialize, Serialize};

use super::features::{Features, TRAIT_BITS};
use super::measures::{MEASURES, Measures};
use crate::error::{Result, ensure_sound};

pub(crate) const HIDDEN: usize = 64;
/// A row for each measure, then the hidden biases, then the output weights.
const ROWS: usize = MEASURES + 2;
pub(crate) const TRAIT_UNIT: f32 = 1.0 / 16.0;
/// Far above any trained weight, and low enough that no sum overflows.
const MAX_WEIGHT: f32 = 1e3;

type Row = [f32; HIDDEN];

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Ranker {
    pub weights: Vec<f32>,
    pub traits: Vec<i8>,
    /// Taken from the score of each bold candidate: the examples hold far more errors than a search log does.
    pub caution: f32,
}

fn network_score(rows: &[Row], measures: &Measures) -> f32 {
    let measures: &[f32] = bytemuck::cast_slice(std::slice::from_ref(measures));
    let mut hidden = rows[MEASURES];
    for (row, &measure) in rows.iter().zip(measures).filter(|(_, measure)| **measure != 0.0) {
        hidden.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * measure);
    }
    hidden.iter().zip(&rows[MEASURES + 1]).map(|(unit, weight)| if *unit > 0.0 { unit * weight } else { 0.0 }).sum()
}

/// A softmax in which "none of these" has the score 0.
fn to_probabilities(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(0.0, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - highest).exp());
    // The margin keeps the sum below 1 after rounding.
    let total = (scores.iter().sum::<f32>() + (-highest).exp()) * (1.0 + 1e-5);
    scores.iter_mut().for_each(|score| *score /= total);
}

impl Ranker {
    pub fn check(&self) -> Result<()> {
        ensure_sound(
            self.weights.len() == ROWS * HIDDEN && self.traits.len() == 1 << TRAIT_BITS,
            "its ranker has the wrong size",
        )?;
        ensure_sound(
            self.weights.iter().chain([&self.caution]).all(|weight| weight.abs() < MAX_WEIGHT),
            "a weight is out of range",
        )
    }

    pub fn probabilities(&self, candidates: &[Features]) -> Vec<f32> {
        let score = |Features { measures, traits, is_bold }: &Features| {
            let traits: f32 = traits.iter().map(|&index| f32::from(self.traits[usize::from(index)])).sum();
            network_score(self.weights.as_chunks().0, measures) + traits * TRAIT_UNIT
                - f32::from(*is_bold) * self.caution
        };
        let mut scores: Vec<f32> = candidates.iter().map(score).collect();
        to_probabilities(&mut scores);
        scores
    }
}
