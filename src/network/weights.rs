//! The weights of the packed network: summed embeddings, one BiLSTM layer and a linear output.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::FEATURE_COUNT;
use crate::error::{Result, ensure_sound};

const MAX_SIZE: usize = 256;

/// A row-major tensor of 8-bit numbers with one scale.
#[derive(Serialize, Deserialize)]
pub(crate) struct Quantized {
    pub scale: f32,
    #[serde(serialize_with = "write_bytes", deserialize_with = "read_bytes")]
    pub values: Vec<i8>,
}

// As one run of bytes, which is read many times faster than a list of numbers.
fn write_bytes<S: Serializer>(values: &[i8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(values))
}

fn read_bytes<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Vec<i8>, D::Error> {
    serde_bytes::deserialize::<Vec<u8>, _>(deserializer).map(bytemuck::cast_vec)
}

impl Quantized {
    pub fn to_floats(&self) -> Vec<f32> {
        self.values.iter().map(|&value| f32::from(value) * self.scale).collect()
    }

    pub fn check(&self, length: usize) -> Result<()> {
        ensure_sound(self.values.len() == length, "a tensor has the wrong size")?;
        ensure_sound((0.0..=16.0).contains(&self.scale), "a tensor's scale is out of range")
    }
}

/// Laid out as ONNX's LSTM does: forward then backward, and the gates as input, output, forget, cell.
#[derive(Serialize, Deserialize)]
pub(crate) struct Weights {
    pub embedding_size: usize,
    pub hidden_size: usize,
    /// Features × embedding.
    pub embeddings: Quantized,
    /// 2 × 4 hidden × embedding.
    pub input: Quantized,
    /// 2 × 4 hidden × hidden.
    pub recurrent: Quantized,
    /// 2 × 4 hidden.
    pub bias: Quantized,
    /// 2 scores × 2 hidden.
    pub output: Quantized,
    /// 2 scores.
    pub output_bias: Quantized,
}

impl Weights {
    pub fn check(&self) -> Result<()> {
        let (embedding, hidden) = (self.embedding_size, self.hidden_size);
        let in_range = (1..=MAX_SIZE).contains(&embedding) && (1..=MAX_SIZE).contains(&hidden);
        ensure_sound(
            in_range && hidden.is_multiple_of(16),
            "its layers must be up to 256 wide, the LSTM in steps of 16",
        )?;
        self.embeddings.check(FEATURE_COUNT * embedding)?;
        self.input.check(8 * hidden * embedding)?;
        self.recurrent.check(8 * hidden * hidden)?;
        self.bias.check(8 * hidden)?;
        self.output.check(4 * hidden)?;
        self.output_bias.check(2)
    }
}

/// How many positions the screen sees: one on each side of its own.
pub(super) const SCREEN_WINDOW: usize = 3;

#[derive(Serialize, Deserialize)]
pub(crate) struct ScreenWeights {
    /// 2 scores × window × embedding.
    pub weights: Quantized,
    /// 2 scores.
    pub bias: Quantized,
}

impl ScreenWeights {
    pub fn check(&self, embedding_size: usize) -> Result<()> {
        self.weights.check(2 * SCREEN_WINDOW * embedding_size)?;
        self.bias.check(2)
    }
}
