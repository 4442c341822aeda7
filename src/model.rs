//! A splitter's model: its file format, and the form that is ready to run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::container::Format;
use crate::error::{Result, ensure_sound};
use crate::network::{KernelNetwork, Network, StoredTraits, TraitWeights, Weights};
use crate::text::WordRules;
use crate::vocabulary::{StoredGrammar, StoredVocabulary, Vocabulary};

pub(crate) const FORMAT: Format = Format { name: "splitter", magic: *b"KVISL\0SP", version: 2 };

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredModel {
    pub language: String,
    pub vocabulary: StoredVocabulary,
    pub weights: Weights,
    pub grammar: StoredGrammar,
    pub ranker: StoredTraits,
}

impl StoredModel {
    /// Also returns the file's checksum.
    pub fn read(bytes: &[u8]) -> Result<(Self, u32)> {
        let file = FORMAT.open(bytes)?;
        let stored = if file.version == 1 {
            let (language, vocabulary, weights) = file.decode()?;
            Self { language, vocabulary, weights, grammar: StoredGrammar::default(), ranker: StoredTraits::default() }
        } else {
            file.decode()?
        };
        Ok((stored, file.checksum))
    }
}

/// The vocabulary, network and ranker of one language. Clones share their data.
#[derive(Clone)]
pub struct Model {
    id: String,
    pub(crate) vocabulary: Arc<Vocabulary>,
    pub(crate) network: Arc<dyn Network>,
    pub(crate) ranker: Arc<TraitWeights>,
}

impl Model {
    /// Reads a packed model file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let (stored, checksum) = StoredModel::read(bytes)?;
        ensure_sound(stored.language.len() <= 64, "its language tag is too long")?;
        let mut vocabulary = Vocabulary::new(stored.vocabulary, stored.grammar)?;
        vocabulary.alphabet.rules = WordRules::of(&stored.language);
        Ok(Self {
            id: format!("{}-{checksum:08x}", stored.language),
            vocabulary: Arc::new(vocabulary),
            ranker: Arc::new(TraitWeights::new(&stored.ranker)?),
            network: Arc::new(KernelNetwork::new(&stored.weights)?),
        })
    }

    /// Keeps the vocabulary, and has tract-onnx run the given ONNX network in place of the packed one.
    #[cfg(feature = "onnx")]
    pub fn with_onnx(self, onnx: &[u8]) -> Result<Self> {
        let id = format!("{}-onnx-{:08x}", self.id, crc32fast::hash(onnx));
        Ok(Self { id, network: Arc::new(crate::network::OnnxNetwork::new(onnx)?), ..self })
    }

    /// Keeps the vocabulary, and takes the scores from a back end of your own.
    pub fn with_network(self, network: Arc<dyn Network>) -> Self {
        Self { id: format!("{}-custom", self.id), network, ..self }
    }

    /// The network that this model runs.
    pub fn network(&self) -> &dyn Network {
        &*self.network
    }

    /// The network's input for a word: one row a letter.
    pub fn features(&self, word: &str) -> Vec<crate::network::Features> {
        crate::network::features_of(&self.vocabulary, self.vocabulary.alphabet.fold(word).codes())
    }

    pub(crate) fn rules(&self) -> &'static WordRules {
        self.vocabulary.alphabet.rules
    }

    /// Changes whenever the model does. A saved search index goes by [`crate::Splitter::id`].
    pub fn id(&self) -> &str {
        &self.id
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Model").field(&self.id).finish()
    }
}
