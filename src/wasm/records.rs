//! Results as one flat array of numbers and one array of UTF-16 text, which JavaScript reads in place.
//!
//! Building objects from Rust would cross the boundary for every field. `js/records.ts` is the other half of this file.

use std::ops::Range;

use crate::split::{Analysis, slice};
use crate::vocabulary::WordClass;

/// JavaScript reads this as a negative number: no string's length, and no index.
const NONE: u32 = u32::MAX;
/// Larger buffers are given back after use.
pub(super) const KEPT_CAPACITY: usize = 1 << 18;

pub(super) fn utf16_length(text: &str) -> u32 {
    // Every byte but a continuation starts one unit, and a four-byte character has two.
    text.bytes().map(|byte| u32::from(byte & 0xc0 != 0x80) + u32::from(byte >= 0xf0)).sum()
}

/// Turns byte offsets of one text into UTF-16 offsets, in time that grows with the step from the last.
pub(super) struct Cursor<'a> {
    text: &'a str,
    bytes: usize,
    units: u32,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, bytes: 0, units: 0 }
    }

    pub fn advance(&mut self, offset: usize) -> u32 {
        if offset < self.bytes {
            self.units -= utf16_length(&self.text[offset..self.bytes]);
        } else {
            self.units += utf16_length(&self.text[self.bytes..offset]);
        }
        self.bytes = offset;
        self.units
    }
}

#[derive(Default)]
pub(super) struct Records {
    /// The count of numbers, the address and length of `strings`, and then the records.
    numbers: Vec<u32>,
    strings: Vec<u16>,
}

impl Records {
    pub fn begin(&mut self) {
        self.numbers.clear();
        self.numbers.shrink_to(KEPT_CAPACITY);
        self.numbers.extend([0; 3]);
        self.strings.clear();
        self.strings.shrink_to(KEPT_CAPACITY);
    }

    /// The address of the numbers, valid until the next call.
    pub fn finish(&mut self) -> *const u32 {
        let header = [self.numbers.len(), self.strings.as_ptr() as usize, self.strings.len()];
        self.numbers[..3].copy_from_slice(&header.map(|number| number as u32));
        self.numbers.as_ptr()
    }

    pub fn number(&mut self, number: u32) {
        self.numbers.push(number);
    }

    /// Strings lie end to end, so a length is all that a record needs.
    pub fn string(&mut self, string: &str) {
        let start = self.strings.len();
        self.strings.extend(string.encode_utf16());
        self.number((self.strings.len() - start) as u32);
    }

    /// The count of the items, and then each.
    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len() as u32);
        items.iter().for_each(|item| write(self, item));
    }

    /// Start, end and a string that is often the text between them. `word` starts at unit `offset`.
    pub fn span(&mut self, word: &str, offset: u32, span: &Range<u32>, string: &str) {
        let (before, text) = word[..span.end as usize].split_at(span.start as usize);
        let start = offset + utf16_length(before);
        self.numbers.extend([start, start + utf16_length(text)]);
        self.string_or(text, string);
    }

    /// A string that is often `text`, which JavaScript has.
    pub fn string_or(&mut self, text: &str, string: &str) {
        if string == text { self.number(NONE) } else { self.string(string) }
    }

    pub fn word_class(&mut self, class: Option<WordClass>) {
        self.number(class.map_or(NONE, |class| class as u32));
    }

    /// Each node as start, end, lemma, class, kind, confidence, the link's length, and whether it is opaque and has parts.
    pub fn tree(&mut self, word: &str, offset: u32, analysis: &Analysis) {
        // Each node starts where the last leaf ended.
        let mut start = offset;
        for node in &analysis.nodes {
            let text = slice(word, &node.span);
            let (end, link) = (start + utf16_length(text), utf16_length(slice(word, &(node.link..node.span.end))));
            self.numbers.extend([start, end]);
            self.string_or(text, analysis.lemma(word, node));
            self.word_class(node.class);
            let flags = [node.opaque, node.has_parts].map(u32::from);
            self.numbers.extend([node.kind as u32, node.confidence.to_bits(), link, flags[0], flags[1]]);
            start = if node.has_parts { start } else { end };
        }
    }
}
