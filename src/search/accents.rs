//! Puts back the accents of a query that was typed without any. A guess at the headword of `baekur` would not find `bók`.

use super::spelling::PLAIN;
use crate::split::Splitter;
use crate::text::{Alphabet, Code};
use crate::vocabulary::{Lattice, Role};

/// Longer words are left as they are.
const MAX_LETTERS: usize = 40;
/// The most typed letters of one part.
const WINDOW: usize = 14;
/// Past this many spellings of a window, its further letters stay as they are.
const MAX_SPELLINGS: usize = 128;
const MIN_PART: usize = 3;
const MAX_RESULTS: usize = 2;

/// Each letter with its code, and where it ends in the typed word.
type Spelling = Vec<(char, Code, usize)>;

/// Known parts that spell the start of the typed word. Fewer parts, and then a commoner last one, sort first.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Chain {
    parts: usize,
    rarity: u8,
    text: String,
}

/// The language's accented letters, each with its code and its plain letters.
fn accented(alphabet: &Alphabet) -> Vec<(char, Code, &'static str)> {
    let letters = PLAIN.iter().flat_map(|&(letters, plain)| letters.chars().map(move |letter| (letter, plain)));
    let mut own: Vec<_> = letters.map(|(letter, plain)| (letter, alphabet.read(letter).1, plain)).collect();
    own.retain(|letter| letter.1 >= Alphabet::FIRST_LETTER);
    own.dedup_by_key(|letter| letter.1);
    own
}

fn spellings(alphabet: &Alphabet, accented: &[(char, Code, &str)], typed: &str, start: usize) -> Vec<Spelling> {
    let mut spellings = vec![Spelling::new()];
    for (at, letter) in typed.char_indices().skip(start).take(WINDOW) {
        for index in 0..spellings.len() {
            // One that has just read `ae` as `æ` is a letter ahead.
            if spellings[index].last().is_some_and(|last| last.2 > at) {
                continue;
            }
            for &(letter, code, plain) in accented.iter().filter(|letter| typed[at..].starts_with(letter.2)) {
                if spellings.len() < MAX_SPELLINGS {
                    spellings.push([&spellings[index][..], &[(letter, code, at + plain.len())]].concat());
                }
            }
            spellings[index].push((letter, alphabet.read(letter).1, at + 1));
        }
    }
    spellings
}

impl Splitter {
    /// What `typed` may stand for, likeliest first. If it is a known word itself, only other simple or listed ones.
    pub(super) fn with_accents(&self, typed: &str, is_known: bool) -> Vec<String> {
        if typed.len() > if is_known { WINDOW } else { MAX_LETTERS }
            || !typed.bytes().all(|byte| byte.is_ascii_lowercase())
        {
            return Vec::new();
        }
        let (vocabulary, mut lattice) = (&self.model().vocabulary, Lattice::default());
        let accented = accented(&vocabulary.alphabet);
        let mut chains = vec![Vec::new(); typed.len() + 1];
        chains[0].push(Chain::default());
        for start in 0..if is_known { 1 } else { typed.len() } {
            let Some(before) = chains[start].iter().min().cloned() else { continue };
            for spelling in spellings(&vocabulary.alphabet, &accented, typed, start) {
                vocabulary.search(&spelling.iter().map(|letter| letter.1).collect::<Vec<_>>(), &mut lattice);
                for found in lattice.matches.iter().take_while(|found| found.start == 0) {
                    let letters = &spelling[found.span()];
                    let end = letters.last().map_or(start, |last| last.2);
                    let is_last = end == typed.len();
                    if (letters.len() >= MIN_PART || start == 0 && is_last) && (found.role == Role::Form || !is_last) {
                        let text = before.text.chars().chain(letters.iter().map(|letter| letter.0)).collect();
                        chains[end].push(Chain { parts: before.parts + 1, rarity: !found.usage.frequency(), text });
                    }
                }
            }
        }
        let mut whole = chains.pop().unwrap_or_default();
        whole.sort();
        let mut words = Vec::new();
        for Chain { text, .. } in whole.iter().take_while(|chain| chain.parts == whole[0].parts) {
            if text != typed && !words.contains(text) && words.len() < MAX_RESULTS {
                words.push(text.clone());
            }
        }
        words
    }
}
