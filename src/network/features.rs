//! The network's input: each letter, and what the vocabulary says about a cut just before it.

use crate::text::{Alphabet, Code};
use crate::vocabulary::{Key, Lattice, Match, Role, Vocabulary, WordClass};

/// What each of a letter's numbers describes.
#[derive(Clone, Copy)]
enum Slot {
    Letter,
    /// All before the cut is a known modifier.
    ModifierBefore,
    /// All before the cut is a form or stem of a headword.
    FormBefore,
    /// All after the cut is a form: how often it is a head.
    HeadAfter,
    /// The same form's class and frequency.
    FormAfter,
    /// All after the cut is a known modifier.
    ModifierAfter,
    /// The longest simple part that ends here.
    PartEnds,
    /// The longest simple part that starts here.
    PartStarts,
    /// How much better the word is covered with a cut here than without.
    Cover,
    /// The cut would break a known compound.
    InsideCompound,
    /// The whole word is known.
    WholeWord,
    /// Which productive modifier ends here.
    IdentityBefore,
    /// Which productive part starts here.
    IdentityAfter,
}

/// How many embeddings the productive parts share.
const IDENTITIES: u16 = 1024;

const SLOT_SIZES: [u16; SLOTS] =
    [Alphabet::CODES as u16, 16, 64, 16, 64, 16, 64, 64, 68, 32, 32, IDENTITIES, IDENTITIES];

/// The first feature of each slot. Feature 0 means that a slot has nothing to say.
const SLOT_STARTS: [u16; SLOTS + 1] = {
    let mut starts = [1; SLOTS + 1];
    let mut slot = 0;
    while slot < SLOTS {
        starts[slot + 1] = starts[slot] + SLOT_SIZES[slot];
        slot += 1;
    }
    starts
};

/// How many features a letter has. The first is the letter itself.
pub const SLOTS: usize = 13;
/// Every feature is below this.
pub const FEATURE_COUNT: usize = SLOT_STARTS[SLOTS] as usize;
/// One letter's features.
pub type Features = [u16; SLOTS];

/// A part must be this productive to have an embedding of its own.
const PRODUCTIVE: u8 = 5;
const UNKNOWN_LETTER_COST: i16 = 7;

/// What is known about the position before one letter.
#[derive(Clone, Copy, Default)]
struct Position {
    /// For each slot: the rank of its best match in the high half, the feature in the low half.
    best: [u32; SLOTS],
    /// The strongest compound around this position that starts the word, ends it, or does neither.
    inside: [u16; 3],
    cost_before: i16,
    cost_after: i16,
    cost_around: i16,
    covered_before: bool,
    covered_after: bool,
}

impl Position {
    fn offer(&mut self, slot: Slot, rank: u16, value: u16) {
        debug_assert!(value < SLOT_SIZES[slot as usize]);
        let best = &mut self.best[slot as usize];
        *best = (*best).max(u32::from(rank) << 16 | u32::from(SLOT_STARTS[slot as usize] + value));
    }
}

/// Computes features, reusing its buffers.
#[derive(Clone, Default)]
pub(crate) struct FeatureWriter {
    positions: Vec<Position>,
    /// The simple parts as start, end and cost.
    edges: Vec<(u16, u16, i16)>,
    features: Vec<Features>,
}

pub(crate) fn features_of(vocabulary: &Vocabulary, codes: &[Code]) -> Vec<Features> {
    let mut lattice = Lattice::default();
    vocabulary.search(codes, &mut lattice);
    FeatureWriter::default().write(codes, &lattice).to_vec()
}

impl FeatureWriter {
    /// `lattice` holds the matches in `codes`.
    pub fn write(&mut self, codes: &[Code], lattice: &Lattice) -> &[Features] {
        let length = codes.len();
        self.positions.clear();
        self.positions.resize(length + 1, Position::default());
        self.edges.clear();
        let mut whole = [0; 3];
        for found in &lattice.matches {
            let is_last = found.span().end == length;
            if is_last && found.role == Role::Stem || !found.usage.is_judged() {
                continue;
            }
            if found.start == 0 || is_last {
                self.note_edges_of_word(found, is_last);
            }
            if found.start == 0 && is_last {
                let kind = &mut whole[usize::from(found.compound)];
                *kind = (*kind).max(if found.role == Role::Form { 2 } else { 1 });
                whole[2] = whole[2].max(u16::from(found.usage.frequency() / 4).min(2));
            } else if found.compound {
                self.note_compound(found, is_last);
            }
            if !found.compound {
                self.note_simple_part(codes, found, is_last);
            }
        }
        self.find_covers();
        self.features.clear();
        for (position, &code) in self.positions.iter_mut().zip(codes) {
            position.offer(Slot::Letter, 0, code.into());
            if whole != [0; 3] {
                position.offer(Slot::WholeWord, 0, whole[0] + 3 * whole[1] + 9 * whole[2]);
            }
            if let [first, last, middle] = position.inside
                && first + last + middle > 0
            {
                position.offer(Slot::InsideCompound, 0, first + 4 * last + 16 * middle.min(1));
            }
            self.features.push(position.best.map(|best| best as u16));
        }
        &self.features
    }

