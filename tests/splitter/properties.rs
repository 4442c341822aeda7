//! The invariants, on seeded random strings.

use std::sync::Arc;

use fastrand::Rng;
use kvisl::network::{Features, Network, Score, Scratch};
use kvisl::{Result, Splitter};

use crate::invariants::{check_text, check_word};
use crate::{GERMAN, german, icelandic};

const WORDS: [&str; 14] =
    ["raf", "orku", "þörf", "Ísland", "ó", "legur", "Fuß", "ball", "Tuer", "s", "heims", "enda", "ẞ", "ae"];
const ODDITIES: [&str; 26] = [
    "-", "-", "\u{2011}", "\u{ad}", "\u{200b}", "\u{200d}", "\u{feff}", "\u{301}", "\u{308}", "İ", "ǅ", "ﬁ", "Σ", "ø",
    "3", " ", "\r\n", ".", ".is", "@", "://", "'", "/", "東", "🙂", "\0",
];

fn random_string(random: &mut Rng) -> String {
    let (length, oddity) = (random.usize(..=8), [0.0, 0.2, 0.6][random.usize(..3)]);
    let piece = |_| if random.f32() < oddity { random.choice(ODDITIES) } else { random.choice(WORDS) };
    (0..length).filter_map(piece).collect()
}

fn check_random_strings(mut splitter: Splitter, seed: u64) {
    let mut random = Rng::with_seed(seed);
    for _ in 0..4000 {
        let input = random_string(&mut random);
        check_word(&mut splitter, &input);
        check_text(&mut splitter, &input);
    }
}

#[test]
fn hold_for_both_languages() {
    check_random_strings(icelandic(), 1);
    check_random_strings(german(), 2);
}

#[test]
fn hold_with_overlapping_overrides() {
    let mut de = german();
    for split in ["heim|senda", "ra|forku", "orku|þ|örf", "raf-|or|ku", "Fus|sball", "Tu|er"] {
        de.add_split(split).unwrap();
    }
    for word in ["Fußball", "raf-orku", "s", "orkuþörfs", "ball-"] {
        de.keep_whole(word).unwrap();
    }
    check_random_strings(de, 3);
}

/// Scores that depend on nothing but the word, and that include every kind of float.
struct Noise {
    recursive: bool,
}

impl Network for Noise {
    fn score(&self, letters: &[Features], scores: &mut [Score], _: &mut Scratch) -> Result<()> {
        let mut random =
            Rng::with_seed(letters.iter().fold(7, |seed: u64, letter| seed.wrapping_mul(31) ^ u64::from(letter[0])));
        let mut logit = || {
            let extremes = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 0.0];
            extremes.get(random.usize(..40)).copied().unwrap_or(random.f32() * 20.0 - 12.0)
        };
        scores.fill_with(|| Score { main: logit(), inner: logit() });
        Ok(())
    }

    fn is_recursive(&self) -> bool {
        self.recursive
    }
}

#[test]
fn hold_whatever_the_network_says() {
    for recursive in [false, true] {
        check_random_strings(Splitter::new(GERMAN.clone().with_network(Arc::new(Noise { recursive }))), 4);
    }
}

#[test]
fn a_result_depends_on_no_other_word() {
    let mut random = Rng::with_seed(5);
    let words: Vec<_> = (0..2000).map(|_| random_string(&mut random)).collect();
    let mut used = icelandic();
    let batch = used.split_many(words.iter().map(String::as_str)).unwrap();
    for (word, in_batch) in words.iter().zip(batch).rev() {
        assert_eq!(icelandic().split(word).unwrap(), in_batch);
        assert_eq!(icelandic().analyze(word).unwrap(), used.analyze(word).unwrap());
    }
}
