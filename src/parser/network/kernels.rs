//! Runs the packed parser network on tract's kernels.

use super::weights::{Lstm, Sizes, Weights};
use super::{FOCUS, Form, Network};
use crate::error::Result;
use crate::network::lstm::{Recurrence, with_doubled_cell_gate};
use crate::network::matrix::Affine;
use crate::network::weights::Quantized;

struct Layer {
    input: Affine,
    recurrence: Recurrence,
}

impl Layer {
    fn new(lstm: &Lstm) -> Self {
        let [weights, bias] = [&lstm.input, &lstm.bias].map(|tensor| with_doubled_cell_gate(tensor.to_floats()));
        let recurrence = Recurrence::new(lstm.recurrent.to_floats(), bias.len() / 8);
        Self { input: Affine::new(&weights, bias), recurrence }
    }

    /// Both states at each position. `row` gives the position's row of `shares`, which the input layer made.
    fn run(&self, shares: &[f32], positions: usize, row: impl Fn(usize) -> usize) -> Result<Vec<f32>> {
        let size = self.recurrence.hidden_size;
        let mut states = vec![0.0; positions * 2 * size];
        self.recurrence.run(
            positions,
            &mut Vec::new(),
            |position, direction, gates| {
                gates.copy_from_slice(&shares[(2 * row(position) + direction) * 4 * size..][..4 * size]);
            },
            |position, direction, state| states[(2 * position + direction) * size..][..size].copy_from_slice(state),
        )?;
        Ok(states)
    }
}

pub(crate) struct KernelNetwork {
    sizes: Sizes,
    /// Stays in 8 bits: it is most of the model, and a sentence needs few of its rows.
    words: Quantized,
    /// Each letter's share of the letter LSTM's gates.
    letter_shares: Vec<f32>,
    letter_lstm: Layer,
    lstm: Vec<Layer>,
    /// A word's share of the hidden layer from each place in the focus, so that a step only adds three rows.
    places: Affine,
    output: Affine,
}

impl KernelNetwork {
    pub fn new(weights: Weights, sizes: Sizes) -> Result<Self> {
        weights.check(sizes)?;
        let letter_lstm = Layer::new(&weights.letter_lstm);
        let (hidden, mut bias) = (weights.hidden.weight.to_floats(), weights.hidden.bias.to_floats());
        let state = hidden.len() / bias.len() / FOCUS;
        let by_place = (0..FOCUS).flat_map(|place| hidden.chunks_exact(state).skip(place).step_by(FOCUS));
        bias.resize(FOCUS * bias.len(), 0.0);
        Ok(Self {
            sizes,
            letter_shares: letter_lstm.input.apply(&weights.letters.to_floats()),
            letter_lstm,
            lstm: weights.lstm.iter().map(Layer::new).collect(),
            places: Affine::new(&by_place.collect::<Vec<_>>().concat(), bias),
            output: Affine::new(&weights.output.weight.to_floats(), weights.output.bias.to_floats()),
            words: weights.words,
        })
    }
}

impl Network for KernelNetwork {
    fn embed(&self, Form { row, letters }: &Form) -> Result<Vec<f32>> {
        let (width, size) = (self.words.values.len() / self.sizes.word_rows, self.letter_lstm.recurrence.hidden_size);
        let states = self.letter_lstm.run(&self.letter_shares, letters.len(), |position| letters[position])?;
        let (forward, backward) = (&states[states.len() - 2 * size..][..size], &states[size..][..size]);
        let row = self.words.values[row * width..][..width].iter().map(|&value| f32::from(value) * self.words.scale);
        Ok(row.chain(forward.iter().chain(backward).copied()).collect())
    }

    fn read(&self, vectors: Vec<f32>, positions: usize) -> Result<Vec<f32>> {
        let step = |inputs: Vec<f32>, layer: &Layer| layer.run(&layer.input.apply(&inputs), positions, |row| row);
        Ok(self.places.apply(&self.lstm.iter().try_fold(vectors, step)?))
    }

    fn score(&self, rows: [&[f32]; FOCUS]) -> Result<Vec<f32>> {
        let size = self.output.inputs;
        let [second, top, front] = std::array::from_fn(|place| &rows[place][place * size..][..size]);
        let sums = second.iter().zip(top).zip(front).map(|((second, top), front)| second + top + front);
        let mut scores = self.output.apply(&sums.map(|sum| if sum > 0.0 { sum } else { 0.0 }).collect::<Vec<_>>());
        scores.truncate(self.sizes.scores);
        Ok(scores)
    }
}
