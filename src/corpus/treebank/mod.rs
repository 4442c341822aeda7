//! Everything that makes and measures a parser: CoNLL-U files, the oracle, training arrays, injected errors and scores.

mod arrays;
mod conllu;
mod conventions;
mod noise;
mod oracle;
mod prepare;
mod score;
mod sentence;
mod vectors;

pub use conllu::{for_each_sentence, read_treebank};
pub use noise::Misspellings;
#[cfg(feature = "onnx")]
pub use prepare::pack;
pub use prepare::{Prepared, Recipe};
pub use score::{Estimate, Tallies};
pub use sentence::{Entry, Sentence};
pub use vectors::Vectors;
