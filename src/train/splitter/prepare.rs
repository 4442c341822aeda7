//! From labelled trees to the vocabulary and the training arrays, and from a trained network to the model file.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::arrays::MAX_TRAINING_LETTERS;
use super::examples::Examples;
use super::mend::misread;
use super::vocabulary::{Builder, Inflections, attested_headwords};
use crate::container::Format;
use crate::error::{Error, Result};
use crate::model::{FORMAT, Model, StoredModel};
#[cfg(feature = "onnx")]
use crate::network::{ScreenWeights, Weights, initializers::Initializers};
use crate::text::{Alphabet, StoredAlphabet};
use crate::train::corpus::folded;
use crate::train::corpus::{Constituents, Forms, Frequencies, Headword, Lexicon, Row, TextToken};
use crate::vocabulary::{StoredGrammar, StoredVocabulary, Vocabulary};

const VOCABULARY_FORMAT: Format = Format { name: "vocabulary", magic: *b"KVISL\0VO", version: 2 };

#[derive(Serialize, Deserialize)]
struct VocabularyFile {
    language: String,
    vocabulary: StoredVocabulary,
    grammar: StoredGrammar,
}

/// How to make a model from some rows.
pub struct Recipe {
    /// A tag such as `is`, which starts the model's id.
    pub language: String,
    /// Gives the forms their grammar, and the corpus's words their other forms.
    pub lexicon: Lexicon,
    /// Running text, whose headwords are added where the lexicon follows another convention.
    pub text: Vec<Vec<TextToken>>,
    /// The headwords of compounds whose parts say nothing of their meaning.
    pub opaque: Forms,
    /// Ranks headwords and weights everyday words.
    pub frequencies: Frequencies,
    /// Per billion words. A rarer compound, name or word without a class stays out of the vocabulary.
    pub min_frequency: f64,
    /// How much more a base word counts than a compound: cutting a simple word is the worse mistake.
    pub base_word_weight: f32,
    /// The share of compounds that also appear behind another's modifier, for a corpus with few long words.
    pub joined_share: f32,
    /// Words that must not be trained on.
    pub held_out: Forms,
    /// Words to validate on. Without any, one family in 40 is kept out of training for that.
    pub validation: Vec<Row>,
    /// Foreign letters, each with the letter that it is read as.
    pub aliases: Vec<(char, char)>,
    /// Pairs of letters, each with the letter that people type it for.
    pub digraphs: Vec<([char; 2], char)>,
    /// A model file whose letters keep their numbers, so that its network can be trained further.
    pub base: Option<Vec<u8>>,
    /// Seeds the choice of examples.
    pub seed: u64,
}

/// The files that training starts from.
pub struct Prepared {
    /// For [`pack`].
    pub vocabulary: Vec<u8>,
    /// For the trainer, in the safetensors format.
    pub arrays: Vec<u8>,
    /// A tenth of the corpus, and a vocabulary of the rest, on which the ranker of headwords meets new words.
    pub unseen: (Vec<Row>, Vec<u8>),
    /// How many examples the arrays hold.
    pub examples: usize,
}

impl Recipe {
    /// A recipe that needs nothing but the trees.
    pub fn new(language: &str) -> Self {
        let (frequencies, held_out, aliases, digraphs) = Default::default();
        let language = language.into();
        Self {
            language,
            lexicon: Lexicon::default(),
            text: Vec::new(),
            opaque: Forms::default(),
            frequencies,
            min_frequency: 0.0,
            base_word_weight: 1.0,
            joined_share: 0.0,
            held_out,
            validation: Vec::new(),
            aliases,
            digraphs,
            base: None,
            seed: 1,
        }
    }

    /// Fails if a row is a held-out word.
    pub fn prepare(&self, mut rows: Vec<Row>) -> Result<Prepared> {
        let (letters, constituents) = self.clean(&mut rows)?;
        self.with_builder(&letters, &rows, &Forms::default(), |builder| {
            let file = self.file_of(builder, rows.iter())?;
            let full = Vocabulary::new(file.vocabulary.clone(), file.grammar.clone())?;
            let mut examples = Examples::new(&rows, &constituents);
            let (fold, rest) = examples.first_fold();
            let without_fold = VOCABULARY_FORMAT.write(&self.file_of(builder, rest.into_iter())?)?;
            let validation = self.validation.iter().filter(|row| is_usable(builder.alphabet, row));
            validation.for_each(|row| examples.validate_on(&full, row));
            let arrays = examples.into_arrays(self, builder, &full)?;
            Ok(Prepared {
                vocabulary: VOCABULARY_FORMAT.write(&file)?,
                arrays: arrays.to_safetensors()?,
                unseen: (fold.into_iter().cloned().collect(), without_fold),
                examples: arrays.len(),
            })
        })
    }

    /// The vocabulary again, now also with the words down to `min_frequency` that the trained `model` gets wrong.
    pub fn mend(&self, mut rows: Vec<Row>, model: Model, min_frequency: f64) -> Result<Vec<u8>> {
        let (letters, _) = self.clean(&mut rows)?;
        let needed = misread(model, rows.iter().filter(|row| self.frequencies.of(&row.word) >= min_frequency))?;
        self.with_builder(&letters, &rows, &needed, |builder| {
            VOCABULARY_FORMAT.write(&self.file_of(builder, rows.iter())?)
        })
    }

