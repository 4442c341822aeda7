//! What one node of a tree may do, and how likely each choice is.

use std::borrow::Cow;
use std::ops::Range;

use wide::f32x4;

use super::word::{Scorer, Word};
use crate::error::Result;
use crate::model::Model;
use crate::network::Score;
use crate::vocabulary::Role;

/// Logits are held within this, so that a wild network still gives probabilities.
const MAX_LOGIT: f32 = 1e4;
/// A choice this far below the best is too unlikely to count.
const NEGLIGIBLE: f32 = 16.0;

/// What the vocabulary adds to the logit for staying whole. The network alone cuts `west·lichen` in a longer word.
const LISTED_AS_SIMPLE: f32 = 8.0;

/// A cut or none, with its logit and then its probability.
pub(super) type Choice = (Option<usize>, f32);

pub(super) fn likeliest(choices: &[Choice]) -> Choice {
    choices.iter().fold((None, f32::NEG_INFINITY), |best, &choice| if choice.1 > best.1 { choice } else { best })
}

/// A stretch of a word, without a last hyphen.
pub(super) struct Node<'a> {
    word: &'a Word,
    span: Range<usize>,
}

impl<'a> Node<'a> {
    pub fn new(word: &'a Word, span: &Range<usize>) -> Self {
        Self { word, span: word.without_last_hyphen(span) }
    }

    /// Replaces `choices` with the node's, each with its probability.
    pub fn weigh(&self, model: &Model, choices: &mut Vec<Choice>) -> Result<()> {
        choices.clear();
        if let Some(cut) = self.forced_choice() {
            choices.push((cut, 1.0));
        } else {
            self.push_logits(&self.scores(model)?, choices);
            if let [(None, whole), _, ..] = &mut choices[..]
                && model.trusts_vocabulary
                && self.is_listed_as_simple()
            {
                *whole += LISTED_AS_SIMPLE;
            }
            self.to_probabilities(choices);
        }
        Ok(())
    }

    /// The overrides that lie inside the node.
    fn inner_groups(&self) -> impl Iterator<Item = &Range<usize>> {
        let groups = self.word.groups.iter().map(|group| &group.span);
        groups.filter(|group| **group != self.span && self.span.start <= group.start && group.end <= self.span.end)
    }

    /// The cuts that break no override.
    fn cuts(&self) -> impl Iterator<Item = usize> {
        let cuts = self.span.start + 1..self.span.end;
        cuts.filter(|&cut| !self.inner_groups().any(|group| group.start < cut && cut < group.end))
    }

    /// An override or a hyphen leaves the network no say.
    fn forced_choice(&self) -> Option<Option<usize>> {
        let is_kept_whole = self.word.groups.iter().any(|group| group.is_leaf && group.span == self.span);
        if is_kept_whole { Some(None) } else { self.loosest_hyphen().map(Some) }
    }

    /// Hyphenated words branch to the left, but a single letter holds on to what follows: `[Firmen- [E- Mail]]`.
    fn loosest_hyphen(&self) -> Option<usize> {
        if !self.word.has_hyphen {
            return None;
        }
        let follows_single_letter = |cut: usize| cut - self.span.start > 2 && self.word.follows_hyphen(cut - 2);
        self.cuts().filter(|&cut| self.word.follows_hyphen(cut)).max_by_key(|&cut| !follows_single_letter(cut))
    }

    fn scores(&self, model: &Model) -> Result<Cow<'a, [Score]>> {
        if !model.network.is_recursive() || self.word.is_between_hyphens(&self.span) {
            return Ok(self.word.scores[self.span.clone()].into());
        }
        let mut scores = vec![Score::default(); self.span.len()];
        Scorer::default().score(model, &self.word.letters.codes()[self.span.clone()], &mut scores)?;
        Ok(scores.into())
    }

    fn push_logits(&self, scores: &[Score], choices: &mut Vec<Choice>) {
        let is_segment = self.word.is_between_hyphens(&self.span);
        if self.inner_groups().next().is_none() {
            choices.push((None, if is_segment { scores[0].main.max(-MAX_LOGIT + NEGLIGIBLE * 2.0) } else { 0.0 }));
        }
        let floor = choices.first().map_or(-MAX_LOGIT, |whole| (whole.1.min(MAX_LOGIT) - NEGLIGIBLE).max(-MAX_LOGIT));
        for cut in self.cuts() {
            let Score { main, inner } = scores[cut - self.span.start];
            let logit = if is_segment { main } else { inner };
            if self.inner_groups().any(|group| group.start == cut || group.end == cut) {
                choices.push((Some(cut), logit.max(0.0)));
            } else if logit > floor && (is_segment || self.leaves_no_stray_letter(cut)) {
                choices.push((Some(cut), logit));
            }
        }
    }

    /// In the role that it has here, and in no role as a compound.
    fn is_listed_as_simple(&self) -> bool {
        let role = if self.span.end < self.word.letters.len() { Role::Modifier } else { Role::Form };
        let listed = || self.word.lattice().covering(self.span.clone()).filter(|found| found.usage.is_judged());
        listed().any(|found| found.role == role) && listed().all(|found| !found.compound)
    }

    /// A doubt about which side a linking letter is on must not make that letter a part.
    fn leaves_no_stray_letter(&self, cut: usize) -> bool {
        let is_part = |side: Range<usize>| {
            side.len() > 1 || self.word.lattice().covering(side).any(|found| found.usage.productivity() > 2)
        };
        is_part(self.span.start..cut) && is_part(cut..self.span.end)
    }

    /// No cut falls inside `ß`, but it keeps its share unless it would win, so that `ss` gives the same confidences.
    fn to_probabilities(&self, choices: &mut Vec<Choice>) {
        let is_possible = |choice: &Choice| choice.0.is_none_or(|cut| self.word.letters.can_cut(cut));
        if !is_possible(&likeliest(choices)) {
            choices.retain(is_possible);
        }
        softmax(choices);
        choices.retain(is_possible);
    }
}

fn softmax(choices: &mut Vec<Choice>) {
    let capped = |logit: f32| if logit < MAX_LOGIT { logit } else { MAX_LOGIT };
    let highest = capped(likeliest(choices).1);
    choices.retain(|choice| choice.1 > highest - NEGLIGIBLE);
    let mut total = 0.0;
    for four in choices.chunks_mut(4) {
        let logits = std::array::from_fn(|index| four.get(index).map_or(0.0, |choice| capped(choice.1) - highest));
        for (choice, share) in four.iter_mut().zip(f32x4::from_array(logits).exp().to_array()) {
            (choice.1, total) = (share, total + share);
        }
    }
    choices.iter_mut().for_each(|choice| choice.1 /= total);
}
