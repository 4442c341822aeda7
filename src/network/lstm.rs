//! The recurrence of one bidirectional LSTM layer, on tract's kernels.

use super::activations::{sigmoid, tanh};
use super::matrix::{BLOCK, Block, Matrix, floats};
use crate::error::Result;

/// Doubles the cell gate's rows. As tanh(x) = 2 sigmoid(2x) - 1, one call of the sigmoid then serves all four gates.
pub(crate) fn with_doubled_cell_gate(mut rows: Vec<f32>) -> Vec<f32> {
    let gate = rows.len() / 8;
    for direction in rows.chunks_exact_mut(4 * gate) {
        direction[3 * gate..].iter_mut().for_each(|weight| *weight *= 2.0);
    }
    rows
}

pub(crate) struct Recurrence {
    pub hidden_size: usize,
    matrices: [Matrix; 2],
}

impl Recurrence {
    /// `weights` is 2 × 4 hidden × hidden, and `hidden_size` a multiple of 16.
    pub fn new(weights: Vec<f32>, hidden_size: usize) -> Self {
        let weights = with_doubled_cell_gate(weights);
        let (forward, backward) = weights.split_at(weights.len() / 2);
        let matrices = [forward, backward].map(|direction| Matrix::new(direction, hidden_size));
        Self { hidden_size, matrices }
    }

    /// Runs both directions in step over `length` positions. A direction is 0 for forward and 1 for backward.
    ///
    /// `input(position, direction, gates)` sets the gates to the input's share of them, with the cell gate doubled.
    /// `output(position, direction, state)` receives each hidden state.
    pub fn run(
        &self,
        length: usize,
        scratch: &mut Vec<Block>,
        mut input: impl FnMut(usize, usize, &mut [f32]),
        mut output: impl FnMut(usize, usize, &[f32]),
    ) -> Result<()> {
        let size = self.hidden_size;
        let padded = (2 * size).next_multiple_of(BLOCK);
        let (gates, rest) = floats(scratch, 8 * size + 2 * padded).split_at_mut(8 * size);
        let (states, cells) = rest.split_at_mut(padded);
        let (states, cells) = (&mut states[..2 * size], &mut cells[..2 * size]);
        cells.fill(0.0);
        for step in 0..length {
            let positions = [step, length - 1 - step];
            for (direction, gates) in gates.chunks_exact_mut(4 * size).enumerate() {
                input(positions[direction], direction, gates);
                if step > 0 {
                    self.matrices[direction].add_product(&states[direction * size..][..size], gates);
                }
            }
            sigmoid(gates)?;
            for direction in 0..2 {
                let gate = |index: usize| &gates[(4 * direction + index) * size..][..size];
                let (cells, states) = (&mut cells[direction * size..][..size], &mut states[direction * size..][..size]);
                update_cells(gate(0), gate(2), gate(3), cells, states);
            }
            tanh(states)?;
            for (direction, state) in states.chunks_exact_mut(size).enumerate() {
                let output_gate = &gates[(4 * direction + 1) * size..][..size];
                state.iter_mut().zip(output_gate).for_each(|(state, gate)| *state *= gate);
                output(positions[direction], direction, state);
            }
        }
        Ok(())
    }
}

/// Leaves the new cell values in both `cells` and `copy`.
fn update_cells(input: &[f32], forget: &[f32], candidate: &[f32], cells: &mut [f32], copy: &mut [f32]) {
    for ((((cell, copy), input), forget), candidate) in cells.iter_mut().zip(copy).zip(input).zip(forget).zip(candidate)
    {
        *cell = forget * *cell + input * (2.0 * candidate - 1.0);
        *copy = *cell;
    }
}
