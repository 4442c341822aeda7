//! Splits compound words into their constituent trees, with a headword for every part.
//!
//! ```
//! # #[cfg(feature = "all-models")] {
//! let mut splitter = kvisl::Splitter::new(kvisl::Model::builtin("is")?);
//! let tree = splitter.split("raforkuþörf")?;
//! assert_eq!(tree.to_string(), "[[raf orku] þörf]");
//! assert_eq!(tree.leaves()[1].lemma, "orka");
//! # }
//! # Ok::<(), kvisl::Error>(())
//! ```
//!
//! Offsets count bytes of the borrowed input.

#![warn(missing_docs)]

// Each module imports only those that tests/layers.rs lists before it.
mod blocks;
mod builtin;
mod container;
mod error;
#[cfg(feature = "corpus")]
pub mod files;
mod front_coding;
mod limits;
mod model;
pub mod network;
#[cfg(feature = "parser")]
pub mod parser;
mod search;
mod sort;
#[cfg(feature = "spelling")]
pub mod spelling;
mod split;
mod text;
#[cfg(feature = "corpus")]
pub mod train;
mod trie;
#[cfg(feature = "wasm-view")]
mod view;
mod vocabulary;
#[cfg(feature = "wasm")]
mod wasm;

pub use builtin::{Builtin, ModelKind};
pub use error::{Error, Result};
pub use limits::MAX_TEXT_CHARS;
pub use model::Model;
pub use search::{Closeness, QueryWord, TermGroup, Token, Way};
pub use split::{Alternative, Lemma, MAX_ALTERNATIVES, Part, Splitter};
pub use text::{MAX_WORD_CHARS, Markup};
pub use vocabulary::{Kind, WordClass};
