//! Runs the packed splitter network on tract's kernels, one word at a time, so that no word depends on its batch.

use std::sync::Arc;

use super::embeddings::{Embeddings, LANES, Lanes};
use super::lstm::{Recurrence, with_doubled_cell_gate};
use super::matrix::Affine;
use super::{FEATURE_COUNT, Features, Network, Score, Scratch, Weights};
use crate::error::{Error, Result};

pub(crate) struct KernelNetwork {
    pub(super) embeddings: Arc<Embeddings>,
    input: Affine,
    recurrence: Recurrence,
    output: Vec<f32>,
    output_bias: Score,
}

impl KernelNetwork {
    #[inline(never)]
    pub fn new(weights: &Weights) -> Result<Self> {
        weights.check()?;
        let [input, bias] = [&weights.input, &weights.bias].map(|tensor| with_doubled_cell_gate(tensor.to_floats()));
        let output_bias = weights.output_bias.to_floats();
        Ok(Self {
            embeddings: Arc::new(Embeddings::new(&weights.embeddings, weights.embedding_size)),
            input: Affine::new(&input, bias),
            recurrence: Recurrence::new(weights.recurrent.to_floats(), weights.hidden_size),
            output: weights.output.to_floats(),
            output_bias: Score { main: output_bias[0], inner: output_bias[1] },
        })
    }

    /// Each letter's summed embeddings.
    fn embed(&self, letters: &[Features], sums: &mut Vec<Lanes>) -> Vec<f32> {
        sums.clear();
        self.embeddings.sum(letters, sums);
        let mut vectors = Vec::with_capacity(letters.len() * self.input.inputs);
        for row in bytemuck::cast_slice::<_, i16>(sums).chunks_exact(self.embeddings.width() * LANES) {
            vectors.extend(row[..self.input.inputs].iter().map(|&sum| f32::from(sum) * self.embeddings.scale));
        }
        vectors
    }

    pub(super) fn embedding_size(&self) -> usize {
        self.input.inputs
    }
}

/// Both lengths are multiples of 8.
fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += left[lane] * right[lane]);
    }
    sums.iter().sum()
}

impl Network for KernelNetwork {
    fn score(&self, letters: &[Features], scores: &mut [Score], scratch: &mut Scratch) -> Result<()> {
        if letters.as_flattened().iter().fold(0, |highest, &feature| feature.max(highest)) >= FEATURE_COUNT as u16 {
            return Err(Error::Network("a feature is out of range".into()));
        }
        let size = self.recurrence.hidden_size;
        let shares = self.input.apply(&self.embed(letters, &mut scratch.sums));
        scores.fill(self.output_bias);
        self.recurrence.run(
            letters.len(),
            &mut scratch.blocks,
            |position, direction, gates| {
                gates.copy_from_slice(&shares[(2 * position + direction) * 4 * size..][..4 * size]);
            },
            |position, direction, state| {
                scores[position].main += dot(state, &self.output[direction * size..][..size]);
                scores[position].inner += dot(state, &self.output[(2 + direction) * size..][..size]);
            },
        )
    }
}
