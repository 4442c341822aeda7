//! Trains and scores the ranker that chooses headwords.

mod arrays;
mod cases;
mod examples;
mod score;
#[cfg(feature = "onnx")]
mod weights;

pub use examples::Examples;
pub use score::{TextMiss, TextScore};
#[cfg(feature = "onnx")]
pub(super) use weights::read_weights;
