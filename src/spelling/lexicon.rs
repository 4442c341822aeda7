//! The words of a language with their frequencies, and the parts that its compounds are made of.

use serde::{Deserialize, Serialize};

use super::letter_model::LetterModel;
use super::table::{Sifter, Table};
use crate::blocks::for_each_in_blocks;
use crate::error::{Result, ensure_sound};
pub(crate) use crate::front_coding::MAX_LETTERS as MAX_ENTRY;
use crate::text::Code;

/// Above every letter's code.
pub(crate) const NEXT_ENTRY: u8 = 128;
const UNITS_PER_NAT: f32 = 8.0;

/// A count on a logarithmic scale: 0 for none, then one step for each doubling from a half.
#[derive(Clone, Copy)]
pub(crate) struct Level(pub u8);

impl Level {
    #[cfg(feature = "corpus")]
    pub fn of(count: f64) -> Self {
        Self(if count > 0.0 { (count.log2() + 2.0).round().clamp(1.0, 40.0) as u8 } else { 0 })
    }

    pub fn count(self) -> f64 {
        if self.0 == 0 { 0.0 } else { f64::from(self.0).exp2() / 4.0 }
    }
}

/// Sorted entries in columns, which compress far better than an automaton does.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct StoredLexicon {
    /// For each entry: [`NEXT_ENTRY`] plus how many letters to drop from the one before, then the letters to add.
    /// The forms of one paradigm thus repeat as the same bytes, whatever their stem.
    #[serde(with = "serde_bytes")]
    pub letters: Vec<u8>,
    /// Twice the [`Level`] of its occurrences per billion words, plus one if a dictionary lists it.
    #[serde(with = "serde_bytes")]
    pub words: Vec<u8>,
    /// The level of the compounds in which it is a modifier.
    #[serde(with = "serde_bytes")]
    pub modifiers: Vec<u8>,
    /// The same for those in which it is the head.
    #[serde(with = "serde_bytes")]
    pub heads: Vec<u8>,
}

impl StoredLexicon {
    /// Visits each entry with how many letters it shares with the one before, and its grade as word, modifier and head.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(&[Code], usize, [u8; 3]) -> Result<()>) -> Result<()> {
        let grades = self.words.iter().zip(&self.modifiers).zip(&self.heads);
        let (mut entry, mut length) = ([0; MAX_ENTRY], 0usize);
        let steps = self.letters.chunk_by(|_, next| *next < NEXT_ENTRY);
        for_each_in_blocks(steps.zip(grades), |(step, ((&word, &modifier), &head))| {
            let (dropped, added) = (usize::from(step[0].wrapping_sub(NEXT_ENTRY)), &step[1..]);
            let kept = length.wrapping_sub(dropped);
            ensure_sound(dropped <= length && !added.is_empty() && kept + added.len() <= MAX_ENTRY, "a word is bad")?;
            length = kept;
            for &letter in added {
                entry[length] = letter;
                length += 1;
            }
            visit(&entry[..length], kept, [if word > 1 { word } else { 0 }, modifier, head])
        })
    }
}

/// Minus the logarithm of a level's share of `total`.
fn cost(level: u8, total: f64) -> f32 {
    ((total / Level(level).count()).ln() as f32 * UNITS_PER_NAT).clamp(0.0, 1e3).floor() / UNITS_PER_NAT
}

fn counts(bytes: &[u8]) -> [u32; 256] {
    let mut counts = [0; 256];
    bytes.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    counts
}

fn total(levels: &[u8]) -> f64 {
    (0..=u8::MAX).zip(counts(levels)).map(|(level, count)| Level(level).count() * f64::from(count)).sum()
}

/// What the lexicon knows about a string of letters as one word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    pub cost: Option<f32>,
    /// A dictionary has it. Running text also holds misspellings.
    pub listed: bool,
    /// How many of its last letters continue no word.
    pub unmatched: usize,
    /// The cost of the commonest word that differs from it only from the last three letters on.
    pub stem_cost: Option<f32>,
}

/// The cheapest way to read some letters as modifiers and a head.
#[derive(Clone, Copy)]
pub(crate) struct Compound {
    pub cost: f32,
    pub head_cost: f32,
    pub parts: u8,
    pub shortest_part: usize,
}

