//! How much a string looks like a word of the language: letter 5-grams with Kneser-Ney smoothing.

use rustc_hash::FxHashMap;

use crate::blocks::for_each_in_blocks;
use crate::error::Result;
use crate::text::{Alphabet, Code};

const CONTEXT: usize = 4;
const DISCOUNT: f32 = 0.85;
/// Stands before and after a word.
pub(crate) const EDGE: Code = Alphabet::HYPHEN;

/// The last four letters, the latest in the lowest byte.
#[derive(Clone, Copy)]
pub(crate) struct History(u32);

impl History {
    pub const START: Self = Self(u32::from_le_bytes([EDGE; CONTEXT]));

    pub fn then(self, letter: Code) -> Self {
        Self(self.0 << 8 | u32::from(letter))
    }

    fn last(self, letters: usize) -> u32 {
        (u64::from(self.0) & ((1 << (8 * letters)) - 1)) as u32
    }
}

#[derive(Default)]
pub(crate) struct LetterModel {
    /// By the context's length: how often a letter follows a context.
    counts: [FxHashMap<(u32, Code), u32>; CONTEXT + 1],
    /// How often a context occurs, and before how many different letters.
    contexts: [FxHashMap<u32, (u32, u32)>; CONTEXT + 1],
}

impl LetterModel {
    /// The first `skipped` letters were counted with an earlier word: a stem counts once, however many forms it has.
    pub fn count(&mut self, word: &[Code], skipped: usize) {
        let (before, new) = word.split_at(skipped);
        let mut history =
            before.iter().rev().take(CONTEXT).rfold(History::START, |history, &letter| history.then(letter));
        for &letter in new.iter().chain(&[EDGE]) {
            *self.counts[CONTEXT].entry((history.0, letter)).or_default() += 1;
            history = history.then(letter);
        }
    }

    /// Derives the shorter contexts, once every word is counted.
    pub fn smoothed(mut self) -> Result<Self> {
        for length in (0..=CONTEXT).rev() {
            let (shorter, counts) = self.counts.split_at_mut(length);
            for_each_in_blocks(counts[0].iter(), |(&(context, letter), count)| {
                let (total, kinds) = self.contexts[length].entry(context).or_default();
                (*total, *kinds) = (*total + count, *kinds + 1);
                if let Some(shorter) = shorter.last_mut() {
                    *shorter.entry((History(context).last(length - 1), letter)).or_default() += 1;
                }
                Ok(())
            })?;
        }
        Ok(self)
    }

    pub fn letter_cost(&self, history: History, letter: Code) -> f32 {
        let (mut probability, mut is_seen) = (1.0 / Alphabet::CODES as f32, true);
        for length in 0..=CONTEXT {
            let context = history.last(length);
            let Some(&(total, kinds)) = self.contexts[length].get(&context) else { break };
            let count = is_seen.then(|| self.counts[length].get(&(context, letter))).flatten();
            is_seen = count.is_some();
            let kept = count.map_or(0.0, |&count| count as f32 - DISCOUNT);
            probability = (kept + DISCOUNT * kinds as f32 * probability) / total as f32;
        }
        -probability.max(f32::MIN_POSITIVE).ln()
    }

    /// The cost of each prefix from the empty one on, and last that of the word with its end.
    pub fn costs(&self, word: &[Code]) -> Vec<f32> {
        let totals = word.iter().chain(&[EDGE]).scan((History::START, 0.0), |(history, total), &letter| {
            (*history, *total) = (history.then(letter), *total + self.letter_cost(*history, letter));
            Some(*total)
        });
        [0.0].into_iter().chain(totals).collect()
    }
}
