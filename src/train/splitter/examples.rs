//! Chooses the training examples, and the vocabulary that each one gets its features from.

use rustc_hash::FxHashMap;

use super::Recipe;
use super::arrays::{Arrays, MAX_TRAINING_LETTERS, choices};
use super::respelling::Respeller;
use super::vocabulary::Builder;
use crate::error::Result;
use crate::network::FeatureWriter;
use crate::text::Code;
use crate::train::corpus::{Constituents, Frequencies, Headword, Row, Tree, family_hashes};
use crate::vocabulary::{Lattice, Vocabulary, WordClass};

/// A word gets its features from a vocabulary built without its own tenth of the corpus, as a new word would.
const FOLDS: u64 = 10;
/// One family in this many is kept for validation.
const VALIDATION_ONE_IN: u64 = 40;
/// The share of words that also appear with the vocabulary that holds them.
const LISTED_SHARE: f32 = 0.12;
/// Words this common, per billion, always do, and the more often the more common they are.
const EVERYDAY_FREQUENCY: f64 = 300.0;
/// The least share that one reading of such a word gets, so that it stays among the alternatives.
const RAREST_READING: f64 = 0.02;
/// The share of compounds that also appear with parts hidden from the vocabulary, like a loan or a misspelling.
const STRANGE_SHARE: f32 = 0.16;
/// The share of all words that also appear respelled, so that a part is still found by the rest of its letters.
const RESPELLED_SHARE: f32 = 0.3;
/// The chance of each part of such a word to be hidden or respelled.
const DISGUISED_SHARE: f32 = 0.65;
/// The share whose modifier appears alone, as it does before a hyphen.
const MODIFIER_SHARE: f32 = 0.04;

fn fold_of(family: u64) -> u64 {
    family / 10 % FOLDS
}

/// What an example shows in place of its word.
#[derive(Default)]
struct Disguise<'a> {
    codes: Option<Vec<Code>>,
    /// Leaves that the vocabulary is not to find.
    hidden: Vec<&'a Tree>,
}

/// The corpus, with what its examples need to know of each other.
pub(super) struct Examples<'a> {
    rows: &'a [Row],
    constituents: &'a Constituents,
    families: Vec<u64>,
    forms_of_lemma: FxHashMap<&'a str, f32>,
    trees_of_word: FxHashMap<&'a str, Vec<&'a Tree>>,
    arrays: Arrays,
}

impl<'a> Examples<'a> {
    pub fn new(rows: &'a [Row], constituents: &'a Constituents) -> Self {
        let (mut forms_of_lemma, mut trees_of_word) = (FxHashMap::default(), FxHashMap::<_, Vec<_>>::default());
        for row in rows {
            *forms_of_lemma.entry(row.lemma()).or_default() += 1.0;
            trees_of_word.entry(&*row.word).or_default().push(&row.tree);
        }
        Self {
            rows,
            constituents,
            families: family_hashes(rows),
            forms_of_lemma,
            trees_of_word,
            arrays: Arrays::default(),
        }
    }

    /// One tenth of the rows, and the rest.
    pub fn first_fold(&self) -> (Vec<&'a Row>, Vec<&'a Row>) {
        let mut families = self.families.iter();
        self.rows.iter().partition(|_| families.next().is_some_and(|&family| fold_of(family) == 0))
    }

    pub fn validate_on(&mut self, vocabulary: &Vocabulary, Row { word, tree }: &Row) {
        self.push(vocabulary, word, tree, 0.0);
    }

    /// `full` is the vocabulary of all the rows.
    pub fn into_arrays(mut self, recipe: &Recipe, builder: &Builder<'_>, full: &Vocabulary) -> Result<Arrays> {
        let mut random = fastrand::Rng::with_seed(recipe.seed);
        let rows: Vec<_> = self.rows.iter().zip(self.families.clone()).collect();
        let lemma_frequencies = self.lemma_frequencies(&recipe.frequencies);
        let respeller = Respeller::new(&full.alphabet, &builder.letters.letters);
        for fold in 0..FOLDS {
            let (inside, outside): (Vec<_>, Vec<(&Row, u64)>) =
                rows.iter().partition(|(_, family)| fold_of(*family) == fold);
            let (vocabulary, grammar) = builder.build(outside.iter().map(|&(row, _)| row))?;
            let unseen = Vocabulary::new(vocabulary, grammar)?;
            for (row, family) in inside {
                let Row { word, tree } = row;
                // A lemma of ten forms is drawn about once an epoch, and one of forty forms twice.
                let weight = 1.0 / (10.0 * self.forms_of_lemma[row.lemma()]).sqrt();
                let everyday = (recipe.frequencies.of(word) / EVERYDAY_FREQUENCY) as f32;
                if everyday >= 1.0 {
                    let share = self.share_of_word(tree, word, &lemma_frequencies);
                    self.push_with(full, word, tree, 0.1 * everyday.sqrt().min(30.0) * share, &[], Disguise::default());
                } else if random.f32() < LISTED_SHARE {
                    self.push(full, word, tree, weight);
                }
                if recipe.validation.is_empty() && (family >> 16).is_multiple_of(VALIDATION_ONE_IN) {
                    self.push(&unseen, word, tree, 0.0);
                    continue;
                }
                if random.f32() < RESPELLED_SHARE {
                    let letters = full.alphabet.fold(word);
                    let mut codes = letters.codes().to_vec();
                    for leaf in disguised_leaves(tree, &mut random) {
                        let part = letters.position(leaf.span.start)..letters.position(leaf.span.end);
                        respeller.respell(&mut codes[part], &mut random);
                    }
                    if !full.has_form(&codes) {
                        let disguise = Disguise { codes: Some(codes), hidden: Vec::new() };
                        self.push_with(&unseen, word, tree, weight, &[], disguise);
                    }
                }
                let Some(modifier) = tree.children.first() else {
                    self.push(&unseen, word, tree, weight * recipe.base_word_weight);
                    continue;
                };
                self.push(&unseen, word, tree, weight);
                if random.f32() < STRANGE_SHARE {
                    let hidden = disguised_leaves(tree, &mut random);
                    self.push_with(&unseen, word, tree, weight, &[], Disguise { codes: None, hidden });
                }
                if recipe.joined_share > 0.0
                    && random.f32() < recipe.joined_share
                    && let Some(Row { word, tree }) = random.choice(&outside).and_then(|(other, _)| joined(other, row))
                    && !recipe.held_out.contains(&word)
                {
                    self.push(&unseen, &word, &tree, weight);
                }
                if random.f32() < MODIFIER_SHARE && !recipe.held_out.contains(&word[modifier.span.clone()]) {
                    self.push(&unseen, &word[modifier.span.clone()], modifier, weight);
                }
            }
        }
        Ok(self.arrays)
    }

