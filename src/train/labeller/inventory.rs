//! The words that are judged, and that may be parts of others.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::{Labeller, affixes};
use crate::train::corpus::{Frequencies, Headword, Slots, folded};
use crate::vocabulary::{Kind, WordClass};

/// An index into [`Inventory::words`].
pub(super) type Id = usize;

/// This many last letters tell much of a word's class and gender.
const TELLING_LETTERS: usize = 3;

/// A word of the lexicon, a suffix, or a word of the frequency list, which has no class and only one form.
#[derive(Default)]
pub(super) struct Word {
    pub headword: Headword,
    /// The folded lemma.
    pub text: String,
    /// Each folded form, with its spelling.
    pub forms: Vec<(String, String)>,
    pub participles: Vec<String>,
    pub genders: BTreeSet<String>,
    pub frequency: f64,
    /// Its chance among the words of its class to be drawn as a part, before any compound is seen.
    pub share: f64,
    /// The chance of its pattern, given only its last letters.
    pub typicality: f64,
}

impl Word {
    pub fn new(headword: Headword, forms: impl Iterator<Item = String>) -> Self {
        let forms = forms.map(|form| (folded(&form), form)).collect();
        Self { text: folded(&headword.lemma), headword, forms, typicality: 1.0, ..Self::default() }
    }

    fn listed(headword: &Headword, forms: &BTreeMap<String, Slots>) -> Self {
        let features = forms.values().flatten().flat_map(|slot| slot.split('|'));
        let genders: BTreeSet<_> = features.filter(|feature| feature.starts_with("Gender=")).collect();
        let is_participle = |slots: &Slots| slots.iter().any(|slot| slot.contains("VerbForm=Part"));
        Self {
            participles: forms.iter().filter(|form| is_participle(form.1)).map(|form| folded(form.0)).collect(),
            genders: genders.into_iter().filter(|_| headword.class == Some(WordClass::Noun)).map(Into::into).collect(),
            ..Self::new(headword.clone(), forms.keys().cloned())
        }
    }

    pub fn class(&self) -> Option<WordClass> {
        self.headword.class
    }

    /// Its class and genders, and for a noun what its longest form ends in: `Spiegeleiern` is unlike `Büchereien`.
    fn pattern(&self) -> (Option<WordClass>, &BTreeSet<String>, Option<&str>) {
        let forms = self.forms.iter().filter(|_| self.class() == Some(WordClass::Noun));
        let longest = forms.map(|form| &form.0).max_by_key(|form| form.len());
        (self.class(), &self.genders, longest.and_then(|form| form.get(self.text.len()..)))
    }

    pub fn is_listed(&self) -> bool {
        self.class().is_some()
    }

    pub fn is_suffix(&self) -> bool {
        self.headword.kind == Kind::Suffix
    }

    /// Names and function words end no compound.
    pub fn may_be_head(&self) -> bool {
        self.is_suffix()
            || matches!(self.class(), None | Some(WordClass::Noun | WordClass::Adjective | WordClass::Verb))
    }

    pub fn has_form(&self, text: &str) -> bool {
        self.forms.iter().any(|form| form.0 == text)
    }

    /// In how many of gender and paradigm this word differs from the `head` that it has from `cut` on.
    /// `None` if it cannot have that head at all.
    pub fn disagreements(&self, cut: usize, head: &Word) -> Option<i32> {
        let tail = &self.text[cut..];
        let (Some(class), Some(head_class)) = (self.class(), head.class()) else { return Some(0) };
        if class == WordClass::Adjective && head.participles.iter().any(|participle| participle == tail) {
            return Some(0);
        } else if class != head_class || tail != head.text {
            return None;
        }
        // A suffix decides the gender, so a word with a second one has another reading.
        let agrees = if head.is_suffix() {
            self.genders.is_subset(&head.genders)
        } else {
            !self.genders.is_disjoint(&head.genders)
        };
        let in_gender = !(agrees || self.genders.is_empty() || head.genders.is_empty());
        let mut inflected = self.forms.iter().filter_map(|form| form.0.get(cut..)).filter(|form| *form != tail);
        let in_paradigm = self.forms.len() > 1 && head.forms.len() > 1 && !inflected.any(|form| head.has_form(form));
        Some(i32::from(in_gender) + i32::from(in_paradigm))
    }
}

