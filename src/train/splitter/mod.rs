//! Makes and measures a splitter: its vocabulary, its training arrays, its scores, and a baseline.

mod arrays;
mod examples;
pub mod headwords;
mod kvistur;
mod mend;
mod prepare;
mod respelling;
mod score;
mod vocabulary;

pub use kvistur::Kvistur;
#[cfg(feature = "onnx")]
pub use prepare::pack;
pub use prepare::{Prepared, Recipe, keep_most_frequent};
pub use score::{Prediction, Scorer};
