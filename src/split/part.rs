//! The results that callers see.

use std::borrow::Cow;
use std::fmt;

use serde::Serialize;

use crate::vocabulary::{Kind, WordClass};

/// A node of a word's tree. It displays as brackets: `[[raf orku] þörf]`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Part<'a> {
    /// The caller's own characters: `&input[start..end]`.
    pub text: &'a str,
    /// The byte offset of the part's start in the input.
    pub start: usize,
    /// The byte offset of its end.
    pub end: usize,
    /// A content word or an affix.
    pub kind: Kind,
    /// The headword: `raforka` for `raforku`.
    pub lemma: Cow<'a, str>,
    /// The headword's part of speech.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word_class: Option<WordClass>,
    /// The linking letters or hyphen that end `text`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<&'a str>,
    /// The probability that this node's split, or its having none, is right.
    pub confidence: f32,
    /// A compound only by origin. Search terms stop here.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub opaque: bool,
    /// The modifier and the head, whose texts join to `text`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Box<[Part<'a>; 2]>>,
}

impl<'a> Part<'a> {
    /// The full split, from left to right.
    pub fn leaves(&self) -> Vec<&Part<'a>> {
        self.parts.as_ref().map_or_else(|| vec![self], |parts| parts.iter().flat_map(Self::leaves).collect())
    }
}

impl fmt::Display for Part<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts.as_deref() {
            Some([modifier, head]) => write!(formatter, "[{modifier} {head}]"),
            None => formatter.write_str(self.text),
        }
    }
}

/// One reading of a word.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Alternative<'a> {
    /// The reading's tree.
    pub tree: Part<'a>,
    /// The probability of the whole tree.
    pub probability: f32,
}

/// A headword that a form may belong to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Lemma {
    /// The headword.
    pub lemma: String,
    /// Its part of speech.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word_class: Option<WordClass>,
    /// The probability that the word has this headword and class.
    pub probability: f32,
    /// Each slot that the form can fill, as Universal Dependencies features: `Case=Acc|Number=Sing`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub grammar: Vec<String>,
}
