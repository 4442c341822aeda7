//! A parser's model: its file format, and the form that is ready to run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lexicon::{Lexicon, StoredLexicon};
use super::network::{KernelNetwork, Network, Sizes, Weights};
use super::tokenize::Conventions;
use super::transitions::Move;
use crate::container::{File, Format};
use crate::error::{Result, ensure_sound};

pub(crate) const FORMAT: Format = Format { name: "parser", magic: *b"KVISL\0PA", version: 1 };

/// All of a model but its weights.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredVocabulary {
    pub language: String,
    pub lexicon: StoredLexicon,
    /// Without `root`, which the network never has to choose.
    pub relations: Vec<String>,
    pub conventions: Conventions,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredModel {
    pub vocabulary: StoredVocabulary,
    pub weights: Weights,
}

pub(crate) struct Vocabulary {
    pub lexicon: Lexicon,
    pub relations: Vec<Arc<str>>,
    pub conventions: Conventions,
}

impl Vocabulary {
    pub fn new(stored: StoredVocabulary) -> Result<Self> {
        ensure_sound(stored.language.len() <= 64, "its language tag is too long")?;
        ensure_sound(!stored.relations.is_empty(), "it has no relations")?;
        let relations = stored.relations.into_iter().map(Arc::from).collect();
        Ok(Self { lexicon: Lexicon::new(&stored.lexicon)?, relations, conventions: stored.conventions })
    }

    pub fn sizes(&self) -> Sizes {
        let scores = Move::ALL.len() + 2 * self.relations.len();
        Sizes { word_rows: self.lexicon.word_rows(), letter_rows: self.lexicon.letter_rows(), scores }
    }
}

/// The vocabulary and network of one language's parser. Clones share their data.
#[derive(Clone)]
pub struct Model {
    id: String,
    pub(super) vocabulary: Arc<Vocabulary>,
    pub(super) network: Arc<dyn Network>,
}

impl Model {
    /// Reads a packed model file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_file(FORMAT.open(bytes)?)
    }

    pub(crate) fn from_file(file: File<'_>) -> Result<Self> {
        let (stored, checksum): (StoredModel, _) = (file.decode()?, file.checksum);
        let id = format!("{}-{checksum:08x}", stored.vocabulary.language);
        let vocabulary = Vocabulary::new(stored.vocabulary)?;
        let network = Arc::new(KernelNetwork::new(stored.weights, vocabulary.sizes())?);
        Ok(Self { id, vocabulary: Arc::new(vocabulary), network })
    }

    /// Keeps the vocabulary, and has tract-onnx run the given ONNX network in place of the packed one.
    #[cfg(feature = "onnx")]
    pub fn with_onnx(self, onnx: &[u8]) -> Result<Self> {
        let network = Arc::new(super::network::OnnxNetwork::new(onnx, self.vocabulary.sizes())?);
        Ok(Self { id: format!("{}-onnx-{:08x}", self.id, crate::container::CRC.checksum(onnx)), network, ..self })
    }

    /// Changes whenever the model does.
    pub fn id(&self) -> &str {
        &self.id
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Model").field(&self.id).finish()
    }
}
