//! Writes out a tree whose nodes have their headwords: spellings, links and offsets.

use std::ops::Range;

use super::analysis::{Analysis, Node};
use super::decode::Decision;
use super::headword::{Candidate, Headword, Origin, Reader};
use crate::text::{Alphabet, Case, SECOND_HALF, normalized};

/// An unknown stretch between hyphens of at most this many letters is taken for an abbreviation.
const MAX_ABBREVIATION: usize = 3;

pub(super) struct Describer<'a> {
    reader: Reader<'a>,
    text: &'a str,
    /// The word as its headwords spell it, whatever case or `ß` was typed.
    spelling: Vec<char>,
    /// Letters that are capitals inside a hyphenated headword.
    capitals: Vec<usize>,
}

impl<'a> Describer<'a> {
    /// `text` is the word as it was typed.
    pub fn new(reader: Reader<'a>, text: &'a str) -> Self {
        Self { reader, text, spelling: reader.word.letters.spelling.clone(), capitals: Vec::new() }
    }

    /// `chosen` has a candidate for each node.
    pub fn describe(mut self, tree: &[Decision], chosen: &[Candidate<'_>], analysis: &mut Analysis) {
        let word = self.reader.word;
        // From the leaves up, so that a listed compound has the last word on its spelling.
        for (decision, candidate) in tree.iter().zip(chosen).rev() {
            let span = word.without_last_hyphen(&decision.span);
            if candidate.is_listed() {
                self.respell(&span, &candidate.headword, decision.cut.is_none());
            }
            if span.len() < word.letters.len() - 1 && word.is_between_hyphens(&span) {
                self.mark_capitals(span, candidate);
            }
        }
        analysis.nodes.clear();
        analysis.strings.clear();
        for (index, (decision, candidate)) in tree.iter().zip(chosen).enumerate() {
            let depth = tree[..index].iter().filter(|above| above.span.end >= decision.span.end).count();
            let node = self.node(decision, candidate, &mut analysis.strings);
            analysis.nodes.push(Node { depth: depth as u16, ..node });
        }
    }

    fn node(&self, decision: &Decision, candidate: &Candidate<'_>, strings: &mut String) -> Node {
        let (letters, span) = (&self.reader.word.letters, self.reader.word.without_last_hyphen(&decision.span));
        let as_written = Headword::unchanged(span.end);
        let is_abbreviation = !span.is_empty() && span.clone().all(|position| self.capitals.contains(&position));
        let headword = if is_abbreviation { as_written } else { candidate.headword };
        let is_name = candidate.origin == Origin::Typed && headword.class.is_some();
        let lemma = append(strings, |strings| match is_name {
            true => strings.extend(normalized(self.typed(&span))),
            false => self.push_lemma(&headword, span.start, strings),
        });
        let is_lemma = headword.kept == span.end && headword.append.is_empty() && !headword.capital && !is_name;
        let term = if is_lemma && self.capitals.is_empty() {
            lemma.clone()
        } else {
            append(strings, |strings| strings.extend(as_written.letters(&self.spelling, span.start)))
        };
        let offset = |position| letters.offset(position) as u32;
        let modifies = span.end < letters.len();
        let has_link =
            modifies && (1..span.len()).contains(&headword.link) && letters.can_cut(span.end - headword.link);
        Node {
            span: offset(decision.span.start)..offset(decision.span.end),
            link: offset(if has_link { span.end - headword.link } else { span.end }),
            lemma: if lemma.is_empty() { term.clone() } else { lemma },
            term,
            confidence: decision.probability,
            depth: 0,
            kind: headword.kind,
            class: headword.class,
            opaque: headword.opaque && decision.cut.is_some(),
            has_parts: decision.cut.is_some(),
        }
    }

    fn typed(&self, span: &Range<usize>) -> &'a str {
        let letters = &self.reader.word.letters;
        &self.text[letters.offset(span.start)..letters.offset(span.end)]
    }

    fn push_lemma(&self, headword: &Headword<'_>, start: usize, lemma: &mut String) {
        let kept = (start..headword.kept).map(|position| self.spelling[position]);
        for (position, letter) in (start..).zip(kept.chain(headword.append.chars())) {
            if position == start && headword.capital || self.capitals.contains(&position) {
                lemma.extend(letter.to_uppercase().filter(|&letter| letter != SECOND_HALF));
            } else if letter != SECOND_HALF {
                lemma.push(letter);
            }
        }
    }

    /// Writes `ss` or `ß` as the headword does.
    fn respell(&mut self, span: &Range<usize>, headword: &Headword<'_>, is_leaf: bool) {
        let (alphabet, codes) = (&self.reader.vocabulary.alphabet, self.reader.word.letters.codes());
        if is_leaf && headword.class.is_some() {
            for position in span.clone() {
                if matches!(self.spelling[position], 'ß' | SECOND_HALF) {
                    self.spelling[position] = 's';
                }
            }
        }
        if headword.append.contains('ß') {
            let s = alphabet.read('s').1;
            let mut position = headword.kept;
            for letter in headword.append.chars() {
                if letter == 'ß' && position + 2 <= span.end && codes[position..position + 2] == [s, s] {
                    self.spelling[position..position + 2].copy_from_slice(&['ß', SECOND_HALF]);
                }
                position += if letter == 'ß' { 2 } else { 1 };
            }
        }
    }

    /// Keeps the capitals of `Vestur-Þýskaland`, `EES-samningur`, `3D-Drucker` and `1990er-Jahre`.
    fn mark_capitals(&mut self, span: Range<usize>, candidate: &Candidate<'_>) {
        let codes = &self.reader.word.letters.codes()[span.clone()];
        let letters = codes.iter().filter(|&&code| code != Alphabet::DIGIT).count();
        let is_known = matches!(candidate.origin, Origin::Listed(_)) && candidate.headword.class.is_some();
        let is_typed_with_care = matches!(self.reader.word.case, Case::Capitalized | Case::Mixed);
        let is_abbreviation = match is_typed_with_care {
            _ if letters == 1 => true,
            true => Case::of(self.typed(&span)) == Case::Upper,
            false => !is_known && letters == span.len() && letters <= MAX_ABBREVIATION,
        };
        if codes.contains(&Alphabet::HYPHEN) {
            // Its stretches have been marked one by one.
        } else if is_abbreviation {
            self.capitals.extend(span);
        } else if is_typed_with_care && !is_known {
            let typed: Vec<_> = span.filter(|&at| self.typed(&(at..at + 1)).starts_with(char::is_uppercase)).collect();
            self.capitals.extend(typed);
        } else if candidate.headword.capital
            || span.start > 0 && self.typed(&span).starts_with(char::is_uppercase) && is_typed_with_care
        {
            self.capitals.push(span.start);
        }
    }
}

fn append(strings: &mut String, write: impl FnOnce(&mut String)) -> Range<u32> {
    let start = strings.len() as u32;
    write(strings);
    start..strings.len() as u32
}
