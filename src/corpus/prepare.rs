//! From labelled trees to the vocabulary and the training arrays, and from a trained network to the model file.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::arrays::{Arrays, MAX_TRAINING_LETTERS, choices};
use super::families::family_hashes;
use super::lexicon::Builder;
use super::row::folded;
use super::{Constituents, Forms, Frequencies, Row, Tree};
use crate::container::Format;
use crate::error::{Error, Result};
use crate::model::{FORMAT, StoredModel};
use crate::network::features_of;
use crate::text::{Alphabet, StoredAlphabet};
use crate::vocabulary::{StoredVocabulary, Vocabulary};

const VOCABULARY_FORMAT: Format = Format { name: "vocabulary", magic: *b"KVISL\0VO", version: 1 };

/// A word gets its features from a vocabulary built without its own tenth of the corpus, as a new word would.
const FOLDS: u64 = 10;
/// One family in this many is kept for validation.
const VALIDATION_ONE_IN: u64 = 40;
/// The share of words that also appear with the vocabulary that holds them.
const LISTED_SHARE: f32 = 0.12;
/// Words this common, per billion, always do, and the more often the more common they are.
const EVERYDAY_FREQUENCY: f64 = 300.0;
/// The share that also appear with a vocabulary that hardly fits, as a loan or a related language meets it.
const STRANGE_SHARE: f32 = 0.1;
/// The share whose modifier appears alone, as it does before a hyphen.
const MODIFIER_SHARE: f32 = 0.04;

#[derive(Serialize, Deserialize)]
struct VocabularyFile {
    language: String,
    vocabulary: StoredVocabulary,
}

/// How to make a model from some rows.
#[derive(Default)]
pub struct Recipe {
    /// A tag such as `is`, which starts the model's id.
    pub language: String,
    /// Ranks headwords, finds opaque compounds and weights everyday words.
    pub frequencies: Frequencies,
    /// Per billion words. A rarer compound, name or word without a class stays out of the vocabulary.
    pub min_frequency: f64,
    /// Words that must not be trained on.
    pub held_out: Forms,
    /// Foreign letters, each with the letter that it is read as.
    pub aliases: Vec<(char, char)>,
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
    /// How many examples the arrays hold.
    pub examples: usize,
}

impl Recipe {
    /// Fails if a row is a held-out word.
    pub fn prepare(&self, mut rows: Vec<Row>) -> Result<Prepared> {
        if let Some(row) = rows.iter().find(|row| self.held_out.contains(&row.word)) {
            return Err(Error::Corpus(format!("refusing to train on \"{}\", which is a held-out word", row.word)));
        } else if self.language.is_empty() || self.language.len() > 64 {
            return Err(Error::Corpus("the language tag must have 1 to 64 bytes".into()));
        }
        let letters = self.letters(&rows)?;
        let alphabet = Alphabet::new(letters.clone())?;
        rows.retain(|row| {
            let letters = alphabet.fold(&row.word);
            letters.len() <= MAX_TRAINING_LETTERS && letters.is_native(0..letters.len()) && !row.word.contains('-')
        });
        if rows.is_empty() {
            return Err(Error::Corpus("the corpus has no words to train on".into()));
        }
        let mut constituents = Constituents::default();
        constituents.add(&rows);
        rows.iter_mut().for_each(|row| constituents.bracket(&row.word, &mut row.tree));

        let Self { frequencies, min_frequency, .. } = self;
        let builder = Builder { letters: &letters, alphabet: &alphabet, frequencies, min_frequency: *min_frequency };
        let file = VocabularyFile { language: self.language.clone(), vocabulary: builder.build(rows.iter())? };
        let arrays =
            self.arrays(&Examples::new(&rows, &constituents), &builder, Vocabulary::new(file.vocabulary.clone())?)?;
        Ok(Prepared {
            vocabulary: VOCABULARY_FORMAT.write(&file)?,
            arrays: arrays.to_safetensors()?,
            examples: arrays.len(),
        })
    }

