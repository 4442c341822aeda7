//! How much of a word the vocabulary has seen.

use super::{Analysis, Splitter, trim};
use crate::error::Result;
use crate::text::is_hyphen;
use crate::vocabulary::{Lattice, Role, Vocabulary};

impl Vocabulary {
    /// True for an inflected form of a headword or, where `text` modifies, for any known part.
    pub(crate) fn has(&self, text: &str, modifies: bool, lattice: &mut Lattice) -> bool {
        let letters = self.alphabet.fold(text.trim_end_matches(is_hyphen));
        self.search_start(letters.codes(), lattice);
        lattice.covering(0..letters.len()).any(|found| modifies || found.role == Role::Form)
    }
}

impl Analysis {
    pub(crate) fn unknown_leaves(&self, word: &str, vocabulary: &Vocabulary, lattice: &mut Lattice) -> usize {
        let leaves = self.leaves().filter(|node| !node.term.is_empty());
        let spans = leaves.map(|leaf| leaf.span.start as usize..leaf.span.end as usize);
        spans.filter(|span| !vocabulary.has(&word[span.clone()], span.end < word.len(), lattice)).count()
    }
}

impl Splitter {
    pub(crate) fn knows_leaves(&self, word: &str, tree: &Analysis) -> bool {
        tree.unknown_leaves(word, &self.model().vocabulary, &mut Lattice::default()) == 0
    }

    /// True if the vocabulary lacks one of the word's smallest parts, so that the word is rare, foreign or misspelled.
    pub fn has_unknown_part(&mut self, word: &str) -> Result<bool> {
        let (word, _) = trim(word)?;
        let reading = self.reading(word)?;
        Ok(!self.knows_leaves(word, reading.analysis()))
    }
}
