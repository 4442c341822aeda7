//! The vocabulary's stems and endings, as the file holds them and as they are searched.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::blocks::for_each_in_blocks;
use crate::error::{Result, ensure_sound};
use crate::front_coding;
use crate::text::Code;
use crate::trie::{Census, Trie};

/// The index of the first string that ends at a node, and in the lowest byte how many do.
#[derive(Clone, Copy, Default, PartialEq, bytemuck::Zeroable)]
pub(super) struct Indices(u32);

impl Indices {
    #[inline]
    pub fn range(self) -> Range<usize> {
        let first = self.0 as usize >> 8;
        first..first + usize::from(self.0 as u8)
    }
}

/// Sorted strings, among which one may recur.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct StoredStrings {
    /// For each, how many letters it shares with the one before.
    #[serde(with = "serde_bytes")]
    pub shared: Vec<u8>,
    /// For each, the rest of its letters and a zero.
    #[serde(with = "serde_bytes")]
    pub letters: Vec<Code>,
}

impl StoredStrings {
    pub fn new<'a>(sorted: impl IntoIterator<Item = &'a [Code]>) -> Self {
        let mut stored = Self::default();
        for step in front_coding::encode(sorted) {
            stored.shared.push(step.kept as u8);
            stored.letters.extend(step.added);
            stored.letters.push(0);
        }
        stored
    }

    pub fn len(&self) -> usize {
        self.shared.len()
    }

    fn steps(&self) -> impl Iterator<Item = (usize, &[Code])> {
        self.shared.iter().map(|&kept| kept.into()).zip(self.letters.split(|&code| code == 0))
    }

    #[cfg(feature = "corpus")]
    pub fn to_vec(&self) -> Vec<Vec<Code>> {
        let next = |string: &mut Vec<Code>, (kept, added): (usize, &[Code])| {
            string.truncate(kept);
            string.extend(added);
            Some(string.clone())
        };
        self.steps().scan(Vec::new(), next).collect()
    }

    pub(super) fn to_trie(&self, most_repeats: u8) -> Result<Trie<Indices>> {
        ensure_sound(self.len() < 1 << 24, "it has too many words")?;
        let mut census = Census::new();
        for_each_in_blocks(self.steps(), |(kept, added)| census.count(kept, added.len()))?;
        let mut builder = census.builder()?;
        for_each_in_blocks((0..).zip(self.steps()), |(index, (kept, added))| {
            builder.push(kept, added);
            let Indices(indices) = builder.value(kept + added.len());
            ensure_sound((*indices as u8) < most_repeats, "a word recurs too often")?;
            *indices = if *indices == 0 { index << 8 } else { *indices } + 1;
            Ok(())
        })?;
        Ok(builder.trie)
    }
}
