//! A word's tree in flat form, which is cheap to cache and to hand to JavaScript.

use std::borrow::Cow;
use std::ops::Range;

use super::Part;
use crate::text::{SOFT_HYPHEN, is_hyphen, is_invisible};
use crate::vocabulary::{Kind, WordClass};

/// Offsets count bytes from the word's start.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub span: Range<u32>,
    /// Where the link starts: the span's end if there is none.
    pub link: u32,
    /// Ranges of [`Analysis::strings`]. Both are empty for what is no word.
    pub lemma: Range<u32>,
    pub term: Range<u32>,
    pub confidence: f32,
    pub depth: u16,
    pub kind: Kind,
    pub class: Option<WordClass>,
    pub opaque: bool,
    pub has_parts: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Analysis {
    /// Each node, then its modifier's subtree, then its head's.
    pub nodes: Vec<Node>,
    pub strings: String,
}

pub(crate) fn slice<'a>(text: &'a str, range: &Range<u32>) -> &'a str {
    &text[range.start as usize..range.end as usize]
}

impl Analysis {
    /// Becomes the one unchanged leaf of something that is no word.
    pub fn set_unchanged(&mut self, word: &str) {
        self.nodes.clear();
        self.strings.clear();
        self.nodes.push(Node {
            span: 0..word.len() as u32,
            link: word.len() as u32,
            lemma: 0..0,
            term: 0..0,
            confidence: 1.0,
            depth: 0,
            kind: Kind::Word,
            class: None,
            opaque: false,
            has_parts: false,
        });
    }

    pub fn lemma<'a>(&'a self, word: &'a str, node: &Node) -> &'a str {
        if node.lemma.is_empty() { word } else { slice(&self.strings, &node.lemma) }
    }

    /// The node's text in lowercase, composed, without invisible characters or a last hyphen.
    pub fn term<'a>(&'a self, word: &'a str, node: &Node) -> Cow<'a, str> {
        if node.term.is_empty() { lowercase(word) } else { slice(&self.strings, &node.term).into() }
    }

    /// `word` starts at byte `offset` of the caller's input.
    pub fn to_part<'a>(&self, word: &'a str, offset: usize) -> Part<'a> {
        self.part_at(&mut 0, word, offset)
    }

    /// The subtree at node `next`, which is moved past it.
    pub fn part_at<'a>(&self, next: &mut usize, word: &'a str, offset: usize) -> Part<'a> {
        let node = &self.nodes[*next];
        *next += 1;
        let (text, lemma) = (slice(word, &node.span), self.lemma(word, node));
        Part {
            text,
            start: offset + node.span.start as usize,
            end: offset + node.span.end as usize,
            kind: node.kind,
            lemma: if lemma == text { text.into() } else { lemma.to_owned().into() },
            word_class: node.class,
            link: (node.link < node.span.end).then(|| slice(word, &(node.link..node.span.end))),
            confidence: node.confidence,
            opaque: node.opaque,
            parts: node.has_parts.then(|| Box::new([(); 2].map(|()| self.part_at(next, word, offset)))),
        }
    }

    /// False for a number, an address and the like.
    pub fn is_word(&self) -> bool {
        !self.nodes[0].term.is_empty()
    }

    pub fn is_function_word(&self) -> bool {
        use WordClass::*;
        matches!(self.nodes[0].class, Some(Pronoun | Preposition | Conjunction | Interjection | Article | Particle))
    }

    /// The byte offset between the modifier and the head.
    pub fn main_cut(&self) -> Option<usize> {
        self.nodes.get(1).map(|modifier| modifier.span.end as usize)
    }

    pub fn leaves(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| !node.has_parts)
    }

    /// The word and its parts down to `max_depth`, but for affixes and the parts of an opaque compound.
    pub fn content(&self, max_depth: u16) -> impl Iterator<Item = &Node> {
        let mut floor = max_depth;
        self.nodes.iter().filter(move |node| {
            let is_reached = node.depth <= floor;
            if is_reached {
                floor = if node.opaque { node.depth } else { max_depth };
            }
            is_reached && node.kind == Kind::Word
        })
    }

    /// Visits the lowercase text and headword of each of those.
    pub fn for_each_term(&self, word: &str, max_depth: u16, mut visit: impl FnMut(&str, &Node)) {
        for node in self.content(max_depth) {
            let (term, lemma) = (self.term(word, node), lowercase(self.lemma(word, node)));
            if !term.is_empty() {
                visit(&term, node);
                if lemma != term {
                    visit(&lemma, node);
                }
            }
        }
    }

    /// The word and its ever smaller heads, as node indices, each with the spellings that a dictionary may list.
    pub fn heads<'a>(&'a self, word: &'a str) -> impl Iterator<Item = (usize, Cow<'a, str>)> {
        let heads = self.nodes.iter().enumerate().filter(|(_, node)| node.span.end as usize == word.len());
        heads.flat_map(move |(index, node)| {
            let (term, lemma) = (self.term(word, node), self.lemma(word, node));
            let mut spellings = vec![term.clone(), lemma.into()];
            spellings.extend(Some(lowercase(lemma)).filter(|lower| *lower != term));
            spellings.dedup();
            spellings.into_iter().map(move |spelling| (index, spelling))
        })
    }

    /// The byte offsets where a soft hyphen belongs, and there is neither one nor a hyphen yet.
    pub fn soft_breaks<'a>(&'a self, word: &'a str) -> impl Iterator<Item = usize> {
        self.leaves().skip(1).map(|leaf| leaf.span.start as usize).filter(|&offset| {
            let visible = word[..offset].trim_end_matches(is_invisible);
            !visible.ends_with(is_hyphen) && !word[visible.len()..offset].contains(SOFT_HYPHEN)
        })
    }
}

fn lowercase(text: &str) -> Cow<'_, str> {
    if text.chars().all(char::is_lowercase) { text.into() } else { text.to_lowercase().into() }
}
