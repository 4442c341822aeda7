//! Runs a parser's ONNX network on tract-onnx.
//!
//! The file is one graph. Which positions are scored depends on the scores before, so it is cut into its three stages.

use std::sync::Arc;

use tract_onnx::prelude::*;

use super::{FOCUS, Form, Network, Sizes};
use crate::error::{Error, Result};
use crate::network::onnx::failed;

struct Stage(Arc<TypedRunnableModel>);

impl Stage {
    /// The part of the graph between the named tensors.
    fn cut(whole: &InferenceModel, inputs: &[(&str, TypedFact)], output: &str) -> TractResult<Self> {
        let mut model = whole.clone().with_outputs_by_name([output])?;
        let mut sources = Vec::new();
        for (name, fact) in inputs {
            let old = whole.clone().with_outputs_by_name([name])?.outputs[0];
            let new = model.add_source(format!("{name}.given"), fact.into())?;
            for &reader in whole.outlet_successors(old) {
                model.add_edge(new, reader)?;
            }
            sources.push(new);
        }
        model.set_input_outlets(&sources)?;
        Ok(Self(model.into_compact()?.into_optimized()?.into_runnable()?))
    }

    /// Each run has a state of its own: tract's LSTM would carry one run's state into the next.
    fn run(&self, inputs: impl IntoIterator<Item = TractResult<Tensor>>) -> Result<Vec<f32>> {
        let run = || {
            let inputs = inputs.into_iter().map(|tensor| tensor.map(TValue::from)).collect::<TractResult<_>>()?;
            Ok(self.0.run(inputs)?[0].to_plain_array_view::<f32>()?.iter().copied().collect())
        };
        run().map_err(failed)
    }

    fn embed(&self, Form { row, letters }: &Form) -> Result<Vec<f32>> {
        let column = |rows: &[usize]| {
            Tensor::from_shape(&[rows.len(), 1], &rows.iter().map(|&row| row as i64).collect::<Vec<_>>())
        };
        self.run([column(&[*row]), column(letters)])
    }

    fn read(&self, vectors: &[f32], positions: usize) -> Result<Vec<f32>> {
        self.run([Tensor::from_shape(&[positions, 1, vectors.len() / positions], vectors)])
    }
}

pub(crate) struct OnnxNetwork {
    embed: Stage,
    read: Stage,
    score: Stage,
}

impl OnnxNetwork {
    /// Each stage is tried once, which gives the width of the next one's input.
    pub fn new(mut onnx: &[u8], sizes: Sizes) -> Result<Self> {
        let whole = tract_onnx::onnx().with_ignore_output_shapes(true).model_for_read(&mut onnx).map_err(failed)?;
        let cut = |inputs: &[_], output| Stage::cut(&whole, inputs, output).map_err(failed);
        let (length, one) = (TDim::from(whole.symbols.sym("positions")), TDim::from(1));
        let inputs = [("words", i64::fact([1, 1])), ("letters", i64::fact([length.clone(), one.clone()]))];
        let embed = cut(&inputs, "vectors")?;
        let vector = embed.embed(&Form::root())?;
        let read = cut(&[("vectors", f32::fact([length, one, vector.len().into()]))], "states")?;
        let state = read.read(&vector, 1)?;
        let score = cut(&[("features", f32::fact([1, FOCUS * state.len()]))], "scores")?;
        let network = Self { embed, read, score };
        // tract panics on a row past the end of a table.
        let rows =
            |table| whole.node_by_name(table).ok()?.outputs[0].fact.shape.as_concrete_finite().ok()??.first().copied();
        let tables_fit =
            rows("words.values") == Some(sizes.word_rows) && rows("letters.values") == Some(sizes.letter_rows);
        if !tables_fit || network.score([&state; FOCUS])?.len() != sizes.scores {
            return Err(Error::Network("it was not trained with this model's vocabulary".into()));
        }
        Ok(network)
    }
}

impl Network for OnnxNetwork {
    fn embed(&self, form: &Form) -> Result<Vec<f32>> {
        self.embed.embed(form)
    }

    fn read(&self, vectors: Vec<f32>, positions: usize) -> Result<Vec<f32>> {
        self.read.read(&vectors, positions)
    }

    fn score(&self, rows: [&[f32]; FOCUS]) -> Result<Vec<f32>> {
        self.score.run([Tensor::from_shape(&[1, FOCUS * rows[0].len()], &rows.concat())])
    }
}
