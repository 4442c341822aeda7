//! The parser's network, in three stages, and the two ways to run it.

mod kernels;
#[cfg(feature = "onnx")]
mod onnx;
mod weights;

pub(crate) use kernels::KernelNetwork;
#[cfg(feature = "onnx")]
pub(crate) use onnx::OnnxNetwork;
pub(crate) use weights::{Sizes, Weights};

use super::lexicon::Form;
use super::transitions::FOCUS;
use crate::error::Result;

pub(crate) trait Network: Send + Sync {
    /// A word's vector: its row of the word table, then the two last states of the letter LSTM.
    fn embed(&self, form: &Form) -> Result<Vec<f32>>;

    /// From the vectors of a sentence's positions, end to end, to a row for each that [`Self::score`] takes.
    fn read(&self, vectors: Vec<f32>, positions: usize) -> Result<Vec<f32>>;

    /// The scores of the moves and the relations, from the rows of the positions in focus.
    fn score(&self, rows: [&[f32]; FOCUS]) -> Result<Vec<f32>>;
}