    /// How common each lemma is, by the forms that it shares with no other.
    fn lemma_frequencies(&self, frequencies: &Frequencies) -> FxHashMap<&'a Option<Headword>, f64> {
        let mut totals = FxHashMap::default();
        for Row { word, tree } in self.rows {
            let is_own = self.trees_of_word[&**word].iter().all(|other| other.headword == tree.headword);
            *totals.entry(&tree.headword).or_insert(1.0) += if is_own { frequencies.of(word) } else { 0.0 };
        }
        totals
    }

    /// The share of an everyday word's occurrences that have this tree: `formaður` is nearly always the noun.
    fn share_of_word(&self, tree: &Tree, word: &str, lemmas: &FxHashMap<&Option<Headword>, f64>) -> f32 {
        let total: f64 = self.trees_of_word[word].iter().map(|other| lemmas[&other.headword]).sum();
        (lemmas[&tree.headword] / total).max(RAREST_READING) as f32
    }

    fn right_cuts(&self, word: &str, node: &Tree) -> Vec<usize> {
        let attested = self.constituents.attested_cuts(word, node);
        match node.children.len() {
            0 => vec![node.span.start],
            _ if attested.is_empty() => node.cuts().collect(),
            _ => attested,
        }
    }

    /// Where the corpus gives a word several trees, any of them is right.
    fn push(&mut self, vocabulary: &Vocabulary, word: &str, tree: &Tree, weight: f32) {
        let other_trees = self.trees_of_word.get(word).cloned().unwrap_or_default();
        self.push_with(vocabulary, word, tree, weight, &other_trees, Disguise::default());
    }

    fn push_with(
        &mut self,
        vocabulary: &Vocabulary,
        word: &str,
        tree: &Tree,
        weight: f32,
        other_trees: &[&Tree],
        disguise: Disguise<'_>,
    ) {
        let letters = vocabulary.alphabet.fold(word);
        let positions = |cuts: Vec<usize>| cuts.into_iter().map(|cut| letters.position(cut)).collect::<Vec<_>>();
        let trees = other_trees.iter().copied().chain([tree]);
        let main_cuts = positions(trees.flat_map(|tree| self.right_cuts(word, tree)).collect());
        let right_cuts =
            |node: &Tree| positions(self.right_cuts(word, &node.mapped(&|position| letters.offset(position))));
        let choices = choices(&tree.mapped(&|offset| letters.position(offset)), &main_cuts, right_cuts);
        let (codes, mut lattice) = (disguise.codes.as_deref().unwrap_or(letters.codes()), Lattice::default());
        vocabulary.search(codes, &mut lattice);
        for leaf in disguise.hidden {
            let (start, end) = (letters.position(leaf.span.start), letters.position(leaf.span.end));
            lattice.matches.retain(|found| found.span().start > start || found.span().end * 2 <= start + end);
        }
        if letters.len() > 0 {
            self.arrays.push(FeatureWriter::default().write(codes, &lattice), &choices, weight);
        }
    }
}

fn disguised_leaves<'a>(tree: &'a Tree, random: &mut fastrand::Rng) -> Vec<&'a Tree> {
    tree.leaves().filter(|_| random.f32() < DISGUISED_SHARE).collect()
}

/// An invented long compound: the modifier of `first`, or `first` itself if it is a simple noun, before `second`.
///
/// The vocabulary lacks `second`, and a long word without a known compound in it mostly branches to the left.
fn joined(first: &Row, second: &Row) -> Option<Row> {
    let is_noun = first.tree.headword.as_ref().is_some_and(|headword| headword.class == Some(WordClass::Noun));
    let simple_noun = (is_noun && first.lemma().to_lowercase() == first.word).then_some(&first.tree);
    let modifier = first.tree.children.first().or(simple_noun)?.clone();
    let word = format!("{}{}", &first.word[modifier.span.clone()], second.word);
    let mut rest = second.tree.mapped(&|offset| modifier.span.end + offset).children;
    let head = if modifier.children.is_empty() { rest.pop()? } else { Tree::over(std::mem::take(&mut rest)) };
    let tree = Tree::over(vec![Tree::over([vec![modifier], rest].concat()), head]);
    (word.len() <= MAX_TRAINING_LETTERS).then_some(Row { word, tree })
}
