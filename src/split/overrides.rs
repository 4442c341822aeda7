//! The caller's own words to keep whole and own splits, which also apply inflected and inside longer compounds.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::headword::{Place, Reader};
use super::word::Group;
use crate::container::CRC;
use crate::error::{Error, Result};
use crate::sort::sorted_by;
use crate::text::{Alphabet, Code, MAX_WORD_CHARS, has_more_chars_than};
use crate::vocabulary::Key;

/// An override may start or end at a position whose logit is above this, though the network would not cut there.
const PLAUSIBLE_CUT: f32 = -4.0;
/// An override this long is no accident at the start or end of a word, wherever the network would cut.
const DISTINCTIVE_LETTERS: usize = 5;

#[derive(Clone, Default)]
pub(super) struct Overrides {
    /// The positions of each word's cuts. A word to keep whole has none.
    cuts: FxHashMap<Key, Vec<usize>>,
    longest: usize,
}

impl Overrides {
    pub fn add(&mut self, alphabet: &Alphabet, entry: &str, is_split: bool) -> Result<()> {
        let refuse = |cause| Err(Error::Override { entry: entry.chars().take(MAX_WORD_CHARS).collect(), cause });
        if has_more_chars_than(entry, MAX_WORD_CHARS) {
            return refuse("it is too long to be a word");
        }
        let (mut word, mut cuts) = (String::new(), Vec::new());
        for piece in entry.split('|').map(str::trim) {
            if alphabet.fold(piece).len() == 0 {
                return refuse("it is empty, or one of its parts is");
            }
            word.push_str(piece);
            cuts.push(alphabet.fold(&word).len());
        }
        cuts.pop();
        let letters = alphabet.fold(&word);
        if !letters.is_word() {
            return refuse("it is not one word of the language");
        } else if is_split && cuts.is_empty() {
            return refuse("mark its split with |, as in heims|enda");
        } else if !is_split && !cuts.is_empty() {
            return refuse("a word to keep whole has no |");
        } else if cuts.iter().any(|&cut| letters.codes().get(cut).is_none_or(|&code| code == Alphabet::HYPHEN)) {
            return refuse("a hyphen stays with the part before it, as in Vestur-|Þýskaland");
        }
        self.longest = self.longest.max(letters.len());
        self.cuts.insert(Key::of(letters.codes()), cuts);
        Ok(())
    }

    /// The same in whatever order they were added, and on every machine.
    pub fn checksum(&self) -> u32 {
        let checksum = |(key, cuts): (&Key, &Vec<usize>)| {
            let cuts = cuts.iter().flat_map(|&cut| (cut as u16).to_le_bytes());
            CRC.checksum(&(key.bits(32) as u32).to_le_bytes().into_iter().chain(cuts).collect::<Vec<_>>())
        };
        self.cuts.iter().map(checksum).fold(0, u32::wrapping_add)
    }

    /// Where overrides overlap, the longer wins.
    pub fn find(&self, reader: Reader<'_>) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        if self.cuts.is_empty() {
            return groups;
        }
        for (span, cuts) in sorted_by(self.occurrences(reader), |one, other| other.0.len().cmp(&one.0.len())) {
            let edges: Vec<_> = [0].iter().chain(cuts).map(|cut| span.start + cut).chain([span.end]).collect();
            let pieces = edges.windows(2).map(|pair| reader.word.without_last_hyphen(&(pair[0]..pair[1])));
            let fits = |group: &Group| {
                let is_within = group.span.start <= span.start && span.end <= group.span.end;
                is_within && !group.is_leaf || span.end <= group.span.start || group.span.end <= span.start
            };
            let can_cut =
                edges[1..edges.len() - 1].iter().all(|&cut| cut < span.end && reader.word.letters.can_cut(cut));
            if can_cut && groups.iter().all(fits) {
                groups.push(Group { span: span.clone(), is_leaf: cuts.is_empty() });
                groups.extend(pieces.filter(|piece| *piece != span).map(|span| Group { span, is_leaf: false }));
            }
        }
        groups
    }

    fn occurrences(&self, reader: Reader<'_>) -> Vec<(Range<usize>, &Vec<usize>)> {
        let word = reader.word;
        let codes = word.letters.codes();
        let ends_segment = |end: usize| codes.get(end).is_none_or(|&code| code == Alphabet::HYPHEN);
        let starts_segment = |start: usize| start == 0 || word.follows_hyphen(start);
        let is_plausible = |cut: usize| word.scores[cut].inner > PLAUSIBLE_CUT && word.letters.can_cut(cut);
        let starts: Vec<_> = (0..codes.len()).filter(|&start| starts_segment(start) || is_plausible(start)).collect();
        let mut found = Vec::new();
        for &start in &starts {
            // An ending or a link makes a form a few letters longer than its headword.
            for end in (start + 1..=codes.len()).take(self.longest + 8).filter(|&end| !word.follows_hyphen(end)) {
                let exact = || self.cuts.get(&Key::of(&codes[start..end]));
                let cuts = if ends_segment(end) || is_plausible(end) {
                    exact().or_else(|| self.by_headword(reader, start..end))
                } else {
                    let rest = end..(end..).find(|&end| ends_segment(end)).unwrap_or(end);
                    let is_head = rest.len() > 3 && word.lattice().covering(rest).next().is_some();
                    exact().filter(|_| is_head && end - start >= DISTINCTIVE_LETTERS && word.letters.can_cut(end))
                };
                found.extend(cuts.map(|cuts| (start..end, cuts)));
            }
        }
        found
    }

    fn by_headword(&self, reader: Reader<'_>, span: Range<usize>) -> Option<&Vec<usize>> {
        let word = reader.word;
        let modifies = span.end < word.letters.len();
        let place = Place { is_modifier: modifies, modifies, ..Place::default() };
        let look_up = |letters: &mut dyn Iterator<Item = char>| {
            let letters = reader.vocabulary.alphabet.fold(&letters.collect::<String>());
            let codes: &[Code] = letters.codes();
            self.cuts.get(&Key::of(codes))
        };
        // An unlisted compound inflects as its head does, so every listed tail gives a headword.
        let tails = (span.start..span.end).filter(|&start| start == span.start || word.scores[start].inner > 0.0);
        let listed = tails.flat_map(|start| reader.listed(start..span.end, place));
        let mut candidates =
            listed.chain(std::iter::once_with(|| reader.guessed(span.clone(), place).next()).flatten());
        candidates.find_map(|candidate| look_up(&mut candidate.headword.letters(&word.letters.spelling, span.start)))
    }
}
