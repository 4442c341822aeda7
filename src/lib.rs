//! Splits compound words into their constituent trees, with a headword for every part.
//!
//! ```
//! # #[cfg(feature = "is")] {
//! let mut splitter = kvisl::Splitter::new(kvisl::Model::icelandic()?);
//! let tree = splitter.split("raforkuþörf")?;
//! assert_eq!(tree.to_string(), "[[raf orku] þörf]");
//! assert_eq!(tree.leaves()[1].lemma, "orka");
//! # }
//! # Ok::<(), kvisl::Error>(())
//! ```
//!
//! Offsets count bytes of the borrowed input.

#![warn(missing_docs)]

mod container;
#[cfg(feature = "corpus")]
pub mod corpus;
mod error;
mod model;
pub mod network;
#[cfg(feature = "parser")]
pub mod parser;
#[cfg(feature = "spelling")]
pub mod spelling;
mod split;
mod text;
mod vocabulary;
#[cfg(feature = "wasm")]
mod wasm;

pub use error::{Error, Result};
pub use model::Model;
pub use split::{Alternative, Lemma, MAX_ALTERNATIVES, Part, Splitter, Token};
pub use text::{MAX_TEXT_CHARS, MAX_WORD_CHARS};
pub use vocabulary::{Kind, WordClass};
