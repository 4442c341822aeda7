//! The ways to match each word of a query.

use super::spelling::{self, HEADWORD, STEM, plain_headwords, runs, written};
use super::ways::{Closeness, QueryWord, TermGroup, Way};
use super::words::Role;
use crate::error::Result;
use crate::split::{Analysis, Node, Splitter, slice};
use crate::text::is_hyphen;
use crate::vocabulary::{Kind, WordClass};

/// The smallest parts that mean something alone: `óheimill` must not find `heimill`.
fn smallest_parts(tree: &Analysis) -> Vec<&Node> {
    let mut parts = Vec::<&Node>::new();
    for (index, node) in tree.nodes.iter().enumerate() {
        let below = tree.nodes[index + 1..].iter().take_while(|other| other.depth > node.depth);
        let has_affix = || below.filter(|child| child.depth == node.depth + 1).any(|child| child.kind != Kind::Word);
        let is_outside = parts.last().is_none_or(|part| part.span.end <= node.span.start);
        parts.extend((is_outside && (!node.has_parts || node.opaque || has_affix())).then_some(node));
    }
    parts
}

fn as_written(word: &str) -> TermGroup {
    TermGroup::new(&written(word), [written(word)])
}

impl Splitter {
    /// The ways to match each word of a query against [`Self::index_terms`]. With `prefix`, a word may be unfinished.
    pub fn query_words(&mut self, query: &str, prefix: bool) -> Result<Vec<QueryWord>> {
        let mut found = Vec::new();
        self.for_each_search_word(query, |word| {
            found.push((word.role, word.range, word.text.to_owned(), word.analysis.clone()));
        })?;
        let mut words = Vec::new();
        for family in found.chunk_by(|_, (role, ..)| *role != Role::Written) {
            let (_, range, typed, _) = &family[0];
            if self.model().rules().is_loose_ending(query, range) {
                continue;
            }
            let (_, _, text, tree) = family.iter().find(|(role, ..)| *role == Role::Implied).unwrap_or(&family[0]);
            let mut ways = vec![(Closeness::Written, runs(typed).map(as_written).collect())];
            self.add_whole_ways(text, tree, &mut ways)?;
            let mut inside = Vec::new();
            for (_, _, text, tree) in family.iter().filter(|(role, ..)| matches!(role, Role::Run | Role::Piece)) {
                inside.extend(self.parts(text, tree)?);
            }
            ways.push((Closeness::Parts, inside));
            if prefix {
                ways.push((Closeness::Completion, vec![self.starting_with(typed)]));
                ways.extend(self.unfinished(typed)?.into_iter().map(|groups| (Closeness::Unfinished, groups)));
            }
            let ways = ways.into_iter().filter(|(_, groups)| !groups.is_empty());
            let ways = ways.map(|(closeness, groups)| Way { closeness, groups }).collect();
            words.push(QueryWord { start: range.start, end: range.end, ways });
        }
        Ok(words)
    }

    fn add_whole_ways(
        &mut self,
        word: &str,
        tree: &Analysis,
        ways: &mut Vec<(Closeness, Vec<TermGroup>)>,
    ) -> Result<()> {
        let root = &tree.nodes[0];
        if tree.is_function_word() {
            // It is indexed only as written, but `fuer` is `für`.
            let respelled = Some(as_written(&tree.term(word, root))).filter(|group| *group != as_written(word));
            ways.push((Closeness::Headword, respelled.into_iter().collect()));
            return Ok(());
        }
        let (headword, form) = (written(tree.lemma(word, root)), written(word));
        let terms = [form.clone(), headword.clone(), format!("{HEADWORD}{headword}")];
        ways.push((Closeness::Headword, vec![TermGroup::new(&headword, terms)]));

        let (mut related, mut parts) = (self.relatives(word, tree, root)?, self.parts(word, tree)?);
        let is_known = tree.is_word() && self.knows_leaves(word, tree);
        if !is_known {
            // Its headword is only a guess.
            related.extend([format!("{STEM}{}", spelling::stem(&form, self.model().rules()))]);
        }
        for (rank, accented) in self.with_accents(&form, is_known).into_iter().enumerate() {
            let reading = self.reading(&accented)?;
            let root = &reading.analysis().nodes[0];
            // `Hauser` may well be meant for the noun, but `Ware` is not for a form of `sein`.
            if !is_known || root.class == Some(WordClass::Noun) {
                related.extend(self.relatives(&accented, reading.analysis(), root)?.terms);
            }
            if rank == 0 && !is_known {
                parts = self.parts(&accented, reading.analysis())?;
            }
            related.extend([accented]);
        }
        ways.push((Closeness::Related, vec![related]));
        ways.extend((parts.len() > 1).then_some((Closeness::Parts, parts)));
        Ok(())
    }

    pub(super) fn parts(&mut self, word: &str, tree: &Analysis) -> Result<Vec<TermGroup>> {
        smallest_parts(tree).into_iter().map(|part| self.relatives(word, tree, part)).collect()
    }

    #[inline(never)]
    fn relatives(&mut self, word: &str, tree: &Analysis, node: &Node) -> Result<TermGroup> {
        let headword = written(tree.lemma(word, node));
        let rules = self.model().rules();
        let stem = spelling::stem(&headword, rules);
        let mut group = TermGroup::new(&headword, [format!("{STEM}{stem}")]);
        for plain in plain_headwords(&stem, rules).filter(|plain| spelling::stem(plain, rules) == stem) {
            group.extend([format!("{HEADWORD}{plain}")]);
            // As written, `waren` is no relative of `Ware`.
            if plain == headword || self.may_be_headword(&plain)? {
                group.extend([plain]);
            }
        }
        // What stands between hyphens is also indexed as written.
        let typed = slice(word, &node.span);
        if runs(word).nth(1).is_some() && runs(word).any(|run| run == typed.trim_end_matches(is_hyphen)) {
            group.extend([written(typed)]);
        }
        Ok(group)
    }

    /// A spelling that the vocabulary lacks is no known form of another word.
    fn may_be_headword(&mut self, word: &str) -> Result<bool> {
        let is_own = |tree: &Analysis| !tree.is_function_word() && written(tree.lemma(word, &tree.nodes[0])) == word;
        let vocabulary = &self.model().vocabulary;
        Ok(!vocabulary.has_form(vocabulary.alphabet.fold(word).codes())
            || self.reading(word)?.rivals().iter().any(is_own))
    }
}
