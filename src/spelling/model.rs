//! A speller's model: its file format, and the form that is ready to run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::edits::Edits;
use super::lexicon::{Lexicon, StoredLexicon};
use super::memory::Memory;
use super::ranker::Ranker;
use super::script::Script;
use crate::container::{File, Format};
use crate::error::{Result, ensure_sound};

pub(crate) const FORMAT: Format = Format { name: "spelling", magic: *b"KVISL\0NO", version: 1 };

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredTables {
    pub alphabet: Vec<char>,
    pub lexicon: StoredLexicon,
    pub edits: Edits,
    pub memory: Memory,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredModel {
    pub language: String,
    /// The ranker was trained with a splitter's opinion of each candidate.
    pub needs_splitter: bool,
    pub tables: StoredTables,
    pub ranker: Ranker,
}

/// Everything that candidates and their features are made from.
pub(crate) struct Tables {
    pub script: Script,
    pub lexicon: Lexicon,
    pub edits: Edits,
    pub memory: Memory,
}

impl Tables {
    pub fn new(stored: StoredTables) -> Result<Self> {
        let script = Script::new(stored.alphabet)?;
        let is_letter = |code| script.is_letter(code);
        stored.edits.check(is_letter)?;
        let (lexicon, memory) = (Lexicon::new(&stored.lexicon, is_letter)?, stored.memory.unpacked(is_letter)?);
        Ok(Self { script, lexicon, edits: stored.edits, memory })
    }
}

/// The lexicon, edit costs and ranker of one language. Clones share their data.
#[derive(Clone)]
pub struct SpellingModel {
    id: String,
    needs_splitter: bool,
    pub(crate) tables: Arc<Tables>,
    pub(crate) ranker: Arc<Ranker>,
}

impl SpellingModel {
    /// Reads a model file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_file(FORMAT.open(bytes)?)
    }

    pub(crate) fn from_file(file: File<'_>) -> Result<Self> {
        let (stored, checksum): (StoredModel, _) = (file.decode()?, file.checksum);
        ensure_sound(stored.language.len() <= 64, "its language tag is too long")?;
        stored.ranker.check()?;
        Ok(Self {
            id: format!("{}-{checksum:08x}", stored.language),
            needs_splitter: stored.needs_splitter,
            tables: Arc::new(Tables::new(stored.tables)?),
            ranker: Arc::new(stored.ranker),
        })
    }

    /// True if the model was trained beside a splitter. Any splitter of the same language will do.
    pub fn needs_splitter(&self) -> bool {
        self.needs_splitter
    }

    /// Changes whenever the model does.
    pub fn id(&self) -> &str {
        &self.id
    }
}

impl std::fmt::Debug for SpellingModel {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("SpellingModel").field(&self.id).finish()
    }
}