    /// Drops the rows that cannot be trained on, and brackets the rest.
    fn clean(&self, rows: &mut Vec<Row>) -> Result<(StoredAlphabet, Constituents)> {
        if let Some(row) = rows.iter().find(|row| self.held_out.contains(&row.word)) {
            return Err(Error::Corpus(format!("refusing to train on \"{}\", which is a held-out word", row.word)));
        } else if self.language.is_empty() || self.language.len() > 64 {
            return Err(Error::Corpus("the language tag must have 1 to 64 bytes".into()));
        }
        let letters = self.letters(rows)?;
        let alphabet = Alphabet::new(letters.clone())?;
        rows.retain(|row| is_usable(&alphabet, row));
        if rows.is_empty() {
            return Err(Error::Corpus("the corpus has no words to train on".into()));
        }
        let mut constituents = Constituents::default();
        constituents.add(rows);
        rows.iter_mut().for_each(|row| constituents.bracket(&row.word, &mut row.tree));
        Ok((letters, constituents))
    }

    fn with_builder<T>(
        &self,
        letters: &StoredAlphabet,
        rows: &[Row],
        needed: &Forms,
        build: impl FnOnce(&Builder<'_>) -> Result<T>,
    ) -> Result<T> {
        build(&Builder {
            letters,
            alphabet: &Alphabet::new(letters.clone())?,
            frequencies: &self.frequencies,
            inflections: &Inflections::new(&self.lexicon),
            treeless: &self.treeless(rows),
            attested: &attested_headwords(&self.text),
            opaque: &self.opaque,
            held_out: &self.held_out,
            min_frequency: self.min_frequency,
            needed,
        })
    }

    fn file_of<'r>(&self, builder: &Builder<'_>, rows: impl Iterator<Item = &'r Row>) -> Result<VocabularyFile> {
        let (vocabulary, grammar) = builder.build(rows)?;
        Ok(VocabularyFile { language: self.language.clone(), vocabulary, grammar })
    }

    /// The lexicon's headwords that no row has, but for those with a held-out form.
    fn treeless(&self, rows: &[Row]) -> Vec<Headword> {
        let with_tree: FxHashSet<_> = rows.iter().map(Row::lemma).collect();
        let treeless = self.lexicon.0.iter().filter(|(headword, forms)| {
            !with_tree.contains(&*headword.lemma) && !forms.keys().any(|form| self.held_out.contains(form))
        });
        treeless.map(|(headword, _)| headword.clone()).collect()
    }

    /// The commonest letters of the corpus, or the base model's.
    fn letters(&self, rows: &[Row]) -> Result<StoredAlphabet> {
        if let Some(base) = &self.base {
            let mut alphabet = StoredModel::read(&FORMAT.open(base)?)?.vocabulary.alphabet;
            alphabet.aliases.extend(&self.aliases);
            alphabet.digraphs.extend(&self.digraphs);
            return Ok(alphabet);
        }
        let mut counts = FxHashMap::<char, usize>::default();
        for row in rows {
            folded(&row.word)
                .chars()
                .filter(|letter| letter.is_alphabetic())
                .for_each(|letter| *counts.entry(letter).or_default() += 1);
        }
        counts.retain(|letter, count| {
            *count > rows.len() / 20_000 && !self.aliases.iter().any(|alias| alias.0 == *letter)
        });
        let mut letters: Vec<_> = counts.keys().copied().collect();
        letters.sort_by_key(|letter| (std::cmp::Reverse(counts[letter]), *letter));
        letters.truncate(Alphabet::MAX_LETTERS);
        letters.sort_unstable();
        Ok(StoredAlphabet { letters, aliases: self.aliases.clone(), digraphs: self.digraphs.clone() })
    }
}

fn is_usable(alphabet: &Alphabet, row: &Row) -> bool {
    let letters = alphabet.fold(&row.word);
    letters.len() <= MAX_TRAINING_LETTERS && letters.is_native(0..letters.len()) && !row.word.contains('-')
}

/// Keeps the rows of the `count` most frequent words, for a learning curve.
pub fn keep_most_frequent(rows: &mut Vec<Row>, frequencies: &Frequencies, count: usize) {
    let mut words: Vec<_> = rows.iter().map(|row| (frequencies.of(&row.word), row.word.clone())).collect();
    words.sort_by(|one, other| {
        other.0.total_cmp(&one.0).then_with(|| FxBuildHasher.hash_one(&one.1).cmp(&FxBuildHasher.hash_one(&other.1)))
    });
    words.dedup();
    let kept: FxHashSet<_> = words.into_iter().take(count).map(|(_, word)| word).collect();
    rows.retain(|row| kept.contains(&row.word));
}

/// Joins a vocabulary file, a trained ONNX network and the ranker's trained weights into a model file.
///
/// A model file can stand for its vocabulary and its ranker. Without a ranker, headwords go by their prior alone.
#[cfg(feature = "onnx")]
pub fn pack(vocabulary: &[u8], onnx: &[u8], ranker: Option<&[u8]>) -> Result<Vec<u8>> {
    let tensors = Initializers::read(onnx)?;
    let (weights, screen) = (Weights::from_onnx(&tensors)?, ScreenWeights::from_onnx(&tensors));
    let mut stored = if vocabulary.starts_with(&FORMAT.magic) {
        StoredModel { weights, screen, ..StoredModel::read(&FORMAT.open(vocabulary)?)? }
    } else {
        let VocabularyFile { language, vocabulary, grammar } = VOCABULARY_FORMAT.read(vocabulary)?;
        StoredModel { language, vocabulary, weights, screen, grammar, ranker: Default::default() }
    };
    if let Some(ranker) = ranker {
        stored.ranker = super::headwords::read_weights(ranker)?;
    }
    let bytes = FORMAT.write(&stored)?;
    Model::from_bytes(&bytes)?;
    Ok(bytes)
}
