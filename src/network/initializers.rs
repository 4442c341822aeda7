//! Extracts the 8-bit tensors of an ONNX file that the trainer wrote.

use tract_onnx::pb::TensorProto;
use tract_onnx::prelude::Framework;

use super::weights::{Quantized, ScreenWeights, Weights};
use crate::error::{Error, Result};

pub(crate) struct Initializers(Vec<TensorProto>);

impl Initializers {
    pub fn read(mut onnx: &[u8]) -> Result<Self> {
        let model = tract_onnx::onnx().proto_model_for_read(&mut onnx);
        let model = model.map_err(|error| Error::Network(format!("{error:#}")))?;
        Ok(Self(model.graph.map(|graph| graph.initializer).unwrap_or_default()))
    }

    fn find(&self, name: &str) -> Result<&TensorProto> {
        let found = self.0.iter().find(|tensor| tensor.name == name);
        found.ok_or_else(|| Error::Network(format!("it has no tensor \"{name}\", so it is not one that can be packed")))
    }

    /// The size of the tensor's last axis.
    pub fn width(&self, name: &str) -> Result<usize> {
        Ok(self.find(&format!("{name}.values"))?.dims.last().map_or(0, |&size| size as usize))
    }

    pub fn tensor(&self, name: &str) -> Result<Quantized> {
        let scale = self.find(&format!("{name}.scale"))?.raw_data.first_chunk().copied().unwrap_or_default();
        let values = self.find(&format!("{name}.values"))?.raw_data.iter().map(|&byte| byte as i8).collect();
        Ok(Quantized { scale: f32::from_le_bytes(scale), values })
    }
}

impl Weights {
    pub fn from_onnx(tensors: &Initializers) -> Result<Self> {
        if tensors.width("lstm1.input").is_ok() {
            return Err(Error::Network("only a network of one layer can be packed".into()));
        }
        let weights = Self {
            embedding_size: tensors.width("embeddings")?,
            hidden_size: tensors.width("lstm0.recurrent")?,
            embeddings: tensors.tensor("embeddings")?,
            input: tensors.tensor("lstm0.input")?,
            recurrent: tensors.tensor("lstm0.recurrent")?,
            bias: tensors.tensor("lstm0.bias")?,
            output: tensors.tensor("output.weight")?,
            output_bias: tensors.tensor("output.bias")?,
        };
        weights.check().map_err(|_| Error::Network("its tensors do not have the shapes that can be packed".into()))?;
        Ok(weights)
    }
}

impl ScreenWeights {
    /// A network need not have a screen.
    pub fn from_onnx(tensors: &Initializers) -> Option<Self> {
        Some(Self { weights: tensors.tensor("screen.weight").ok()?, bias: tensors.tensor("screen.bias").ok()? })
    }
}
