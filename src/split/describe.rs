//! Gives every node of a decoded tree its headword, link and kind.

use std::ops::Range;

use super::analysis::{Analysis, Node};
use super::decode::Decision;
use super::headword::{Headword, Place, Reader, Side};
use crate::text::{Alphabet, SECOND_HALF};
use crate::vocabulary::{Kind, WordClass};

/// An unknown stretch between hyphens of at most this many letters is taken for an abbreviation.
const MAX_ABBREVIATION: usize = 3;

pub(super) struct Describer<'a> {
    reader: Reader<'a>,
    /// The word as its headwords spell it, whatever case or `ß` was typed.
    spelling: Vec<char>,
    /// Letters that are capitals inside a hyphenated headword.
    capitals: Vec<usize>,
    described: Vec<(Headword<'a>, u16)>,
}

impl<'a> Describer<'a> {
    pub fn new(reader: Reader<'a>) -> Self {
        Self { reader, spelling: reader.word.letters.spelling.clone(), capitals: Vec::new(), described: Vec::new() }
    }

    pub fn describe(mut self, tree: &[Decision], analysis: &mut Analysis) {
        let word = self.reader.word;
        self.described.reserve(tree.len());
        self.read(tree, Place { modifies: word.follows_hyphen(word.letters.len()), ..Place::default() }, 0);
        let Analysis { nodes, strings } = analysis;
        nodes.clear();
        strings.clear();
        for (decision, &(headword, depth)) in tree.iter().zip(&self.described) {
            let span = word.without_last_hyphen(&decision.span);
            let lemma = append(strings, |strings| self.push_lemma(&headword, span.start, strings));
            let as_written = Headword { kept: span.end, ..Headword::default() };
            let is_lemma = headword.kept == span.end && headword.append.is_empty() && !headword.capital;
            let term = if is_lemma && self.capitals.is_empty() {
                lemma.clone()
            } else {
                append(strings, |strings| strings.extend(as_written.letters(&self.spelling, span.start)))
            };
            let offset = |position| word.letters.offset(position) as u32;
            let has_link =
                headword.link > 0 && headword.link < span.len() && word.letters.can_cut(span.end - headword.link);
            nodes.push(Node {
                span: offset(decision.span.start)..offset(decision.span.end),
                link: offset(if has_link { span.end - headword.link } else { span.end }),
                lemma: if lemma.is_empty() { term.clone() } else { lemma },
                term,
                confidence: decision.probability,
                depth,
                kind: headword.kind,
                class: headword.class,
                opaque: headword.opaque && decision.cut.is_some(),
                has_parts: decision.cut.is_some(),
            });
        }
    }

    pub fn push_lemma(&self, headword: &Headword<'_>, start: usize, lemma: &mut String) {
        if !headword.capital && self.capitals.is_empty() {
            return lemma.extend(headword.letters(&self.spelling, start));
        }
        let kept = (start..headword.kept).map(|position| self.spelling[position]);
        for (position, letter) in (start..).zip(kept.chain(headword.append.chars())) {
            if position == start && headword.capital || self.capitals.contains(&position) {
                lemma.extend(letter.to_uppercase().filter(|&letter| letter != SECOND_HALF));
            } else if letter != SECOND_HALF {
                lemma.push(letter);
            }
        }
    }

    /// Reads the next node of `tree` and all below it. An unlisted compound takes after its head.
    fn read(&mut self, tree: &[Decision], mut place: Place<'a>, depth: u16) -> Headword<'a> {
        let index = self.described.len();
        self.described.push(Default::default());
        let word = self.reader.word;
        let span = word.without_last_hyphen(&tree[index].span);
        place.has_parts = tree[index].cut.is_some();
        // A compound head that happens to be some farm's name does not make a name of an unlisted word.
        let may_be_name = place.side != Side::Right
            || !place.has_parts
            || place.compound.is_some()
            || word.follows_hyphen(span.start);
        let listed = self
            .reader
            .listed(span.clone(), place)
            .filter(|listed| may_be_name || listed.class != Some(WordClass::Name));
        let mut headword = if place.has_parts {
            self.read(tree, Place { side: Side::Left, modifies: true, ..Place::default() }, depth + 1);
            let head = self.read(tree, Place { side: Side::Right, compound: listed, ..place }, depth + 1);
            let inherited = Headword { kind: Kind::Word, opaque: false, ..head };
            listed.map_or(inherited, |listed| Headword {
                link: head.link,
                class: listed.class.or(head.class),
                ..listed
            })
        } else {
            listed.unwrap_or_else(|| self.reader.guess(span.clone(), place))
        };
        if !place.modifies {
            headword.link = 0;
        }
        if headword.listed {
            self.respell(&span, &headword, !place.has_parts);
        }
        if span.len() < word.letters.len() - 1 && word.is_between_hyphens(&span) {
            self.mark_capitals(span, &mut headword);
        }
        self.described[index] = (headword, depth);
        headword
    }

    /// Writes `ss` or `ß` as the headword does.
    pub fn respell(&mut self, span: &Range<usize>, headword: &Headword<'_>, is_leaf: bool) {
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

    /// Keeps the capitals of `Vestur-Þýskaland`, `EES-samningur` and `3D-Drucker`, however they were typed.
    fn mark_capitals(&mut self, span: Range<usize>, headword: &mut Headword<'a>) {
        let codes = &self.reader.word.letters.codes()[span.clone()];
        let is_short =
            span.len() == 1 || span.len() <= MAX_ABBREVIATION && !(headword.listed && headword.class.is_some());
        if !codes.contains(&Alphabet::HYPHEN) && (is_short || codes.contains(&Alphabet::DIGIT)) {
            *headword = Headword { kept: span.end, ..Headword::default() };
            self.capitals.extend(span);
        } else if headword.capital {
            self.capitals.push(span.start);
        }
    }
}

fn append(strings: &mut String, write: impl FnOnce(&mut String)) -> Range<u32> {
    let start = strings.len() as u32;
    write(strings);
    start..strings.len() as u32
}
