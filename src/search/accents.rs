//! Puts back the accents of a query that was typed without any. A guess at the headword of `baekur` would not find `bók`.

use crate::sort::distinct;
use crate::split::Splitter;
use crate::text::{Alphabet, PLAIN};
use crate::vocabulary::{Guessed, Spelled};

/// Longer words are left as they are.
const MAX_LETTERS: usize = 40;
const MIN_PART: usize = 3;
const MAX_RESULTS: usize = 2;

/// Known parts that spell the start of the typed word. Fewer parts, and then a commoner last one, sort first.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Chain {
    parts: usize,
    rarity: u8,
    text: String,
}

/// For each offset, the letter that was typed there and the language's accented ones that it may stand for.
fn guessed_letters(alphabet: &Alphabet, typed: &str) -> Vec<Vec<Guessed>> {
    let guess = |letter, end| Guessed { letter, code: alphabet.read(letter).1, end };
    let at = |(offset, letter): (usize, char)| {
        let rows = PLAIN.iter().filter(|(_, plain)| typed[offset..].starts_with(plain));
        let accented =
            rows.flat_map(|(letters, plain)| letters.chars().map(|letter| guess(letter, offset + plain.len())));
        let mut own: Vec<_> = [guess(letter, offset + 1)].into_iter().chain(accented).collect();
        own.retain(|letter| letter.code >= Alphabet::FIRST_LETTER);
        own.dedup_by_key(|letter| letter.code);
        own
    };
    typed.char_indices().map(at).collect()
}

impl Splitter {
    /// What `typed` may stand for, likeliest first. If it is a known word itself, only other simple or listed ones.
    pub(super) fn with_accents(&self, typed: &str, is_known: bool) -> Vec<String> {
        if typed.len() > MAX_LETTERS || !typed.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Vec::new();
        }
        let vocabulary = &self.model().vocabulary;
        let letters = guessed_letters(&vocabulary.alphabet, typed);
        let mut chains = vec![Vec::new(); typed.len() + 1];
        chains[0].push(Chain::default());
        for start in 0..if is_known { 1 } else { typed.len() } {
            let Some(before) = chains[start].iter().min().cloned() else { continue };
            vocabulary.for_each_spelling(&letters, start, &mut |Spelled { text, end, usage, is_form }| {
                let is_long = text.chars().count() >= MIN_PART;
                let fits = if end == typed.len() { is_form && (is_long || start == 0) } else { is_long && !is_known };
                if fits {
                    let text = [&before.text, text].concat();
                    chains[end].push(Chain { parts: before.parts + 1, rarity: !usage.frequency(), text });
                }
            });
        }
        let whole = distinct(chains.pop().unwrap_or_default());
        let mut words = Vec::new();
        for Chain { text, .. } in whole.iter().take_while(|chain| chain.parts == whole[0].parts) {
            if text != typed && !words.contains(text) && words.len() < MAX_RESULTS {
                words.push(text.clone());
            }
        }
        words
    }
}
