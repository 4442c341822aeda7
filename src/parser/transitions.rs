//! The arc-hybrid transition system, with the root after the last word.
//!
//! Words count from 0, and the root's position is the number of words. Every run takes two moves a word, and ends in
//! a projective tree in which exactly one word depends on the root.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// The front of the buffer goes onto the stack.
    Shift,
    /// The top of the stack leaves it, and depends on the front of the buffer.
    Left,
    /// The top of the stack leaves it, and depends on the word below it.
    Right,
}

impl Move {
    pub const ALL: [Self; 3] = [Self::Shift, Self::Left, Self::Right];

    /// Where this arc's scores start. The network scores the moves, then each relation as a left and as a right arc.
    pub fn first_relation(self, relations: usize) -> usize {
        Self::ALL.len() + if self == Self::Right { relations } else { 0 }
    }
}

/// The positions that the network looks at: the second and the top of the stack, and the front of the buffer.
pub(crate) type Focus = [usize; FOCUS];
pub(crate) const FOCUS: usize = 3;

pub(crate) struct Configuration {
    pub stack: Vec<usize>,
    pub front: usize,
    pub root: usize,
}

impl Configuration {
    pub fn new(words: usize) -> Self {
        Self { stack: Vec::new(), front: 0, root: words }
    }

    /// The root is never on the stack, so it can stand for an empty place there.
    pub fn focus(&self) -> Focus {
        let below_top = |depth| self.stack.iter().rev().nth(depth).copied().unwrap_or(self.root);
        [below_top(1), below_top(0), self.front]
    }

    /// None are left once the tree is whole.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let (depth, has_words) = (self.stack.len(), self.front < self.root);
        Move::ALL.into_iter().filter(move |candidate| match candidate {
            Move::Shift => has_words,
            Move::Left => depth == 1 || depth > 1 && has_words,
            Move::Right => depth > 1,
        })
    }

    /// The dependent and the head that a move would join.
    pub fn arc(&self, chosen: Move) -> Option<(usize, usize)> {
        let [second, top, front] = self.focus();
        match chosen {
            Move::Shift => None,
            Move::Left => Some((top, front)),
            Move::Right => Some((top, second)),
        }
    }

    pub fn apply(&mut self, chosen: Move) {
        if chosen == Move::Shift {
            self.stack.push(self.front);
            self.front += 1;
        } else {
            self.stack.pop();
        }
    }
}
