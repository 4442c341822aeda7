//! From scores to trees. Each node chooses, by a softmax, between its cuts and staying whole.

use std::ops::Range;

use super::choices::{Choice, Node, likeliest};
use super::word::Word;
use crate::error::Result;
use crate::model::Model;
use crate::sort::sorted_by;

/// One node's decision. A tree is a list of them: each node, then its modifier's subtree, then its head's.
#[derive(Clone, Debug)]
pub(crate) struct Decision {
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
    pub fn alternatives(&mut self, best: Vec<Decision>, limit: usize) -> Result<Vec<(Vec<Decision>, f32)>> {
        let mut changes = Vec::new();
        for taken in &best {
            Node::new(self.word, &taken.span).weigh(self.model, self.choices)?;
            let others = self.choices.iter().filter(|choice| choice.0 != taken.cut);
            changes.extend(others.map(|&(cut, probability)| Decision { span: taken.span.clone(), cut, probability }));
        }
        let changes = sorted_by(changes, |left, right| right.probability.total_cmp(&left.probability));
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
        let mut trees = sorted_by(trees, |left, right| right.1.total_cmp(&left.1));
        trees.truncate(limit);
        Ok(trees)
    }

    fn grow(&mut self, span: Range<usize>, change: Option<&Decision>, tree: &mut Vec<Decision>) -> Result<()> {
        let (cut, probability) = match change.filter(|change| change.span == span) {
            Some(change) => (change.cut, change.probability),
            None => {
                Node::new(self.word, &span).weigh(self.model, self.choices)?;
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
}
