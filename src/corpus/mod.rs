//! Everything that makes and measures a model: corpus files, importers, training arrays, scoring and a baseline.

mod arrays;
mod bracket;
mod examples;
mod families;
pub mod files;
mod frequencies;
pub mod german;
mod kvistur;
mod lexicon;
pub mod loka_ord;
mod prepare;
mod row;
mod score;
pub mod spelling;
mod tree;
pub mod treebank;

pub use bracket::Constituents;
pub use frequencies::Frequencies;
pub use kvistur::Kvistur;
#[cfg(feature = "onnx")]
pub use prepare::pack;
pub use prepare::{Prepared, Recipe, keep_most_frequent};
pub use row::{Forms, Row, read_rows, write_rows};
pub use score::{Measure, Prediction, Scorer};
pub use tree::{Headword, Tree};
