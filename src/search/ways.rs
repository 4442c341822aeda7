//! What a text must hold to match a word of a query.

use serde::Serialize;

/// How close a match is, closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Closeness {
    /// The word as it was typed.
    Written,
    /// Any form of its headword.
    Headword,
    /// A derivation, another spelling, or a compound that holds it.
    Related,
    /// Each of its parts.
    Parts,
    /// A word that starts with it.
    Completion,
    /// The parts that have been typed so far.
    Unfinished,
}

impl Closeness {
    /// In lowercase, as in JSON.
    pub fn name(self) -> &'static str {
        ["written", "headword", "related", "parts", "completion", "unfinished"][self as usize]
    }
}

/// Index terms, of which a text needs one. A term that ends in `*` is a prefix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TermGroup {
    /// The word that they stand for, in lowercase.
    pub label: String,
    /// The terms.
    pub terms: Vec<String>,
}

/// One way to match a word of a query.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Way {
    /// What kind of match it is.
    pub closeness: Closeness,
    /// A text needs all of these. With only some, it is a partial match, unless the word is unfinished.
    pub groups: Vec<TermGroup>,
}

/// A word of a query.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct QueryWord {
    /// The byte offset of its start in the query.
    pub start: usize,
    /// The byte offset of its end.
    pub end: usize,
    /// A text needs one of these. The first is the word as it was typed.
    pub ways: Vec<Way>,
}

impl TermGroup {
    pub(super) fn new(label: &str, terms: impl IntoIterator<Item = String>) -> Self {
        let mut group = Self { label: label.into(), terms: Vec::new() };
        group.extend(terms);
        group
    }

    pub(super) fn extend(&mut self, terms: impl IntoIterator<Item = String>) {
        terms.into_iter().for_each(|term| self.add(term));
    }

    #[inline(never)]
    fn add(&mut self, term: String) {
        if !self.terms.contains(&term) {
            self.terms.push(term);
        }
    }
}
