//! The network that scores the boundaries of a word: its input, the two ways to run it, and the screen before it.

mod activations;
mod embeddings;
mod features;
#[cfg(all(feature = "onnx", feature = "corpus"))]
pub(crate) mod initializers;
mod kernels;
pub(crate) mod lstm;
pub(crate) mod matrix;
#[cfg(feature = "onnx")]
pub(crate) mod onnx;
mod screen;
pub(crate) mod traits;
pub(crate) mod weights;

pub use features::{FEATURE_COUNT, Features, SLOTS};
pub(crate) use features::{FeatureWriter, features_of};
pub(crate) use kernels::KernelNetwork;
#[cfg(feature = "onnx")]
pub(crate) use onnx::OnnxNetwork;
pub(crate) use screen::Screen;
pub(crate) use traits::{StoredTraits, TraitWeights};
pub(crate) use weights::{ScreenWeights, Weights};

use crate::error::Result;

/// The logits for a cut just before one letter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// That the whole word's main split is here. At the first letter: that the word has none.
    pub main: f32,
    /// That a part which holds this position splits here. Having no split scores 0.
    pub inner: f32,
}

/// Memory that a network may keep between words, so as not to allocate.
#[derive(Clone, Default)]
pub struct Scratch {
    blocks: Vec<matrix::Block>,
    sums: Vec<embeddings::Lanes>,
}

/// Gives each letter of a word its [`Score`].
pub trait Network: Send + Sync {
    /// Fills `scores`, which is as long as `letters` and not empty.
    fn score(&self, letters: &[Features], scores: &mut [Score], scratch: &mut Scratch) -> Result<()>;

    /// True if the network finds only the main split, and so must run again on each part.
    fn is_recursive(&self) -> bool {
        false
    }
}
