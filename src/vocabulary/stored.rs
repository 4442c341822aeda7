//! The vocabulary as the model file holds it: sorted stems in columns, which compress well.

use serde::{Deserialize, Serialize};

use super::{Guess, Shape};
use crate::text::{Code, StoredAlphabet};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct StoredVocabulary {
    pub alphabet: StoredAlphabet,
    /// Commonest first.
    pub endings: Vec<Vec<Code>>,
    /// Sets of indices into `endings`, ascending, each stored as its distance from the one before.
    pub paradigms: Vec<Vec<u16>>,
    /// Commonest first.
    pub shapes: Vec<Shape>,
    /// For each entry, how many letters its stem shares with the one before.
    #[serde(with = "serde_bytes")]
    pub shared: Vec<u8>,
    /// For each entry, the rest of its stem and a zero.
    #[serde(with = "serde_bytes")]
    pub letters: Vec<Code>,
    /// For each entry, an index into `shapes`.
    pub shape_indices: Vec<u16>,
    /// For each entry, its [`super::Usage`].
    #[serde(with = "serde_bytes")]
    pub usages: Vec<u8>,
    pub guesses: Vec<Guess>,
    /// The commonest ways from a modifier to its headword, commonest first.
    pub joins: Vec<Guess>,
}
