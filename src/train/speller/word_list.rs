//! The list that a speller's lexicon is chosen from: words with their frequencies, and how often each is a part of a compound.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use crate::error::Result;
use crate::files::{Source, write_whole};
use crate::front_coding;
use crate::spelling::lexicon::{Level, MAX_ENTRY, NEXT_ENTRY, StoredLexicon};
use crate::spelling::script::Script;
use crate::split::Splitter;
use crate::train::corpus::{Frequencies, Row, Tree};

/// Rarer words, per billion, are neither listed nor split.
const LEAST_FREQUENCY: f64 = 4.0;
/// A less likely tree is not counted.
const LEAST_CONFIDENCE: f32 = 0.6;
/// A part in fewer compounds is kept only as a word. One that no dictionary has is often a slip or a wrong cut.
const LEAST_COMPOUNDS: u32 = 2;
const LEAST_COMPOUNDS_UNLISTED: u32 = 6;
/// A dictionary's form is kept at this share of the frequency that other words need.
const LISTED_SHARE: f64 = 0.25;

/// What a dictionary says about a word.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Listing {
    #[default]
    Unlisted,
    Form,
    /// Kept however rare it is.
    Headword,
}

const LISTINGS: [(Listing, &str); 3] =
    [(Listing::Unlisted, "unlisted"), (Listing::Form, "form"), (Listing::Headword, "headword")];

#[derive(Clone, Copy, Default)]
struct Facts {
    per_billion: f64,
    listing: Listing,
    modifier: u32,
    head: u32,
}

/// Lowercase words and parts of words.
#[derive(Default)]
pub struct WordList(BTreeMap<String, Facts>);

impl WordList {
    /// `dictionary` and `trees` are spelled right. The splitter finds the parts of the other frequent words.
    pub fn count(
        frequencies: &Frequencies,
        dictionary: &[String],
        trees: &[Row],
        mut splitter: Option<Splitter>,
    ) -> Result<Self> {
        let mut list = Self::default();
        for word in dictionary {
            list.facts(word).listing = Listing::Headword;
        }
        for row in trees {
            let is_lemma = row.lemma().to_lowercase() == row.word.to_lowercase();
            let listing = if is_lemma { Listing::Headword } else { Listing::Form };
            let facts = list.facts(&row.word);
            let is_new = facts.listing == Listing::Unlisted;
            facts.listing = facts.listing.max(listing);
            if is_new && (is_lemma || frequencies.of(&row.word) > 0.0) {
                list.count_parts(&row.word, &row.tree);
            }
        }
        for word in frequencies.words(LEAST_FREQUENCY) {
            if let (Listing::Unlisted, Some(splitter)) = (list.facts(word).listing, &mut splitter) {
                let tree = splitter.split(word)?;
                if tree.confidence >= LEAST_CONFIDENCE && !word.contains('-') {
                    list.count_parts(word, &(&tree).into());
                }
            }
        }
        list.0.iter_mut().for_each(|(word, facts)| facts.per_billion = frequencies.of(word));
        list.0.retain(|word, facts| is_spelled(word) && facts.is_kept(LEAST_FREQUENCY));
        Ok(list)
    }

    fn facts(&mut self, word: &str) -> &mut Facts {
        self.0.entry(word.to_lowercase()).or_default()
    }

    fn count_parts(&mut self, word: &str, tree: &Tree) {
        for part in tree.nodes().filter(|part| part.span != tree.span) {
            let facts = self.facts(&word[part.span.clone()]);
            *if part.span.end == word.len() { &mut facts.head } else { &mut facts.modifier } += 1;
        }
    }

    /// Writes rows of a word, its frequency per billion, its listing, and its counts as modifier and as head.
    pub fn write(&self, path: &Path) -> Result<()> {
        let mut text = String::new();
        for (word, &Facts { per_billion, listing, modifier, head }) in &self.0 {
            let _ = writeln!(text, "{word}\t{per_billion:.1}\t{}\t{modifier}\t{head}", LISTINGS[listing as usize].1);
        }
        write_whole(path, text.as_bytes())
    }

    /// Reads what [`Self::write`] wrote.
    pub fn read(source: Source<'_>) -> Result<Self> {
        let parse = |cells: &[&str]| {
            let [word, per_billion, listing, modifier, head] = *cells else { return None };
            let per_billion = per_billion.parse().ok().filter(|number| (0.0..=1e9).contains(number))?;
            let (listing, _) = *LISTINGS.iter().find(|(_, name)| *name == listing)?;
            Some((
                word.to_lowercase(),
                Facts { per_billion, listing, modifier: modifier.parse().ok()?, head: head.parse().ok()? },
            ))
        };
        let mut words = Vec::new();
        source.for_each_row(|cells| {
            words.push(parse(cells).ok_or("expected the five columns that `kvisl spelling count` writes")?);
            Ok(())
        })?;
        Ok(Self(words.into_iter().collect()))
    }

    /// Each listed word, with a weight for how often people would type it on its own.
    pub(super) fn listed(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().filter(|(_, facts)| facts.listing != Listing::Unlisted).map(|(word, facts)| {
            let appeal = if facts.listing == Listing::Headword { 4.0 } else { 1.0 };
            (&**word, appeal * (facts.per_billion + 1.0).sqrt())
        })
    }

    pub(super) fn lexicon(&self, script: &Script, least_frequency: f64) -> StoredLexicon {
        let kept = self.0.iter().filter(|(_, facts)| facts.is_kept(least_frequency));
        let mut coded: BTreeMap<_, _> = kept.map(|(word, facts)| (script.read(word).codes().to_vec(), facts)).collect();
        coded
            .retain(|word, _| (1..=MAX_ENTRY).contains(&word.len()) && word.iter().all(|&code| script.is_letter(code)));
        let mut stored = StoredLexicon::default();
        for (step, facts) in front_coding::encode(coded.keys().map(Vec::as_slice)).zip(coded.values()) {
            let is_listed = facts.listing != Listing::Unlisted;
            let part = |count: u32| Level::of(if count > 1 || is_listed { count.into() } else { 0.0 }).0;
            stored.letters.push(NEXT_ENTRY + step.dropped as u8);
            stored.letters.extend(step.added);
            stored
                .words
                .push(Level::of(facts.per_billion.max(if is_listed { 2.0 } else { 0.0 })).0 << 1 | u8::from(is_listed));
            stored.modifiers.push(part(facts.modifier));
            stored.heads.push(part(facts.head));
        }
        stored
    }
}

impl Facts {
    fn is_kept(&self, least_frequency: f64) -> bool {
        let compounds = self.modifier.max(self.head);
        match self.listing {
            Listing::Unlisted => self.per_billion >= least_frequency || compounds >= LEAST_COMPOUNDS_UNLISTED,
            Listing::Form => self.per_billion >= least_frequency * LISTED_SHARE || compounds >= LEAST_COMPOUNDS,
            Listing::Headword => true,
        }
    }
}

fn is_spelled(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && word.chars().all(|letter| letter.is_alphabetic() || letter == '\'')
}
