//! Runs the packed splitter network on tract's kernels, one word at a time, so that no word depends on its batch.

use super::lstm::{Recurrence, with_doubled_cell_gate};
use super::matrix::Matrix;
use super::{FEATURE_COUNT, Features, Network, SLOTS, Score, Scratch, Weights};
use crate::error::{Error, Result};

/// Numbers that are summed side by side: as many as stay in registers.
const LANES: usize = 64;
/// The table is fixed-point, which halves the memory that a word touches. Its range, ±32, is twice the sigmoid's.
const TABLE_ONE: f32 = 1024.0;

pub(crate) struct KernelNetwork {
    /// For each feature, its embedding times the input weights: its share of all the gates. Row 0 is the bias.
    table: Vec<i16>,
    recurrence: Recurrence,
    output: Vec<f32>,
    output_bias: Score,
}

impl KernelNetwork {
    pub fn new(weights: &Weights) -> Result<Self> {
        weights.check()?;
        let gates = 8 * weights.hidden_size;
        let input = Matrix::new(&with_doubled_cell_gate(weights.input.to_floats()), weights.embedding_size);
        let embeddings = weights.embeddings.to_floats();
        let mut table = vec![0; FEATURE_COUNT * gates];
        let mut shares = with_doubled_cell_gate(weights.bias.to_floats());
        for (feature, row) in table.chunks_exact_mut(gates).enumerate() {
            if feature > 0 {
                shares.fill(0.0);
                input.add_product(
                    &embeddings[feature * weights.embedding_size..][..weights.embedding_size],
                    &mut shares,
                );
            }
            to_fixed_point(&shares, row);
        }
        let output_bias = weights.output_bias.to_floats();
        Ok(Self {
            table,
            recurrence: Recurrence::new(weights.recurrent.to_floats(), weights.hidden_size)?,
            output: weights.output.to_floats(),
            output_bias: Score { main: output_bias[0], inner: output_bias[1] },
        })
    }

    fn sum_rows(&self, features: &Features, direction: usize, gates: &mut [f32]) {
        // Slots with nothing to say are dropped without a branch, which would be mispredicted half of the time.
        let mut rows = [0; SLOTS + 2];
        let mut count = 1;
        for &feature in features {
            rows[count] = usize::from(feature) * 2 * gates.len();
            count += usize::from(feature != 0);
        }
        let table = &self.table[direction * gates.len()..];
        for (index, gates) in gates.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let mut sums = [0i16; LANES];
            for row in &rows[..count] {
                let row = &table[row + index * LANES..][..LANES];
                sums.iter_mut().zip(row).for_each(|(sum, &share)| *sum = sum.saturating_add(share));
            }
            gates.iter_mut().zip(sums).for_each(|(gate, sum)| *gate = f32::from(sum) / TABLE_ONE);
        }
    }
}

fn to_fixed_point(floats: &[f32], fixed: &mut [i16]) {
    for (fixed, float) in fixed.iter_mut().zip(floats) {
        *fixed = ((float * TABLE_ONE).round_ties_even() as i32).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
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
        scores.fill(self.output_bias);
        self.recurrence.run(
            letters.len(),
            &mut scratch.0,
            |position, direction, gates| self.sum_rows(&letters[position], direction, gates),
            |position, direction, state| {
                scores[position].main += dot(state, &self.output[direction * size..][..size]);
                scores[position].inner += dot(state, &self.output[(2 + direction) * size..][..size]);
            },
        )
    }
}
