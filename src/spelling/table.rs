//! Strings with their costs, where a prefix costs what its cheapest string does.

use crate::error::Result;
use crate::text::Code;
use crate::trie::{Builder, Census, Prefix, Trie};

/// A higher grade is a commoner string, and 0 is none.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Grades {
    own: u8,
    best: u8,
}

pub(crate) struct Table {
    trie: Trie<Grades>,
    /// For each grade, minus the logarithm of a probability.
    costs: [f32; 256],
}

/// Takes those of some sorted strings that have a grade, first to count them and then to store them.
pub(super) struct Sifter<S> {
    stage: S,
    /// How many letters the next string can share with the last one that was taken.
    shared: usize,
}

impl<S> Sifter<S> {
    /// The letters to keep, if the string is taken.
    #[inline]
    fn sift(&mut self, length: usize, kept: usize, grade: u8) -> Option<usize> {
        self.shared = self.shared.min(kept);
        (grade > 0).then(|| std::mem::replace(&mut self.shared, length))
    }
}

impl Sifter<Census> {
    pub fn new() -> Self {
        Self { stage: Census::new(), shared: 0 }
    }

    #[inline]
    pub fn count(&mut self, length: usize, kept: usize, grade: u8) -> Result<()> {
        self.sift(length, kept, grade).map_or(Ok(()), |kept| self.stage.count(kept, length - kept))
    }

    pub fn builder(self) -> Result<TableBuilder> {
        Ok(TableBuilder(Sifter { stage: self.stage.builder()?, shared: 0 }))
    }
}

pub(super) struct TableBuilder(Sifter<Builder<Grades>>);

impl TableBuilder {
    #[inline]
    pub fn push(&mut self, string: &[Code], kept: usize, grade: u8) {
        let Some(kept) = self.0.sift(string.len(), kept, grade) else { return };
        let builder = &mut self.0.stage;
        builder.push(kept, &string[kept..]);
        builder.value(string.len()).own = grade;
        for length in (1..=string.len()).rev() {
            let best = &mut builder.value(length).best;
            if *best >= grade {
                break;
            }
            *best = grade;
        }
    }

    pub fn finish(self, cost: impl Fn(u8) -> f32) -> Table {
        Table { trie: self.0.stage.trie, costs: std::array::from_fn(|grade| cost(grade as u8)) }
    }
}

impl Table {
    pub fn is_empty(&self) -> bool {
        self.next(Prefix::default()).next().is_none()
    }

    #[inline]
    pub fn step(&self, prefix: Prefix, letter: Code) -> Option<Prefix> {
        self.trie.step(prefix, letter)
    }

    /// Each letter that can follow, and the prefix that it makes.
    pub fn next(&self, prefix: Prefix) -> impl Iterator<Item = (Code, Prefix)> {
        self.trie.children(prefix)
    }

    /// Each prefix of `letters` that some string has, with its length.
    pub fn prefixes(&self, letters: &[Code]) -> impl Iterator<Item = (usize, Prefix)> {
        let step = |prefix: &mut Prefix, &letter| self.step(*prefix, letter).inspect(|&longer| *prefix = longer);
        (1..).zip(letters.iter().scan(Prefix::default(), step))
    }

    /// Of the cheapest string that starts so. The prefix is not empty.
    #[inline]
    pub fn least_cost(&self, prefix: Prefix) -> f32 {
        self.costs[usize::from(self.trie.value(prefix).best)]
    }

    pub fn grade(&self, prefix: Prefix) -> u8 {
        self.trie.value(prefix).own
    }

    /// If the prefix is a whole string.
    #[inline]
    pub fn cost(&self, prefix: Prefix) -> Option<f32> {
        Some(self.grade(prefix)).filter(|&grade| grade > 0).map(|grade| self.costs[usize::from(grade)])
    }

    pub fn cost_of(&self, letters: &[Code]) -> Option<f32> {
        self.cost(self.trie.find(Prefix::default(), letters)?)
    }
}
