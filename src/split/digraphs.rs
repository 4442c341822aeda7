//! Reads `Haustuer` as `Haustür`, but leaves the `ue` of `Steuer` alone.

use crate::text::Letters;
use crate::vocabulary::{Lattice, Role, Vocabulary};

/// Contracts each digraph whose letter lies in a longer known word than its two letters do.
pub(super) fn contract(vocabulary: &Vocabulary, letters: &mut Letters, lattice: &mut Lattice) {
    let alphabet = &vocabulary.alphabet;
    let pairs = letters.spelling.windows(2).enumerate();
    let mut digraphs: Vec<_> =
        pairs.filter_map(|(position, pair)| Some((position, alphabet.contraction(pair)?))).collect();
    digraphs.dedup_by(|later, earlier| later.0 == earlier.0 + 1);
    if digraphs.is_empty() {
        return;
    }
    let mut contracted = letters.clone();
    digraphs.iter().rev().for_each(|&(position, letter)| contracted.contract(position, alphabet.read(letter)));

    vocabulary.search(letters.codes(), lattice);
    let as_typed: Vec<_> = digraphs.iter().map(|&(position, _)| support(lattice, position, position + 2)).collect();
    vocabulary.search(contracted.codes(), lattice);
    for (index, &(position, letter)) in digraphs.iter().enumerate().rev() {
        let (length, frequency) = support(lattice, position - index, position - index + 1);
        if length > 0 && (length, frequency) > as_typed[index] {
            letters.contract(position, alphabet.read(letter));
        }
    }
}

/// The length and frequency of the longest known word around some letters, which count as one.
fn support(lattice: &Lattice, start: usize, end: usize) -> (usize, u8) {
    // Lists of raw text hold words as people type them, such as `fuer`, but give them no class.
    let words = lattice.matches.iter().filter(|found| found.role != Role::Stem && found.class.is_some());
    let around = words.filter(|found| found.span().start <= start && end <= found.span().end);
    around.map(|found| (found.span().len() + start + 1 - end, found.usage.frequency())).max().unwrap_or_default()
}
