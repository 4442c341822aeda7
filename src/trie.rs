//! Finds strings a letter at a time, and stops as soon as none goes on so.
//!
//! The nodes lie level by level, so one pass over front-coded strings puts each in its place, with nothing to hash or sort.

use std::ops::Range;

use bytemuck::Zeroable;
use wide::u8x32;

use crate::error::{Result, ensure_sound};
use crate::front_coding::MAX_LETTERS;

/// How many labels are compared at once.
const LANES: usize = 32;
const MAX_NODES: usize = 1 << 30;

/// A start of some strings. The default is the empty one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Prefix(u32);

#[derive(Clone, Copy, Zeroable)]
struct Node<T> {
    /// Its children end where the next node's start.
    first_child: u32,
    value: T,
}

/// Some letters of a text that the trie has.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stretch<T> {
    pub start: u16,
    pub end: u16,
    pub value: T,
}

#[derive(Clone, Default)]
pub(crate) struct Stretches<T> {
    open: Vec<(u16, Prefix)>,
    found: Vec<Stretch<T>>,
}

pub(crate) struct Trie<T> {
    labels: Vec<u8>,
    nodes: Vec<Node<T>>,
}

impl<T: Copy> Trie<T> {
    fn range(&self, Prefix(node): Prefix) -> Range<u32> {
        self.nodes[node as usize].first_child..self.nodes[node as usize + 1].first_child
    }

    /// The place of the child with this letter, and whether there is one. Without one, the place is some node's.
    #[inline(always)]
    fn child(&self, prefix: Prefix, letter: u8) -> (Prefix, bool) {
        let Range { mut start, end } = self.range(prefix);
        loop {
            let labels = self.labels[start as usize..].first_chunk().copied().unwrap_or_default();
            let place = (u8x32::from_array(labels).simd_eq(u8x32::splat(letter)).to_bitmask()).trailing_zeros();
            if end - start <= LANES as u32 || place < LANES as u32 {
                return (Prefix(end.min(start + place)), start + place < end);
            }
            start += LANES as u32;
        }
    }

    /// The prefix with one more letter, if any string has it.
    #[inline]
    pub fn step(&self, prefix: Prefix, letter: u8) -> Option<Prefix> {
        let (child, exists) = self.child(prefix, letter);
        exists.then_some(child)
    }

    /// Finds the stretches of `letters` that begin at one of `starts` and have a value, from the shortest on.
    ///
    /// All starts advance together, and nothing branches on a node, so that the waits for memory overlap.
    pub fn stretches<'a>(&self, letters: &[u8], starts: Range<usize>, buffers: &'a mut Stretches<T>) -> &'a [Stretch<T>]
    where
        T: Default + PartialEq,
    {
        let (Stretches { open, found }, mut count) = (buffers, 0);
        open.clear();
        open.extend(starts.map(|start| (start as u16, Prefix::default())));
        for length in 1.. {
            found.resize(found.len().max(count + open.len()), Stretch::default());
            let mut kept = 0;
            for index in 0..open.len() {
                let (start, prefix) = open[index];
                let end = start + length;
                let (child, exists) = self.child(prefix, letters[usize::from(end) - 1]);
                let value = self.value(child);
                (found[count], open[kept]) = (Stretch { start, end, value }, (start, child));
                count += usize::from(exists & (value != T::default()));
                kept += usize::from(exists & (usize::from(end) < letters.len()));
            }
            open.truncate(kept);
            if kept == 0 {
                break;
            }
        }
        &found[..count]
    }

    pub fn find(&self, from: Prefix, letters: &[u8]) -> Option<Prefix> {
        letters.iter().try_fold(from, |prefix, &letter| self.step(prefix, letter))
    }

    /// Each letter that can follow, and the prefix that it makes.
    #[cfg(feature = "spelling")]
    pub fn children(&self, prefix: Prefix) -> impl Iterator<Item = (u8, Prefix)> {
        self.range(prefix).map(|child| (self.labels[child as usize], Prefix(child)))
    }

    #[inline]
    pub fn value(&self, Prefix(node): Prefix) -> T {
        self.nodes[node as usize].value
    }
}

