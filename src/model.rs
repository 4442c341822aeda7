//! A splitter's model: its file format, and the form that is ready to run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::container::{File, Format};
use crate::error::{Result, ensure_sound};
use crate::network::{KernelNetwork, Network, Screen, ScreenWeights, StoredTraits, TraitWeights, Weights};
use crate::text::WordRules;
use crate::vocabulary::{FirstVocabulary, StoredGrammar, StoredVocabulary, Vocabulary};

pub(crate) const FORMAT: Format = Format { name: "splitter", magic: *b"KVISL\0SP", version: 2 };

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredModel {
    pub language: String,
    pub vocabulary: StoredVocabulary,
    pub weights: Weights,
    pub screen: Option<ScreenWeights>,
    pub grammar: StoredGrammar,
    pub ranker: StoredTraits,
}

impl StoredModel {
    pub fn read(file: &File<'_>) -> Result<Self> {
        Ok(if file.version == 1 {
            let (language, vocabulary, weights): (_, FirstVocabulary, _) = file.decode()?;
            let (screen, grammar, ranker) = Default::default();
            Self { language, vocabulary: vocabulary.migrate()?, weights, screen, grammar, ranker }
        } else {
            file.decode()?
        })
    }
}

/// The vocabulary, network and ranker of one language. Clones share their data.
#[derive(Clone)]
pub struct Model {
    id: String,
    pub(crate) vocabulary: Arc<Vocabulary>,
    pub(crate) screen: Option<Arc<Screen>>,
    pub(crate) network: Arc<dyn Network>,
    pub(crate) ranker: Arc<TraitWeights>,
    /// False for a file of format 1, which keeps the splits that its network alone gave.
    pub(crate) trusts_vocabulary: bool,
}

impl Model {
    /// Reads a packed model file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_file(FORMAT.open(bytes)?)
    }

    pub(crate) fn from_file(file: File<'_>) -> Result<Self> {
        let (stored, checksum) = (StoredModel::read(&file)?, file.checksum);
        ensure_sound(stored.language.len() <= 64, "its language tag is too long")?;
        let mut vocabulary = Vocabulary::new(stored.vocabulary, stored.grammar)?;
        vocabulary.alphabet.rules = WordRules::of(&stored.language);
        let network = KernelNetwork::new(&stored.weights)?;
        Ok(Self {
            id: format!("{}-{checksum:08x}", stored.language),
            vocabulary: Arc::new(vocabulary),
            ranker: Arc::new(TraitWeights::new(&stored.ranker)?),
            screen: stored.screen.map(|screen| Screen::new(&screen, &network).map(Arc::new)).transpose()?,
            network: Arc::new(network),
            trusts_vocabulary: file.version > 1,
        })
    }

    /// Keeps the vocabulary, and has tract-onnx run the given ONNX network on every word, in place of the packed one.
    #[cfg(feature = "onnx")]
    pub fn with_onnx(self, onnx: &[u8]) -> Result<Self> {
        let id = format!("{}-onnx-{:08x}", self.id, crate::container::CRC.checksum(onnx));
        Ok(Self { id, screen: None, network: Arc::new(crate::network::OnnxNetwork::new(onnx)?), ..self })
    }

    /// Keeps the vocabulary, and takes the scores from a back end of your own.
    pub fn with_network(self, network: Arc<dyn Network>) -> Self {
        Self { id: format!("{}-custom", self.id), screen: None, network, ..self }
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
