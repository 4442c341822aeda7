//! Changes a letter of a word as a slip, a dialect or a related language might.

use crate::text::{Alphabet, Code, plain};

/// Letters that sound alike, without their accents.
const KINDRED: [&str; 4] = ["aeiouy", "bdgkpt", "fhsv", "lmnr"];

/// For each class of [`KINDRED`], the language's own letters.
pub(super) struct Respeller(Vec<Vec<Code>>);

impl Respeller {
    pub fn new(alphabet: &Alphabet, letters: &[char]) -> Self {
        let class = |kindred: &&str| {
            let own =
                letters.iter().filter(|letter| plain(&letter.to_string()).starts_with(|plain| kindred.contains(plain)));
            own.map(|&letter| alphabet.read(letter).1).collect()
        };
        Self(KINDRED.iter().map(class).collect())
    }

    /// Replaces one letter with one of its class, which may be the same.
    pub fn respell(&self, part: &mut [Code], random: &mut fastrand::Rng) -> Option<()> {
        let letter = random.choice(part)?;
        *letter = *random.choice(self.0.iter().find(|class| class.contains(letter))?)?;
        Some(())
    }
}
