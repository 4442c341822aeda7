//! Makes trees for a language that has a lexicon but no gold splits. docs/labeller.md gives the method.

mod affixes;
mod case;
mod inventory;
mod joins;
mod joints;
mod judge;
mod letters;
mod patterns;
mod recurrence;
mod spellings;
mod trees;
mod verdict;

use self::affixes::Prefixes;
use self::case::Case;
use self::inventory::{Inventory, Word};
use self::joints::Joints;
use self::judge::Judge;
use self::letters::LetterModel;
pub use self::patterns::Patterns;
use self::recurrence::Recurrence;
use self::spellings::Spellings;
use self::trees::Trees;
use self::verdict::{Structure, Verdict};
use super::corpus::{Forms, Frequencies, Headword, Lexicon, Row};

/// Each round judges every word by the cuts of the one before.
const ROUNDS: usize = 3;

/// What the labels are made from.
#[derive(Default)]
pub struct Labeller {
    /// The listed words.
    pub lexicon: Lexicon,
    /// How common the words are.
    pub frequencies: Frequencies,
    /// Per billion words. A word of the frequencies that the lexicon lacks is labelled if it is this common.
    pub min_frequency: f64,
    /// Prefixes and particles, which are no parts.
    pub prefixes: Vec<String>,
    /// Suffixes, which are no parts, each with the class of the words that it makes.
    pub suffixes: Vec<Headword>,
    /// Headwords that only look like compounds, such as loans.
    pub simple: Forms,
    /// Patterns for a word's loosest joints, then for tighter ones.
    pub patterns: Vec<Patterns>,
}

impl Labeller {
    /// A row for every form that it can judge.
    pub fn label(&self) -> Vec<Row> {
        let inventory = Inventory::new(self);
        let prefixes = Prefixes::new(&self.prefixes, &inventory);
        let mut verdicts = verdict::first_guesses(&inventory, &prefixes);
        let mut spellings = Spellings::learn(&inventory, &verdicts);
        let mut joints = Joints::new(&inventory, &self.patterns);
        for _ in 0..ROUNDS {
            joints.learn(&verdicts);
            let judge = Judge {
                inventory: &inventory,
                prefixes: &prefixes,
                spellings: &spellings,
                joints: &joints,
                letters: &LetterModel::of_simple_words(&inventory, &verdicts),
                recurrence: &Recurrence::new(&inventory, &verdicts),
                earlier: &verdicts,
            };
            let verdict = |(id, word): (usize, &Word)| match self.simple.contains(&word.text) {
                true => Verdict::certain(Structure::Simple),
                false => Case::new(&judge, id).verdict(),
            };
            verdicts = inventory.words.iter().enumerate().map(verdict).collect();
        }
        spellings.credit_heads(&inventory, &verdicts);
        Trees { inventory: &inventory, spellings: &spellings, verdicts: &verdicts }.rows()
    }
}

/// Parts the rows into those to train on, and all forms of the lemmas that `held_out` has.
pub fn hold_out(rows: Vec<Row>, held_out: &Forms) -> (Vec<Row>, Vec<Row>) {
    let held_forms: Vec<Row> = rows.iter().filter(|row| held_out.contains(row.lemma())).cloned().collect();
    let held_forms = Forms::of(&held_forms);
    rows.into_iter().partition(|row| !held_out.contains(&row.word) && !held_forms.contains(&row.word))
}
