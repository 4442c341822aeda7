//! A node and its ever smaller heads, which all inflect alike and so are read together.

use std::ops::Range;

use super::{Candidate, Headword, Origin, Place, Reader};
use crate::split::decode::Decision;
use crate::text::Case;
use crate::vocabulary::{Kind, Role, WordClass};

/// In nats: how much rarer a compound that no list has is than its head.
const NEW_COMPOUND: f32 = 12.0;

pub(crate) struct Level {
    /// The node's index in its tree.
    pub node: usize,
    /// Without a last hyphen.
    pub span: Range<usize>,
    pub place: Place,
    candidates: Range<usize>,
}

pub(crate) struct Spine<'a> {
    /// The node first, and the last leaf last.
    pub levels: Vec<Level>,
    candidates: Vec<Candidate<'a>>,
}

impl<'a> Spine<'a> {
    /// `top` is the root or a modifier.
    pub fn new(reader: Reader<'a>, tree: &[Decision], top: usize) -> Self {
        let (word, end) = (reader.word, tree[top].span.end);
        let modifies = top > 0 || word.follows_hyphen(end);
        let nodes = (top..).zip(&tree[top..]).take_while(|(_, node)| node.span.start < end);
        let levels = nodes.filter(|(_, node)| node.span.end == end).map(|(node, Decision { span, cut, .. })| Level {
            node,
            span: word.without_last_hyphen(span),
            place: Place {
                is_head: node > top,
                is_modifier: node == top && top > 0,
                modifies,
                has_parts: cut.is_some(),
            },
            candidates: 0..0,
        });
        let mut spine = Self { levels: levels.collect(), candidates: Vec::with_capacity(8) };
        let mut heads = 0..0;
        for level in (0..spine.levels.len()).rev() {
            heads = spine.gather(reader, level, heads);
            spine.levels[level].candidates = heads.clone();
        }
        spine
    }

    /// Never empty.
    pub fn candidates(&self, level: usize) -> &[Candidate<'a>] {
        &self.candidates[self.levels[level].candidates.clone()]
    }

    fn gather(&mut self, reader: Reader<'a>, level: usize, heads: Range<usize>) -> Range<usize> {
        let Level { node, ref span, place, .. } = self.levels[level];
        let (span, first, spelling) = (span.clone(), self.candidates.len(), &reader.word.letters.spelling);
        reader.listed(span.clone(), place).for_each(|candidate| self.offer(first, candidate, spelling));
        let role = if place.modifies { Role::Modifier } else { Role::Form };
        let is_known = self.candidates[first..].iter().any(|candidate| {
            candidate.origin == Origin::Listed(role) && candidate.headword.class != Some(WordClass::Name)
        });
        if place.has_parts {
            self.inherit(first, heads, spelling);
        } else if !is_known {
            reader.guessed(span.clone(), place).for_each(|candidate| self.offer(first, candidate, spelling));
        }
        let is_new_leaf = !place.has_parts && self.candidates[first..].iter().all(|candidate| !candidate.is_listed());
        // A listed compound's own capital is no sign of a name, though `Koch` and `Müller` are often one.
        let explains_capital = |candidate: &Candidate<'_>| candidate.is_listed() && candidate.headword.capital;
        let is_explained = place.has_parts && self.candidates[first..].iter().any(explains_capital);
        // A word in capitals says nothing by them, unless it is one that nobody knows: an abbreviation.
        let is_name = match reader.word.case {
            _ if reader.word.letters.inclusive.is_some() => false,
            Case::Lower => false,
            Case::Upper => node == 0 && is_new_leaf,
            Case::Capitalized | Case::Mixed => node == 0 && !is_explained,
        };
        if is_name || is_new_leaf {
            self.offer(first, reader.typed(span, is_name, &self.candidates[first..]), spelling);
        }
        first..self.candidates.len()
    }

    /// Ties each listed compound to its head, and makes a new compound of every other head.
    fn inherit(&mut self, first: usize, heads: Range<usize>, spelling: &[char]) {
        let (below, listed) = self.candidates.split_at_mut(first);
        for compound in listed {
            let alike = below[heads.clone()].iter().enumerate();
            let alike = alike.filter(|(_, head)| head.headword.ends_as(&compound.headword, spelling));
            let rank = |head: &Candidate<'_>| (head.headword.class == compound.headword.class, head.prior);
            let best = alike.reduce(|best, next| if rank(next.1) > rank(best.1) { next } else { best });
            if let Some((index, head)) = best {
                let Headword { class, link, .. } = head.headword;
                compound.headword = Headword { class: compound.headword.class.or(class), link, ..compound.headword };
                (compound.head, compound.tag) = (Some(index), compound.tag.filter(|tag| tag.has_slots()).or(head.tag));
            }
        }
        // A head that is itself a new compound has paid for that, unless it had to beat a listed one.
        let has_listed_head = self.candidates[heads.clone()].iter().any(Candidate::is_listed);
        for (index, head) in heads.enumerate() {
            let head = self.candidates[head];
            let inherited = Candidate {
                headword: Headword { kind: Kind::Word, opaque: false, ..head.headword },
                prior: head.prior - if head.is_inherited && !has_listed_head { 0.0 } else { NEW_COMPOUND },
                is_inherited: true,
                head: Some(index),
                ..head
            };
            self.offer(first, inherited, spelling);
        }
    }

    /// Of two candidates for one headword and class, a listed one stays, or else the likelier.
    fn offer(&mut self, first: usize, new: Candidate<'a>, spelling: &[char]) {
        let is_same = |old: &&mut Candidate<'a>| {
            let (old, new) = (&old.headword, &new.headword);
            old.class == new.class && old.kind == new.kind && old.ends_as(new, spelling)
        };
        match self.candidates[first..].iter_mut().find(is_same) {
            Some(old) if (new.is_listed(), new.prior) > (old.is_listed(), old.prior) => *old = new,
            Some(_) => {}
            None => self.candidates.push(new),
        }
    }
}