pub(crate) struct Lexicon {
    pub words: Table,
    pub modifiers: Table,
    pub heads: Table,
    pub letter_model: LetterModel,
}

impl Lexicon {
    /// `is_letter` says which codes an entry may hold.
    pub fn new(stored: &StoredLexicon, is_letter: impl Fn(Code) -> bool) -> Result<Self> {
        let counts = counts(&stored.letters);
        let (letters, entries) = counts.split_at(NEXT_ENTRY.into());
        ensure_sound((0..).zip(letters).all(|(code, &count)| count == 0 || is_letter(code)), "a word is bad")?;
        let columns = [&stored.words, &stored.modifiers, &stored.heads].map(Vec::len);
        ensure_sound(columns == [entries.iter().sum::<u32>() as usize; 3], "its columns differ")?;
        let mut sifters = [(); 3].map(|()| Sifter::new());
        stored.for_each(|entry, kept, grades| {
            sifters.iter_mut().zip(grades).try_for_each(|(sifter, grade)| sifter.count(entry.len(), kept, grade))
        })?;
        let [words, modifiers, heads] = sifters.map(Sifter::builder);
        let (mut builders, mut letter_model, mut counted) = ([words?, modifiers?, heads?], LetterModel::default(), 0);
        stored.for_each(|entry, kept, grades| {
            builders.iter_mut().zip(grades).for_each(|(builder, grade)| builder.push(entry, kept, grade));
            counted = counted.min(kept);
            if grades[0] & 1 == 1 {
                letter_model.count(entry, counted);
                counted = entry.len();
            }
            Ok(())
        })?;
        let ([words, modifiers, heads], totals) =
            (builders, [&stored.modifiers, &stored.heads].map(|levels| total(levels)));
        Ok(Self {
            words: words.finish(|grade| cost(grade >> 1, 1e9)),
            modifiers: modifiers.finish(|level| cost(level, totals[0])),
            heads: heads.finish(|level| cost(level, totals[1])),
            letter_model: letter_model.smoothed()?,
        })
    }

    pub fn entry(&self, word: &[Code]) -> Entry {
        let mut entry = Entry { unmatched: word.len(), ..Entry::default() };
        let stem = word.len().saturating_sub(3).max(word.len().min(4));
        for (length, prefix) in self.words.prefixes(word) {
            entry.unmatched = word.len() - length;
            if length == stem {
                entry.stem_cost = Some(self.words.least_cost(prefix));
            }
            if length == word.len() {
                (entry.cost, entry.listed) = (self.words.cost(prefix), self.words.grade(prefix) & 1 == 1);
            }
        }
        entry
    }

    /// The best reading as a compound of known parts, and the cost of the best in which the start or the end is new.
    ///
    /// `spelled` has the cost of spelling out each prefix, and last that of the whole word.
    pub fn compound(&self, word: &[Code], spelled: &[f32]) -> (Option<Compound>, Option<f32>) {
        let mut modifiers: Vec<Option<Compound>> = vec![None; word.len() + 1];
        modifiers[0] = Some(Compound { cost: 0.0, head_cost: 0.0, parts: 0, shortest_part: word.len() });
        let (mut best, mut half_new) = (None, f32::INFINITY);
        for start in 0..word.len() {
            let head = self.heads.cost_of(&word[start..]).filter(|_| start > 0);
            half_new = head.map_or(half_new, |head| half_new.min(spelled[start] + head));
            let Some(before) = modifiers[start] else { continue };
            let offer = |best: &mut Option<Compound>, length: usize, part: f32| {
                let (cost, shortest_part) = (before.cost + part, before.shortest_part.min(length));
                if best.is_none_or(|best| cost < best.cost) {
                    let parts = before.parts.saturating_add(1);
                    *best = Some(Compound { cost, head_cost: part, parts, shortest_part });
                }
            };
            if start > 0 {
                half_new = half_new.min(before.cost + spelled[word.len() + 1] - spelled[start]);
            }
            head.into_iter().for_each(|head| offer(&mut best, word.len() - start, head));
            for (length, prefix) in self.modifiers.prefixes(&word[start..]) {
                self.modifiers
                    .cost(prefix)
                    .into_iter()
                    .for_each(|cost| offer(&mut modifiers[start + length], length, cost));
            }
        }
        (best, half_new.is_finite().then_some(half_new))
    }
}