    /// The commonest letters of the corpus, or the base model's.
    fn letters(&self, rows: &[Row]) -> Result<StoredAlphabet> {
        if let Some(base) = &self.base {
            let mut alphabet = FORMAT.read::<StoredModel>(base)?.0.vocabulary.alphabet;
            alphabet.aliases.extend(&self.aliases);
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
        Ok(StoredAlphabet { letters, aliases: self.aliases.clone() })
    }

    fn arrays(&self, examples: &Examples<'_>, builder: &Builder<'_>, full: Vocabulary) -> Result<Arrays> {
        let Examples { rows, families, .. } = examples;
        let fold_of = |index: usize| families[index] / 10 % FOLDS;
        let vocabulary_of = |keep: &dyn Fn(usize) -> bool| {
            Vocabulary::new(builder.build((0..rows.len()).filter(|&index| keep(index)).map(|index| &rows[index]))?)
        };
        let mut random = fastrand::Rng::with_seed(self.seed);
        let mut arrays = Arrays::default();
        for fold in 0..FOLDS {
            let unseen = vocabulary_of(&|index| fold_of(index) != fold)?;
            let rarity = [4, 16, 64][fold as usize % 3];
            let strange =
                vocabulary_of(&|index| fold_of(index) != fold && (families[index] >> 32).is_multiple_of(rarity))?;
            for index in (0..rows.len()).filter(|&index| fold_of(index) == fold) {
                let (Row { word, tree }, weight) = (&rows[index], examples.weight(index));
                let everyday = (self.frequencies.of(word) / EVERYDAY_FREQUENCY) as f32;
                if everyday >= 1.0 {
                    examples.push(&mut arrays, &full, word, tree, 0.1 * everyday.sqrt().min(30.0));
                } else if random.f32() < LISTED_SHARE {
                    examples.push(&mut arrays, &full, word, tree, weight);
                }
                if (families[index] >> 16).is_multiple_of(VALIDATION_ONE_IN) {
                    examples.push(&mut arrays, &unseen, word, tree, 0.0);
                    continue;
                }
                examples.push(&mut arrays, &unseen, word, tree, weight);
                if random.f32() < STRANGE_SHARE {
                    examples.push(&mut arrays, &strange, word, tree, weight);
                }
                if let Some(modifier) = tree.children.first().filter(|_| random.f32() < MODIFIER_SHARE) {
                    let text = &word[modifier.span.clone()];
                    if !self.held_out.contains(text) {
                        examples.push(&mut arrays, &unseen, text, modifier, weight);
                    }
                }
            }
        }
        Ok(arrays)
    }
}

/// The corpus, with what its examples need to know of each other.
struct Examples<'a> {
    rows: &'a [Row],
    constituents: &'a Constituents,
    families: Vec<u64>,
    forms_of_lemma: FxHashMap<&'a str, f32>,
    trees_of_word: FxHashMap<&'a str, Vec<&'a Tree>>,
}

impl<'a> Examples<'a> {
    fn new(rows: &'a [Row], constituents: &'a Constituents) -> Self {
        let (mut forms_of_lemma, mut trees_of_word) = (FxHashMap::default(), FxHashMap::<_, Vec<_>>::default());
        for row in rows {
            *forms_of_lemma.entry(row.lemma()).or_default() += 1.0;
            trees_of_word.entry(&*row.word).or_default().push(&row.tree);
        }
        Self { rows, constituents, families: family_hashes(rows), forms_of_lemma, trees_of_word }
    }

    /// A lemma of ten forms is drawn about once an epoch, and one of forty forms twice.
    fn weight(&self, index: usize) -> f32 {
        1.0 / (10.0 * self.forms_of_lemma[self.rows[index].lemma()]).sqrt()
    }

    fn right_cuts(&self, word: &str, node: &Tree) -> Vec<usize> {
        let attested = self.constituents.attested_cuts(word, node);
        match node.children.len() {
            0 => vec![node.span.start],
            _ if attested.is_empty() => node.cuts().collect(),
            _ => attested,
        }
    }

    fn push(&self, arrays: &mut Arrays, vocabulary: &Vocabulary, word: &str, tree: &Tree, weight: f32) {
        let letters = vocabulary.alphabet.fold(word);
        let positions = |cuts: Vec<usize>| cuts.into_iter().map(|cut| letters.position(cut)).collect::<Vec<_>>();
        // Where the corpus gives a word several trees, any of them is right.
        let trees = self.trees_of_word.get(word).into_iter().flatten().copied().chain([tree]);
        let main_cuts = positions(trees.flat_map(|tree| self.right_cuts(word, tree)).collect());
        let right_cuts =
            |node: &Tree| positions(self.right_cuts(word, &node.mapped(&|position| letters.offset(position))));
        let choices = choices(&tree.mapped(&|offset| letters.position(offset)), &main_cuts, right_cuts);
        if letters.len() > 0 {
            arrays.push(&features_of(vocabulary, letters.codes()), &choices, weight);
        }
    }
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

/// Joins a vocabulary file and a trained ONNX network into a model file. A model file can stand for its vocabulary.
#[cfg(feature = "onnx")]
pub fn pack(vocabulary: &[u8], onnx: &[u8]) -> Result<Vec<u8>> {
    let (language, vocabulary) = if vocabulary.starts_with(&FORMAT.magic) {
        FORMAT.read(vocabulary).map(|(StoredModel { language, vocabulary, .. }, _)| (language, vocabulary))?
    } else {
        VOCABULARY_FORMAT.read(vocabulary).map(|(VocabularyFile { language, vocabulary }, _)| (language, vocabulary))?
    };
    let bytes =
        FORMAT.write(&StoredModel { language, vocabulary, weights: crate::network::Weights::from_onnx(onnx)? })?;
    crate::Model::from_bytes(&bytes)?;
    Ok(bytes)
}
