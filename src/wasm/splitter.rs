//! The splitter's operations. Each returns the address of its [`Records`].

use std::ops::Range;

use wasm_bindgen::prelude::*;

use super::records::{Cursor, KEPT_CAPACITY, Records, utf16_length};
use crate::builtin::ModelKind;
use crate::error::Result;
use crate::model::Model;
use crate::split::{Splitter, trim};
use crate::text::Markup;

#[wasm_bindgen]
pub struct RawSplitter {
    pub(super) splitter: Splitter,
    records: Records,
    /// JavaScript writes each call's text here, as UTF-16, and `text` is its decoded copy.
    input: Vec<u16>,
    text: String,
    /// Where the last piece of a text to hyphenate left off.
    markup: Markup,
}

/// How many words on each side bear on a word's headword and terms.
#[wasm_bindgen(js_name = contextReach)]
pub fn context_reach() -> usize {
    crate::split::headword::context::REACH + crate::search::REACH
}

fn decode(units: &[u16], text: &mut String) {
    text.clear();
    text.shrink_to(KEPT_CAPACITY);
    // A lone surrogate becomes U+FFFD, which is as long in UTF-16.
    text.extend(char::decode_utf16(units.iter().copied()).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)));
}

/// The trimmed word, and its start in UTF-16 units.
fn word_in(text: &str) -> Result<(&str, u32)> {
    trim(text).map(|(word, offset)| (word, utf16_length(&text[..offset])))
}

