//! Runs any ONNX network with the documented input and output on tract-onnx.

use std::sync::Arc;

use tract_onnx::prelude::*;

use super::{Features, Network, SLOTS, Score, Scratch};
use crate::error::{Error, Result};

pub(crate) fn failed(error: TractError) -> Error {
    Error::Network(format!("{error:#}"))
}

pub(crate) struct OnnxNetwork {
    plan: Arc<TypedRunnableModel>,
    outputs: usize,
}

impl OnnxNetwork {
    pub fn new(mut onnx: &[u8]) -> Result<Self> {
        let mut plan = || {
            let model = tract_onnx::onnx().with_ignore_output_shapes(true).model_for_read(&mut onnx)?;
            if model.inputs.len() != 1 || model.outputs.len() != 1 {
                return Err(TractError::msg("it must have one input and one output"));
            }
            let shape = [model.symbols.sym("letters").into(), TDim::from(1), TDim::from(SLOTS)];
            model.with_input_fact(0, i64::fact(shape).into())?.into_optimized()?.into_runnable()
        };
        let mut network = Self { plan: plan().map_err(failed)?, outputs: 0 };
        network.outputs = network.run(&[[0; SLOTS]]).map_err(failed)?.len();
        if !matches!(network.outputs, 1 | 2) {
            return Err(Error::Network(format!("it must give 1 or 2 scores a letter, not {}", network.outputs)));
        }
        Ok(network)
    }

    /// Each run has a state of its own: tract's LSTM would carry one word's state into the next.
    fn run(&self, letters: &[Features]) -> TractResult<Vec<f32>> {
        let features: Vec<i64> = letters.as_flattened().iter().map(|&feature| feature.into()).collect();
        let input = Tensor::from_shape(&[letters.len(), 1, SLOTS], &features)?;
        Ok(self.plan.run(tvec!(input.into()))?[0].to_plain_array_view::<f32>()?.iter().copied().collect())
    }
}

impl Network for OnnxNetwork {
    fn score(&self, letters: &[Features], scores: &mut [Score], _: &mut Scratch) -> Result<()> {
        let output = self.run(letters).map_err(failed)?;
        if output.len() != letters.len() * self.outputs {
            return Err(Error::Network("its output does not have one row a letter".into()));
        }
        for (score, row) in scores.iter_mut().zip(output.chunks_exact(self.outputs)) {
            *score = Score { main: row[0], inner: row[self.outputs - 1] };
        }
        if self.is_recursive() {
            // The paper's rule: the best cut wins if its sigmoid reaches one half.
            scores[0].main = 0.0;
        }
        Ok(())
    }

    fn is_recursive(&self) -> bool {
        self.outputs == 1
    }
}
