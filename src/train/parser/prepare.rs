//! From a treebank to a vocabulary and training arrays, and from those and a network to a model file.

use super::arrays::{Examples, frequent};
use super::{Vectors, conventions};
use crate::container::Format;
use crate::error::{Error, Result};
use crate::files::conllu::Sentence;
use crate::parser::lexicon::{Lexicon, StoredLexicon, key, plain};
use crate::parser::model::StoredVocabulary;
use crate::split::Splitter;

const VOCABULARY: Format = Format { name: "parser vocabulary", magic: *b"KVISL\0PV", version: 1 };
/// Rarer words and letters stand in for the unknown ones in training.
const MIN_WORD_COUNT: usize = 2;
const MIN_LETTER_COUNT: usize = 5;

/// What a parser is made from, apart from its treebank.
#[derive(Default)]
pub struct Recipe {
    /// The language's tag.
    pub language: String,
    /// Pretrained vectors. All their words enter the vocabulary.
    pub vectors: Vectors,
    /// Finds the heads of unknown words, as it will when the model is used.
    pub splitter: Option<Splitter>,
    /// Seeds the oracle's walks.
    pub seed: u64,
}

/// The contents of the two files that training starts from.
pub struct Prepared {
    /// For `pack`.
    pub vocabulary: Vec<u8>,
    /// For the trainer, as safetensors.
    pub arrays: Vec<u8>,
}

impl Recipe {
    /// The `validation` sentences are only reported on: they add nothing to the vocabulary or to the gradient.
    pub fn prepare(mut self, train: &[Sentence], validation: &[Sentence]) -> Result<Prepared> {
        let forms = || train.iter().flat_map(Sentence::forms);
        let letters = frequent(forms().flat_map(plain), MIN_LETTER_COUNT);
        let words = frequent(forms().map(key), MIN_WORD_COUNT).into_iter().chain(self.vectors.by_word.keys().cloned());
        let lexicon = StoredLexicon { letters, words: frequent(words, 1) };
        let dependents = train.iter().flat_map(Sentence::words).filter(|word| word.head() != Some(0));
        let relations = frequent(dependents.map(|word| word.relation().to_owned()), 1);
        if relations.is_empty() {
            return Err(Error::Corpus("no word of the treebank depends on another".into()));
        }
        let numbered = Lexicon::new(&lexicon)?;
        let examples =
            Examples { train, validation, lexicon: &numbered, relations: &relations, vectors: &self.vectors };
        let arrays = examples.to_safetensors(self.splitter.as_mut(), self.seed)?;
        let conventions = conventions::learn(train)?;
        let vocabulary = StoredVocabulary { language: self.language, lexicon, relations, conventions };
        Ok(Prepared { vocabulary: VOCABULARY.write(&vocabulary)?, arrays })
    }
}

/// A model file from a vocabulary, or the one in another model file, and the ONNX network that was trained with it.
#[cfg(feature = "onnx")]
pub fn pack(vocabulary: &[u8], onnx: &[u8]) -> Result<Vec<u8>> {
    use crate::parser::model::{FORMAT, StoredModel, Vocabulary};
    let format = if vocabulary.starts_with(&FORMAT.magic) { FORMAT } else { VOCABULARY };
    let read = || format.read::<StoredVocabulary>(vocabulary);
    let weights = crate::parser::network::Weights::from_onnx(onnx, Vocabulary::new(read()?)?.sizes())?;
    FORMAT.write(&StoredModel { vocabulary: read()?, weights })
}