/// The first pass over the strings, which finds how large each level is.
pub(crate) struct Census {
    /// For each level, how many more nodes it has than the one above.
    growth: [isize; MAX_LETTERS + 2],
    length: usize,
}

impl Census {
    pub fn new() -> Self {
        Self { growth: [0; MAX_LETTERS + 2], length: 0 }
    }

    /// The next string keeps some letters of the one before, and adds some.
    #[inline]
    pub fn count(&mut self, kept: usize, added: usize) -> Result<()> {
        ensure_sound(kept <= self.length && kept + added <= MAX_LETTERS, "a word is bad")?;
        self.length = kept + added;
        self.growth[kept + 1] += 1;
        self.growth[self.length + 1] -= 1;
        Ok(())
    }

    /// Every value starts as zero.
    pub fn builder<T: Zeroable>(self) -> Result<Builder<T>> {
        let (mut free, mut level, mut size) = ([0; MAX_LETTERS + 2], 0, 1);
        for (free, growth) in free.iter_mut().zip(self.growth).skip(1) {
            *free = size as u32;
            level += growth;
            size += level as usize;
        }
        ensure_sound(size < MAX_NODES, "it has too many words")?;
        let mut nodes = bytemuck::zeroed_vec::<Node<T>>(size + 1);
        (nodes[0].first_child, nodes[size].first_child) = (1, size as u32);
        Ok(Builder { trie: Trie { labels: vec![0; size + LANES], nodes }, free, path: [0; MAX_LETTERS + 1] })
    }
}

/// The second pass, over the same strings.
pub(crate) struct Builder<T> {
    pub trie: Trie<T>,
    /// For each level, the place of its next node.
    free: [u32; MAX_LETTERS + 2],
    /// The node of each start of the last string.
    path: [u32; MAX_LETTERS + 1],
}

impl<T> Builder<T> {
    #[inline]
    pub fn push(&mut self, kept: usize, added: &[u8]) {
        for (depth, &letter) in (kept + 1..).zip(added) {
            let node = self.free[depth];
            (self.path[depth], self.free[depth]) = (node, node + 1);
            self.trie.labels[node as usize] = letter;
            self.trie.nodes[node as usize].first_child = self.free[depth + 1];
        }
    }

    /// Of the last string's first letters.
    #[inline]
    pub fn value(&mut self, length: usize) -> &mut T {
        &mut self.trie.nodes[self.path[length] as usize].value
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::front_coding::encode;

    #[test]
    fn it_finds_the_stretches_that_a_set_has() {
        let mut random = fastrand::Rng::with_seed(1);
        // With 90 letters, a node has more children than are compared at once.
        for letters in [2, 5, 90] {
            let mut word = |most| (0..random.usize(1..=most)).map(|_| random.u8(..letters)).collect::<Vec<_>>();
            let words: BTreeSet<_> = (0..400).map(|_| word(5)).collect();
            let steps = || encode(words.iter().map(Vec::as_slice));
            let mut census = Census::new();
            steps().for_each(|step| census.count(step.kept, step.added.len()).unwrap());
            let mut builder = census.builder::<bool>().unwrap();
            for step in steps() {
                builder.push(step.kept, step.added);
                *builder.value(step.kept + step.added.len()) = true;
            }
            let mut buffers = Stretches::default();
            for text in (0..200).map(|_| word(12)) {
                let found = builder.trie.stretches(&text, 0..text.len(), &mut buffers);
                let found: Vec<_> = found.iter().map(|found| usize::from(found.start)..found.end.into()).collect();
                let all = (1..=text.len()).flat_map(|length| (length..=text.len()).map(move |end| end - length..end));
                assert_eq!(found, all.filter(|span| words.contains(&text[span.clone()])).collect::<Vec<_>>());
            }
        }
    }
}