#[wasm_bindgen]
impl RawSplitter {
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str, model: Option<Box<[u8]>>, network: Option<Box<[u8]>>) -> Result<RawSplitter> {
        let (model, own_network) = match &model {
            Some(bytes) => (Model::from_bytes(bytes)?, None),
            None => (Model::builtin(language)?, ModelKind::Splitter.builtin(language)?.network),
        };
        let model = match network.as_deref().or(own_network) {
            #[cfg(feature = "onnx")]
            Some(network) => model.with_onnx(network)?,
            #[cfg(not(feature = "onnx"))]
            Some(_) => return Err(crate::error::Error::Network("only kvisl/onnx can run an ONNX network".into())),
            None => model,
        };
        let (records, input, text, markup) = Default::default();
        Ok(Self { splitter: Splitter::new(model), records, input, text, markup })
    }

    #[wasm_bindgen(js_name = modelId)]
    pub fn model_id(&self) -> String {
        self.splitter.id()
    }

    #[wasm_bindgen(js_name = keepWhole)]
    pub fn keep_whole(&mut self, word: &str) -> Result<()> {
        self.splitter.keep_whole(word)
    }

    #[wasm_bindgen(js_name = addSplit)]
    pub fn add_split(&mut self, split: &str) -> Result<()> {
        self.splitter.add_split(split)
    }

    /// Makes room for the next call's text, and returns its address.
    pub fn input(&mut self, length: usize) -> *mut u16 {
        self.input.resize(length, 0);
        self.input.shrink_to(KEPT_CAPACITY);
        self.input.as_mut_ptr()
    }

    fn run(&mut self, write: impl FnOnce(&mut Splitter, &str, &mut Records) -> Result<()>) -> Result<*const u32> {
        decode(&self.input, &mut self.text);
        self.records.begin();
        write(&mut self.splitter, &self.text, &mut self.records)?;
        Ok(self.records.finish())
    }

    /// The input is words, each after two units that give its length. One tree for each.
    pub fn split(&mut self) -> Result<*const u32> {
        self.records.begin();
        let mut rest = &self.input[..];
        while let [low, high, words @ ..] = rest {
            let units;
            (units, rest) = words.split_at(usize::from(*high) << 16 | usize::from(*low));
            decode(units, &mut self.text);
            let (word, offset) = word_in(&self.text)?;
            self.records.tree(word, offset, self.splitter.analysis(word)?);
        }
        Ok(self.records.finish())
    }

    /// A probability and a tree for each reading.
    pub fn alternatives(&mut self, limit: usize) -> Result<*const u32> {
        self.run(|splitter, text, records| {
            let (word, offset) = word_in(text)?;
            for (analysis, probability) in splitter.readings(word, limit)? {
                records.number(probability.to_bits());
                records.tree(word, offset, &analysis);
            }
            Ok(())
        })
    }

    /// The word's tree, then a start and a spelling for each head.
    pub fn heads(&mut self) -> Result<*const u32> {
        self.run(|splitter, text, records| {
            let (word, offset) = word_in(text)?;
            let analysis = splitter.analysis(word)?;
            records.tree(word, offset, analysis);
            for (index, spelling) in analysis.heads(word) {
                records.number(offset + utf16_length(&word[..analysis.nodes[index].span.start as usize]));
                records.string(&spelling);
            }
            Ok(())
        })
    }

    /// For each: a class, the input's start and end, the headword, a probability, and the slots after their count.
    /// `at` picks one word of a text.
    pub fn lemmas(&mut self, at: Option<usize>) -> Result<*const u32> {
        let offset = at.map(|at| {
            decode(&self.input[..at], &mut self.text);
            self.text.len()
        });
        self.run(|splitter, text, records| {
            let (word, start) = word_in(text)?;
            let lemmas = match offset {
                Some(offset) => splitter.lemmas_at(text, offset),
                None => splitter.lemmas(text),
            };
            for lemma in lemmas? {
                records.word_class(lemma.word_class);
                records.span(word, start, &(0..word.len() as u32), &lemma.lemma);
                records.number(lemma.probability.to_bits());
                records.list(&lemma.grammar, |records, slot| records.string(slot));
            }
            Ok(())
        })
    }

    #[wasm_bindgen(js_name = hasUnknownPart)]
    pub fn has_unknown_part(&mut self) -> Result<bool> {
        decode(&self.input, &mut self.text);
        self.splitter.has_unknown_part(&self.text)
    }

    /// A string for each.
    pub fn terms(&mut self, query: bool) -> Result<*const u32> {
        self.run(|splitter, text, records| {
            let terms = if query { splitter.query_terms(text) } else { splitter.terms(text) };
            terms?.iter().for_each(|term| records.string(term));
            Ok(())
        })
    }

    /// A tree for each word that starts from unit `start` up to `end`. The rest of the input is only their context.
    pub fn analyze(&mut self, start: u32, end: u32) -> Result<*const u32> {
        self.run(|splitter, text, records| {
            let mut cursor = Cursor::new(text);
            splitter.for_each_reading(text, |range, reading| {
                let offset = cursor.advance(range.start);
                if (start..end).contains(&offset) {
                    records.tree(&text[range], offset, reading.analysis());
                }
            })
        })
    }

    /// Start, end, term and depth for each token of those words, or for each index term.
    pub fn tokens(&mut self, start: u32, end: u32, for_index: bool) -> Result<*const u32> {
        self.run(|splitter, text, records| {
            let (mut words, mut places) = (Cursor::new(text), Cursor::new(text));
            let write = |term: &str, word: usize, place: Range<usize>, depth: u16| {
                if (start..end).contains(&words.advance(word)) {
                    let offset = places.advance(place.start);
                    records.span(&text[place.clone()], offset, &(0..place.len() as u32), term);
                    records.number(depth.into());
                }
            };
            if for_index { splitter.for_each_index_term(text, write) } else { splitter.for_each_token(text, write) }
        })
    }

    /// For each word: its start and end, and its ways. Every list comes after its length.
    #[wasm_bindgen(js_name = queryWords)]
    pub fn query_words(&mut self, prefix: bool) -> Result<*const u32> {
        self.run(|splitter, text, records| {
            let mut cursor = Cursor::new(text);
            for word in splitter.query_words(text, prefix)? {
                records.number(cursor.advance(word.start));
                records.number(cursor.advance(word.end));
                records.list(&word.ways, |records, way| {
                    records.string(way.closeness.name());
                    records.list(&way.groups, |records, group| {
                        records.string(&group.label);
                        records.list(&group.terms, |records, term| records.string(term));
                    });
                });
            }
            Ok(())
        })
    }

    /// The offset of each new soft hyphen. A piece that is not the first of its text goes on from the one before.
    #[wasm_bindgen(js_name = softBreaks)]
    pub fn soft_breaks(&mut self, is_first: bool, is_plain: bool) -> Result<*const u32> {
        let mut markup = if is_first { Markup::default() } else { self.markup.clone() };
        let records = self.run(|splitter, text, records| {
            let (mut cursor, markup) = (Cursor::new(text), (!is_plain).then_some(&mut markup));
            splitter.for_each_soft_break(text, markup, |offset| records.number(cursor.advance(offset)))
        });
        self.markup = markup;
        records
    }
}