/// The last `count` letters, or all if there are fewer.
pub(super) fn ending(text: &str, count: usize) -> &str {
    &text[text.char_indices().rev().take(count).last().map_or(text.len(), |letter| letter.0)..]
}

pub(super) struct Inventory {
    pub words: Vec<Word>,
    by_form: FxHashMap<String, Vec<Id>>,
}

impl Inventory {
    pub fn new(labeller: &Labeller) -> Self {
        let Labeller { lexicon, frequencies, min_frequency, suffixes, .. } = labeller;
        let mut inventory = Self { words: Vec::new(), by_form: FxHashMap::default() };
        lexicon.0.iter().for_each(|(headword, forms)| inventory.add(Word::listed(headword, forms)));
        inventory.learn_typicality();
        let suffixes: Vec<_> = suffixes.iter().map(|suffix| affixes::suffix(suffix, &inventory.words)).collect();
        for text in frequencies.words(*min_frequency) {
            if inventory.with_form(text).is_empty() && text.chars().all(char::is_alphabetic) {
                inventory.add(Word::new(Headword::new(text, None), [text.into()].into_iter()));
            }
        }
        inventory.share_out_forms(frequencies);
        inventory.share_out_classes();
        suffixes.into_iter().for_each(|suffix| inventory.add(suffix));
        inventory
    }

    pub fn with_form(&self, text: &str) -> &[Id] {
        self.by_form.get(text).map_or(&[], Vec::as_slice)
    }

    pub fn listed(&self) -> impl Iterator<Item = (Id, &Word)> {
        self.words.iter().enumerate().filter(|(_, word)| word.is_listed() && !word.is_suffix())
    }

    fn add(&mut self, word: Word) {
        word.forms.iter().for_each(|form| self.by_form.entry(form.0.clone()).or_default().push(self.words.len()));
        self.words.push(word);
    }

    /// A shared form goes mostly to the word whose forms are all common: `Erde` is seldom the verb `erden`.
    fn share_out_forms(&mut self, frequencies: &Frequencies) {
        let typical = |Word { forms, .. }: &Word| {
            (forms.iter().map(|form| frequencies.of(&form.0).ln_1p()).sum::<f64>() / forms.len() as f64).exp()
        };
        let weights: Vec<_> = self.words.iter().map(typical).collect();
        for (form, ids) in &self.by_form {
            let each = frequencies.of(form) / ids.iter().map(|&id| weights[id]).sum::<f64>();
            ids.iter().for_each(|&id| self.words[id].frequency += each * weights[id]);
        }
    }

    /// Common words make more compounds, but far from in proportion.
    fn share_out_classes(&mut self) {
        let weight = |word: &Word| (word.frequency + 1.0).sqrt();
        let mut totals = FxHashMap::<_, f64>::default();
        self.words.iter().for_each(|word| *totals.entry(word.class()).or_default() += weight(word));
        self.words.iter_mut().for_each(|word| word.share = weight(word) / totals[&word.class()]);
    }

    fn learn_typicality(&mut self) {
        let mut kinds = FxHashMap::<&str, FxHashMap<_, f64>>::default();
        for word in &self.words {
            let kinds = kinds.entry(ending(&word.text, TELLING_LETTERS)).or_default();
            *kinds.entry(word.pattern()).or_default() += 1.0;
        }
        let typicality = |word: &Word| {
            let kinds = &kinds[ending(&word.text, TELLING_LETTERS)];
            (kinds[&word.pattern()] - 0.5) / kinds.values().sum::<f64>()
        };
        let typicalities: Vec<_> = self.words.iter().map(typicality).collect();
        self.words.iter_mut().zip(typicalities).for_each(|(word, typicality)| word.typicality = typicality);
    }
}
