//! What training counted: corrections, words that were left alone, and pairs of neighbouring words.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::lexicon::MAX_ENTRY;
use super::script::SPACE;
use crate::error::{Error, Result, ensure_sound};
use crate::text::Code;

/// The most corrections of one typed word.
pub(crate) const MAX_CORRECTIONS: usize = 8;

/// A word, known by a hash that is the same on every platform.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct WordKey(pub u32);

impl WordKey {
    /// Stands before the first word and after the last.
    pub const EDGE: Self = Self(1);

    pub fn of(letters: &[Code]) -> Self {
        Self(2).mixed(letters)
    }

    pub fn mixed(self, bytes: &[u8]) -> Self {
        Self(
            bytes.iter().fold(self.0, |hash, &byte| (hash.rotate_left(13) ^ u32::from(byte)).wrapping_mul(0x9e37_79b1)),
        )
    }

    pub fn then(self, next: Self) -> Self {
        self.mixed(&next.0.to_le_bytes())
    }

    /// The key's best bits.
    pub fn bits(self, count: u32) -> u32 {
        self.0 >> (32 - count)
    }

    /// The first and the last of some words.
    pub fn ends(words: &[Code]) -> (Self, Self) {
        let mut keys = words.split(|&code| code == SPACE).map(Self::of);
        let first = keys.next().unwrap_or_default();
        (first, keys.next_back().unwrap_or(first))
    }
}

/// Counts under hashed keys. No word is kept as text.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Counts {
    /// Ascending. The file holds each as its distance from the one before.
    pub keys: Vec<u32>,
    pub counts: Vec<u16>,
    /// Smaller counts were dropped.
    pub least: u16,
}

impl Counts {
    pub const KEY_BITS: u32 = 27;

    fn unpack(&mut self) -> Result<()> {
        let mut sum = 0u32;
        for key in &mut self.keys {
            sum = sum.checked_add(*key).ok_or(Error::DamagedModel("a key is too large"))?;
            *key = sum;
        }
        ensure_sound(self.keys.len() == self.counts.len(), "its columns differ")
    }

    /// `is_own` leaves out one occurrence: a training example must not find itself.
    pub fn get(&self, key: WordKey, is_own: bool) -> u16 {
        let count = self.keys.binary_search(&key.bits(Self::KEY_BITS)).map_or(0, |index| self.counts[index]);
        Some(count.saturating_sub(is_own.into())).filter(|&count| count >= self.least).unwrap_or(0)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Correction {
    pub typed: Vec<Code>,
    pub meant: Vec<Code>,
    pub count: u16,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// Sorted by the typed word, and then commonest first.
    pub corrections: Vec<Correction>,
    /// Rarer corrections were dropped.
    pub least_corrections: u16,
    /// How often a word that is unlisted, or has corrections, was right.
    pub kept: Counts,
    pub pairs: Counts,
    /// How many different typed words were corrected to a word.
    #[serde(skip)]
    pub targets: FxHashMap<Vec<Code>, u16>,
}

/// What training saw of one typed word.
pub(crate) struct Recall<'a> {
    pub corrections: Vec<(&'a [Code], u16)>,
    pub kept: u16,
}

impl Memory {
    pub fn unpacked(mut self, is_letter: impl Fn(Code) -> bool) -> Result<Self> {
        let is_sound = |Correction { meant, .. }: &Correction| {
            meant.len() <= MAX_ENTRY
                && meant
                    .split(|&code| code == SPACE)
                    .all(|word| !word.is_empty() && word.iter().all(|&code| is_letter(code)))
        };
        ensure_sound(self.corrections.iter().all(is_sound), "a correction is bad")?;
        ensure_sound(
            self.corrections.is_sorted_by_key(|correction| &correction.typed),
            "its corrections are out of order",
        )?;
        for correction in &self.corrections {
            let count = self.targets.entry(correction.meant.clone()).or_default();
            *count = count.saturating_add(1);
        }
        self.kept.unpack()?;
        self.pairs.unpack()?;
        Ok(self)
    }

    fn corrections_of(&self, typed: &[Code]) -> &[Correction] {
        let rest = &self.corrections[self.corrections.partition_point(|correction| *correction.typed < *typed)..];
        &rest[..rest.iter().take(MAX_CORRECTIONS).take_while(|seen| seen.typed == typed).count()]
    }

    /// How many words other than `typed` were corrected to `meant`: some words invite respelling.
    pub fn other_corrections_to(&self, meant: &[Code], typed: &[Code]) -> u16 {
        let is_one = || self.corrections_of(typed).iter().any(|seen| seen.meant == meant);
        self.targets.get(meant).map_or(0, |count| count - u16::from(is_one()))
    }

    /// `own` is the answer of the training example at hand, which is left out of the counts.
    pub fn recall(&self, typed: &[Code], is_listed: bool, own: Option<&[Code]>) -> Recall<'_> {
        let seen = self.corrections_of(typed).iter();
        let counted = seen.map(|seen| (&*seen.meant, seen.count.saturating_sub((own == Some(&seen.meant)).into())));
        let corrections: Vec<_> = counted.filter(|&(_, count)| count >= self.least_corrections.max(1)).collect();
        let is_counted = !is_listed || !corrections.is_empty();
        let kept = if is_counted { self.kept.get(WordKey::of(typed), own == Some(typed)) } else { 0 };
        Recall { corrections, kept }
    }
}
