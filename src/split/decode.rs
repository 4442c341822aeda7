//! From scores to trees. Each node chooses, by a softmax, between its cuts and staying whole.

use std::ops::Range;

use super::word::{Scorer, Word};
use crate::error::Result;
use crate::model::Model;
use crate::network::Score;

/// Logits are held within this, so that a wild network still gives probabilities.
const MAX_LOGIT: f32 = 1e4;
/// A choice this far below the best is too unlikely to count.
const NEGLIGIBLE: f32 = 16.0;

/// A cut or none, with its logit and then its probability.
pub(super) type Choice = (Option<usize>, f32);

/// One node's decision. A tree is a list of them: each node, then its modifier's subtree, then its head's.
#[derive(Clone, Debug)]
pub(super) struct Decision {
    pub span: Range<usize>,
    pub cut: Option<usize>,
    pub probability: f32,
}

pub(super) struct Decoder<'a> {
    pub model: &'a Model,
    pub word: &'a Word,
    /// The last node's choices.
    pub choices: &'a mut Vec<Choice>,
}

impl Decoder<'_> {
    /// Takes the likeliest choice at every node.
    pub fn best(&mut self, tree: &mut Vec<Decision>) -> Result<()> {
        tree.clear();
        self.grow(0..self.word.letters.len(), None, tree)
    }

    /// The best tree, then the likeliest of those that overrule one of its decisions.
    pub fn alternatives(&mut self, limit: usize) -> Result<Vec<(Vec<Decision>, f32)>> {
        let mut best = Vec::new();
        self.best(&mut best)?;
        let mut changes = Vec::new();
        for taken in &best {
            self.weigh(&taken.span)?;
            let others = self.choices.iter().filter(|choice| choice.0 != taken.cut);
            changes.extend(others.map(|&(cut, probability)| Decision { span: taken.span.clone(), cut, probability }));
        }
        changes.sort_by(|left, right| right.probability.total_cmp(&left.probability));
        let probability = |tree: &[Decision]| tree.iter().map(|decision| decision.probability).product::<f32>();
        let ceiling = probability(&best);
        let mut trees = vec![(best, ceiling)];
        for change in changes.iter().take(2 * limit) {
            let mut tree = Vec::new();
            self.grow(0..self.word.letters.len(), Some(change), &mut tree)?;
            // Choosing from the top down can miss a likelier tree by a hair. The first is always `split`'s.
            let probability = probability(&tree).min(ceiling);
            trees.push((tree, probability));
        }
        trees.sort_by(|left, right| right.1.total_cmp(&left.1));
        trees.truncate(limit);
        Ok(trees)
    }

    fn grow(&mut self, span: Range<usize>, change: Option<&Decision>, tree: &mut Vec<Decision>) -> Result<()> {
        let (cut, probability) = match change.filter(|change| change.span == span) {
            Some(change) => (change.cut, change.probability),
            None => {
                self.weigh(&span)?;
                likeliest(self.choices)
            }
        };
        tree.push(Decision { span: span.clone(), cut, probability });
        if let Some(cut) = cut {
            self.grow(span.start..cut, change, tree)?;
            self.grow(cut..span.end, change, tree)?;
        }
        Ok(())
    }

    /// Lists the node's choices with their probabilities.
    fn weigh(&mut self, span: &Range<usize>) -> Result<()> {
        self.choices.clear();
        let word = self.word;
        let span = word.without_last_hyphen(span);
        if word.groups.iter().any(|group| group.is_leaf && group.span == span) {
            self.choices.push((None, 1.0));
            return Ok(());
        }
        let inner_groups = word.groups.iter().map(|group| &group.span);
        let inner_groups =
            inner_groups.filter(|group| **group != span && span.start <= group.start && group.end <= span.end);
        let cuts = (span.start + 1..span.end)
            .filter(|&cut| !inner_groups.clone().any(|group| group.start < cut && cut < group.end));
        if let Some(cut) = loosest_hyphen(word, &span, cuts.clone()) {
            self.choices.push((Some(cut), 1.0));
            return Ok(());
        }

        let is_segment = word.is_between_hyphens(&span);
        let mut rescored = Vec::new();
        let mut scores = &word.scores[span.clone()];
        if !is_segment && self.model.network.is_recursive() {
            rescored.resize(span.len(), Score::default());
            Scorer::default().score(self.model, &word.letters.codes()[span.clone()], &mut rescored)?;
            scores = &rescored;
        }
        let must_split = inner_groups.clone().next().is_some();
        if !must_split {
            self.choices.push((None, if is_segment { scores[0].main.max(-MAX_LOGIT + NEGLIGIBLE * 2.0) } else { 0.0 }));
        }
        for cut in cuts {
            let Score { main, inner } = scores[cut - span.start];
            let is_edge = || inner_groups.clone().any(|group| group.start == cut || group.end == cut);
            let logit = if is_segment { main } else { inner };
            if must_split && is_edge() {
                self.choices.push((Some(cut), logit.max(0.0)));
            } else if logit > -MAX_LOGIT && (is_segment || self.leaves_no_stray_letter(&span, cut)) {
                self.choices.push((Some(cut), logit));
            }
        }
        // No cut falls inside `ß`, but it keeps its share unless it would win, so that `ss` gives the same confidences.
        let is_possible = |choice: &Choice| choice.0.is_none_or(|cut| word.letters.can_cut(cut));
        if !is_possible(&likeliest(self.choices)) {
            self.choices.retain(is_possible);
        }
        softmax(self.choices);
        self.choices.retain(is_possible);
        Ok(())
    }

    /// A doubt about which side a linking letter is on must not make that letter a part.
    fn leaves_no_stray_letter(&self, span: &Range<usize>, cut: usize) -> bool {
        let is_part = |side: Range<usize>| {
            side.len() > 1 || self.word.lattice().covering(side).any(|found| found.usage.productivity() > 2)
        };
        is_part(span.start..cut) && is_part(cut..span.end)
    }
}

/// Hyphenated words branch to the left, but a single letter holds on to what follows: `[Firmen- [E- Mail]]`.
fn loosest_hyphen(word: &Word, span: &Range<usize>, cuts: impl Iterator<Item = usize>) -> Option<usize> {
    let follows_single_letter = |cut: usize| cut - span.start > 2 && word.follows_hyphen(cut - 2);
    cuts.filter(|&cut| word.follows_hyphen(cut)).max_by_key(|&cut| !follows_single_letter(cut))
}

fn likeliest(choices: &[Choice]) -> Choice {
    choices.iter().fold((None, f32::NEG_INFINITY), |best, &choice| if choice.1 > best.1 { choice } else { best })
}

fn softmax(choices: &mut Vec<Choice>) {
    choices.iter_mut().for_each(|choice| choice.1 = choice.1.min(MAX_LOGIT));
    let highest = choices.iter().fold(f32::MIN, |highest, choice| choice.1.max(highest));
    choices.retain(|choice| choice.1 > highest - NEGLIGIBLE);
    choices.iter_mut().for_each(|choice| choice.1 = (choice.1 - highest).exp());
    let total: f32 = choices.iter().map(|choice| choice.1).sum();
    choices.iter_mut().for_each(|choice| choice.1 /= total);
}
