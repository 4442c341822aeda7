//! The vocabulary as the model file holds it: sorted stems in columns, which compress well.

use serde::{Deserialize, Serialize};

use super::paradigms::StoredParadigms;
use super::strings::StoredStrings;
use super::{Guess, Shape};
use crate::error::{Error, Result};
use crate::text::{Code, StoredAlphabet};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct StoredVocabulary {
    pub alphabet: StoredAlphabet,
    pub paradigms: StoredParadigms,
    pub entries: StoredEntries,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct StoredEntries {
    /// Commonest first.
    #[serde(deserialize_with = "crate::blocks::apart")]
    pub shapes: Vec<Shape>,
    pub stems: StoredStrings,
    /// For each stem, an index into `shapes`.
    #[serde(deserialize_with = "crate::blocks::apart")]
    pub shape_indices: Vec<u16>,
    /// For each stem, its [`super::Usage`].
    #[serde(with = "serde_bytes")]
    pub usages: Vec<u8>,
    #[serde(deserialize_with = "crate::blocks::apart")]
    pub guesses: Vec<Guess>,
    /// The commonest ways from a modifier to its headword, commonest first.
    pub joins: Vec<Guess>,
}

/// Format 1 has its endings in another order, and no tags.
#[derive(Deserialize)]
pub(crate) struct FirstVocabulary {
    alphabet: StoredAlphabet,
    /// Commonest first.
    endings: Vec<Vec<Code>>,
    /// Sets of indices into `endings`, each stored as its distance from the one before.
    paradigms: Vec<Vec<u16>>,
    entries: StoredEntries,
}

impl FirstVocabulary {
    pub fn migrate(self) -> Result<StoredVocabulary> {
        let forms = |steps: &Vec<u16>| {
            let mut index = 0usize;
            let form = |&step: &u16| {
                index = index.saturating_add(step.into());
                Some((&self.endings.get(index)?[..], 0))
            };
            steps.iter().map(form).collect::<Option<Vec<_>>>()
        };
        let paradigms: Option<Vec<_>> = self.paradigms.iter().map(forms).collect();
        let paradigms =
            StoredParadigms::new(&paradigms.ok_or(Error::DamagedModel("an ending is missing"))?, &self.endings);
        Ok(StoredVocabulary { alphabet: self.alphabet, paradigms, entries: self.entries })
    }
}
