//! What a word may become while it is being typed.

use super::spelling::{HEADWORD, PREFIX, STEM, runs, written};
use super::ways::TermGroup;
use crate::error::Result;
use crate::split::Splitter;
use crate::text::{MAX_WORD_CHARS, plain, range_in};
use crate::vocabulary::Lattice;

/// The shortest part that an unfinished word is taken to start with.
const MIN_KNOWN: usize = 3;
/// How many of the longest known starts are tried.
const MAX_STARTS: usize = 8;
/// The most letters of an unfinished word that may be the start of an ending, and not of another part.
const MAX_ENDING: usize = 3;

impl Splitter {
    /// Every kind of term that may go on from `typed`, also with `ue` read as `ü`.
    pub(super) fn starting_with(&self, typed: &str) -> TermGroup {
        let (alphabet, typed) = (&self.model().vocabulary.alphabet, written(typed));
        let mut contracted = String::new();
        for letter in typed.chars() {
            let contraction = contracted.chars().next_back().and_then(|last| alphabet.contraction(&[last, letter]));
            if contraction.is_some() {
                contracted.pop();
            }
            contracted.push(contraction.unwrap_or(letter));
        }
        let terms = |start: &String| {
            let plain = plain(start);
            [start.clone(), format!("{HEADWORD}{start}"), format!("{STEM}{plain}"), plain]
                .map(|term| format!("{term}{PREFIX}"))
        };
        TermGroup::new(&typed, [&typed, &contracted].into_iter().flat_map(terms))
    }

    /// Reads `Netzg` as `Netz` and the start of a part, and `hestarn` as `hestar` and the start of an ending.
    pub(super) fn unfinished(&mut self, word: &str) -> Result<Vec<Vec<TermGroup>>> {
        let last_run = runs(word).last().map_or(0, |run| range_in(word, run).start);
        let (mut readings, may_need_ending) = (Vec::new(), self.has_unknown_part(&word[last_run..])?);
        let cuts = self.known_starts(&word[last_run..]).into_iter().map(|cut| last_run + cut);
        for cut in cuts.chain((last_run > 0).then_some(last_run)) {
            let (known, rest) = word.split_at(cut);
            if may_need_ending && cut > last_run && rest.chars().count() <= MAX_ENDING {
                readings.push(self.parts_of_start(known, "")?);
            }
            readings.push([self.parts_of_start(known, "-")?, vec![self.starting_with(rest)]].concat());
        }
        Ok(readings)
    }

    /// With a hyphen as `end`, the last part is read as a modifier.
    fn parts_of_start(&mut self, known: &str, end: &str) -> Result<Vec<TermGroup>> {
        let (mut parts, last) = (Vec::new(), runs(known).count().saturating_sub(1));
        for (index, run) in runs(known).enumerate() {
            let text = format!("{run}{}", if index == last { end } else { "" });
            let reading = self.reading(&text)?;
            let mut groups = self.parts(&text, reading.analysis())?;
            groups.iter_mut().for_each(|group| group.extend([written(run)]));
            parts.extend(groups);
        }
        Ok(parts)
    }

    /// The last few byte offsets up to which `run` is a chain of known parts.
    fn known_starts(&self, run: &str) -> Vec<usize> {
        let (vocabulary, mut lattice) = (&self.model().vocabulary, Lattice::default());
        let letters = vocabulary.alphabet.fold(run);
        if letters.len() > MAX_WORD_CHARS {
            return Vec::new();
        }
        vocabulary.search(letters.codes(), &mut lattice);
        let mut is_reached = vec![false; letters.len() + 1];
        is_reached[0] = true;
        for span in lattice.matches.iter().map(|found| found.span()).filter(|span| span.len() >= MIN_KNOWN) {
            is_reached[span.end] |= is_reached[span.start];
        }
        let ends = (1..letters.len()).rev().filter(|&end| is_reached[end] && letters.can_cut(end));
        ends.take(MAX_STARTS).map(|end| letters.offset(end)).collect()
    }
}