    /// Describes the main split that a match at the start or the end of the word suggests.
    fn note_edges_of_word(&mut self, found: &Match, is_last: bool) {
        let (productivity, frequency) = (u16::from(found.usage.productivity()), u16::from(found.usage.frequency()));
        let compound = u16::from(found.compound);
        let class = match found.class {
            Some(WordClass::Noun) | None => 0,
            Some(WordClass::Name) => 1,
            Some(WordClass::Adjective) => 2,
            Some(_) => 3,
        };
        let counted = productivity * 2 + compound;
        if found.start == 0 {
            let after = &mut self.positions[found.span().end];
            if found.role == Role::Modifier {
                after.offer(Slot::ModifierBefore, productivity, counted);
            } else {
                let form = u16::from(found.role == Role::Form);
                let value = (frequency / 3).min(3) + 4 * class + 16 * compound + 32 * form;
                after.offer(Slot::FormBefore, form * 16 + frequency, value);
            }
        }
        if is_last {
            let before = &mut self.positions[found.span().start];
            if found.role == Role::Modifier {
                before.offer(Slot::ModifierAfter, productivity, counted);
            } else {
                let rank = productivity * 16 + frequency;
                before.offer(Slot::HeadAfter, rank, counted);
                before.offer(Slot::FormAfter, rank, frequency / 2 + 8 * class + 32 * compound);
            }
        }
    }

    fn note_compound(&mut self, found: &Match, is_last: bool) {
        let fits = is_last == (found.role == Role::Form);
        let productivity = if fits { found.usage.productivity() } else { 0 };
        let strength = 1 + u16::from(productivity > 0) + u16::from(productivity > 2);
        let place = if found.start == 0 { 0 } else { 2 - usize::from(is_last) };
        for position in &mut self.positions[found.span()][1..] {
            position.inside[place] = position.inside[place].max(strength);
        }
    }

    fn note_simple_part(&mut self, codes: &[Code], found: &Match, is_last: bool) {
        let length = found.end - found.start;
        let fits = found.role == if is_last { Role::Form } else { Role::Modifier };
        let productivity = if fits { found.usage.productivity() } else { 0 };
        if length <= 2 && productivity == 0 {
            return;
        }
        let cost = if fits { 11 - i16::from(productivity) } else { 13 + i16::from(found.role == Role::Stem) };
        self.edges.push((found.start, found.end, cost + 2 * i16::from(length <= 2)));
        let productivity = u16::from(productivity);
        let (rank, value) = (length + productivity, (length.min(8) - 1) * 8 + productivity);
        self.positions[found.span().start].offer(Slot::PartStarts, rank, value);
        self.positions[found.span().end].offer(Slot::PartEnds, rank, value);
        if productivity >= PRODUCTIVE.into() {
            // A stem as head and as modifier gets two embeddings.
            let identity =
                Key::of(&codes[found.start.into()..found.stem_end.into()]).bucket(IDENTITIES) ^ u16::from(is_last);
            self.positions[found.span().start].offer(Slot::IdentityAfter, length, identity);
            self.positions[found.span().end].offer(Slot::IdentityBefore, length, identity);
        }
    }

    /// Finds the cheapest cover of the word by simple parts with a cut at each position, and without one.
    fn find_covers(&mut self) {
        let positions = &mut self.positions[..];
        let length = positions.len() - 1;
        for (index, position) in positions.iter_mut().enumerate() {
            position.cost_before = UNKNOWN_LETTER_COST * index as i16;
            position.cost_after = UNKNOWN_LETTER_COST * (length - index) as i16;
            position.cost_around = UNKNOWN_LETTER_COST * (length as i16 + 4);
        }
        (positions[0].covered_before, positions[length].covered_after) = (true, true);
        let mut edges = self.edges.iter().peekable();
        for index in 0..length {
            let Position { cost_before, covered_before, .. } = positions[index];
            positions[index + 1].cost_before = positions[index + 1].cost_before.min(cost_before + UNKNOWN_LETTER_COST);
            while let Some(&(_, end, cost)) = edges.next_if(|edge| usize::from(edge.0) == index) {
                let end = &mut positions[usize::from(end)];
                end.cost_before = end.cost_before.min(cost_before + cost);
                end.covered_before |= covered_before;
            }
        }
        let mut edges = self.edges.iter().rev().peekable();
        for index in (0..length).rev() {
            positions[index].cost_after = positions[index + 1].cost_after + UNKNOWN_LETTER_COST;
            while let Some(&(_, end, cost)) = edges.next_if(|edge| usize::from(edge.0) == index) {
                let Position { cost_after, covered_after, .. } = positions[usize::from(end)];
                let start = &mut positions[index];
                start.cost_after = start.cost_after.min(cost + cost_after);
                start.covered_after |= covered_after;
                let total = start.cost_before + cost + cost_after;
                for inside in &mut positions[index + 1..usize::from(end)] {
                    inside.cost_around = inside.cost_around.min(total);
                }
            }
        }
        for position in &mut positions[1..] {
            let gain = (position.cost_around - position.cost_before - position.cost_after + 17).clamp(0, 33) as u16 / 2;
            let covered = u16::from(position.covered_before) + 2 * u16::from(position.covered_after);
            position.offer(Slot::Cover, 0, gain * 4 + covered);
        }
    }
}
