//! What it costs to type one thing and mean another, and the cheapest way from a meant word to a typed one.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::letter_model::EDGE;
use crate::error::{Result, ensure_sound};
use crate::text::{Alphabet, Code};

/// The most letters on either side of a rule.
pub(crate) const MAX_RULE: usize = 3;
pub(crate) const MAX_RULES: usize = 1024;
const UNITS_PER_NAT: f32 = 8.0;
/// Someone who types none of the language's own letters probably has none on the keyboard.
const RESTORING_COST: f32 = 0.5;
const RESTORING_COST_BESIDE_OWN_LETTERS: f32 = 5.0;
/// For each letter of a drawn-out sound, as in `sooo`.
const STRETCHING_COST: f32 = 0.7;

/// Minus the logarithm of a probability, in a byte.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Cost(u8);

impl Cost {
    #[cfg(feature = "corpus")]
    pub fn new(nats: f32) -> Self {
        Self((nats * UNITS_PER_NAT).round() as u8)
    }

    pub fn nats(self) -> f32 {
        f32::from(self.0) / UNITS_PER_NAT
    }
}

/// A cost for each pair of codes.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Grid(Vec<Cost>);

impl Grid {
    #[cfg(feature = "corpus")]
    pub fn new(cost: impl Fn(Code, Code) -> f32) -> Self {
        let codes = || 0..Alphabet::CODES as Code;
        Self(
            codes()
                .flat_map(|row| codes().map(move |column| (row, column)))
                .map(|(row, column)| Cost::new(cost(row, column)))
                .collect(),
        )
    }

    pub fn get(&self, row: Code, column: Code) -> f32 {
        self.0[usize::from(row) * Alphabet::CODES + usize::from(column)].nats()
    }
}

/// Letters that are typed for others.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rule {
    pub typed: Vec<Code>,
    pub meant: Vec<Code>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Edits {
    /// By the typed letter and the meant one.
    pub replaced: Grid,
    /// By the meant letter before, and the one left out.
    pub omitted: Grid,
    /// By the typed letter before, and the one too many.
    pub added: Grid,
    pub swapped: Cost,
    /// Groups of letters that sound alike, learned from the errors.
    pub sounds: Vec<(Rule, Cost)>,
    /// How the language's own letters are typed on a keyboard without them. A letter's usual spelling comes first.
    pub plain: Vec<Rule>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EditKind {
    Replaced,
    Omitted,
    Added,
    Swapped,
    Sound,
    Restored,
    Stretched,
}

/// One difference between a typed word and a meant one.
#[derive(Clone)]
pub(crate) struct Edit {
    pub kind: EditKind,
    pub typed: Range<usize>,
    pub meant: Range<usize>,
    pub cost: f32,
}

/// The letter before a position.
pub(crate) fn before(letters: &[Code], position: usize) -> Code {
    position.checked_sub(1).map_or(EDGE, |previous| letters[previous])
}

impl Edits {
    pub fn check(&self, is_letter: impl Fn(Code) -> bool) -> Result<()> {
        let is_side = |side: &[Code]| (1..=MAX_RULE).contains(&side.len()) && side.iter().all(|&code| is_letter(code));
        let mut rules = self.sounds.iter().map(|(rule, _)| rule).chain(&self.plain);
        let is_whole = |grid: &&Grid| grid.0.len() == Alphabet::CODES * Alphabet::CODES;
        ensure_sound(
            [&self.replaced, &self.omitted, &self.added].iter().all(is_whole),
            "its edit costs are cut short",
        )?;
        ensure_sound(self.sounds.len() + self.plain.len() <= MAX_RULES, "it has too many spelling rules")?;
        ensure_sound(rules.all(|rule| is_side(&rule.typed) && is_side(&rule.meant)), "a spelling rule is bad")
    }

    /// True if none of the letters needs the language's own keyboard.
    pub fn is_plain(&self, letters: &[Code]) -> bool {
        !self.plain.iter().any(|rule| letters.contains(&rule.meant[0]))
    }
}

/// A rule that fits at some place of a typed word.
#[derive(Clone, Copy)]
pub(crate) struct Fit<'a> {
    pub typed: usize,
    pub meant: &'a [Code],
    pub cost: f32,
    pub kind: EditKind,
}

/// The edits that can have led to one typed word.
pub(crate) struct Channel<'a> {
    pub edits: &'a Edits,
    pub typed: &'a [Code],
    pub is_plain: bool,
    /// For each position, the end included.
    pub fits: Vec<Vec<Fit<'a>>>,
}

impl<'a> Channel<'a> {
    pub fn new(edits: &'a Edits, typed: &'a [Code]) -> Self {
        let is_plain = edits.is_plain(typed);
        let restoring = if is_plain { RESTORING_COST } else { RESTORING_COST_BESIDE_OWN_LETTERS };
        let plain = edits.plain.iter().map(|rule| (rule, restoring, EditKind::Restored));
        let sounds = edits.sounds.iter().map(|(rule, cost)| (rule, cost.nats(), EditKind::Sound));
        let mut fits = vec![Vec::new(); typed.len() + 1];
        for (rule, cost, kind) in plain.chain(sounds) {
            for start in (0..typed.len()).filter(|&start| typed[start] == rule.typed[0]) {
                if typed[start..].starts_with(&rule.typed) {
                    fits[start].push(Fit { typed: rule.typed.len(), meant: &rule.meant, cost, kind });
                }
            }
        }
        Self { edits, typed, is_plain, fits }
    }

    /// What it costs if the typed letter at `position` is one too many.
    pub fn added(&self, position: usize) -> (f32, EditKind) {
        let (letter, previous) = (self.typed[position], before(self.typed, position));
        let has_third = || before(self.typed, position - 1) == letter || self.typed.get(position + 1) == Some(&letter);
        if letter == previous && position > 0 && has_third() {
            (STRETCHING_COST, EditKind::Stretched)
        } else {
            (self.edits.added.get(previous, letter), EditKind::Added)
        }
    }

    /// The words that the `count` likeliest single slips would turn into the typed one.
    pub fn undo_slips(&self, letters: Range<Code>, count: usize) -> Vec<Vec<Code>> {
        let (edits, typed) = (self.edits, self.typed);
        // A cost, a place, how many letters to take out there, and the letter to put in.
        let mut slips = Vec::new();
        for place in 1..=typed.len() {
            let omitted = |letter| (edits.omitted.get(typed[place - 1], letter), place, 0, Some(letter));
            slips.extend(letters.clone().map(omitted).min_by(|one, other| one.0.total_cmp(&other.0)));
            if let Some(&own) = typed.get(place) {
                let replaced = |letter| (edits.replaced.get(own, letter), place, 1, Some(letter));
                let others = letters.clone().filter(|&letter| letter != own);
                slips.extend(others.map(replaced).min_by(|one, other| one.0.total_cmp(&other.0)));
                slips.push((self.added(place).0, place, 1, None));
            }
        }
        slips.sort_by(|one, other| one.0.total_cmp(&other.0));
        let undo = |&(_, place, taken, letter): &(f32, usize, usize, Option<Code>)| {
            [&typed[..place], letter.as_slice(), &typed[place + taken..]].concat()
        };
        slips.iter().take(count).map(undo).collect()
    }

    /// The cheapest edits that turn `meant` into the typed word, from left to right.
    pub fn align(&self, meant: &[Code]) -> Vec<Edit> {
        let typed = self.typed;
        // Only the stretch that differs is searched, with a margin for the rules that overlap it.
        let same = |(one, other): &(&Code, &Code)| one == other;
        let prefix = typed.iter().zip(meant).take_while(same).count();
        let suffix = typed[prefix..].iter().rev().zip(meant[prefix..].iter().rev()).take_while(same).count();
        let (start, suffix) = (prefix.saturating_sub(1), suffix.saturating_sub(1));
        let (typed_end, meant_end) = (typed.len() - suffix, meant.len() - suffix);
        let width = meant_end - start + 1;
        let cell = |row: usize, column: usize| (row - start) * width + column - start;
        // The total cost, and the last step as its kind and its two lengths.
        let mut best = vec![(f32::INFINITY, None, 0u8, 0u8); cell(typed_end, meant_end) + 1];
        best[0].0 = 0.0;
        for row in start..=typed_end {
            for column in start..=meant_end {
                let so_far = best[cell(row, column)].0;
                let mut step = |down: usize, across: usize, cost: f32, kind: Option<EditKind>| {
                    let next = &mut best[cell(row + down, column + across)];
                    if so_far + cost < next.0 {
                        *next = (so_far + cost, kind, down as u8, across as u8);
                    }
                };
                let (typed_rest, meant_rest) = (&typed[row..typed_end], &meant[column..meant_end]);
                if let Some(&letter) = meant_rest.first() {
                    step(0, 1, self.edits.omitted.get(before(meant, column), letter), Some(EditKind::Omitted));
                }
                if !typed_rest.is_empty() {
                    let (cost, kind) = self.added(row);
                    step(1, 0, cost, Some(kind));
                }
                match (typed_rest, meant_rest) {
                    ([one, ..], [other, ..]) if one == other => step(1, 1, 0.0, None),
                    ([one, ..], [other, ..]) => {
                        step(1, 1, self.edits.replaced.get(*one, *other), Some(EditKind::Replaced))
                    }
                    _ => continue,
                }
                if matches!((typed_rest, meant_rest), ([a, b, ..], [c, d, ..]) if a == d && b == c && a != b) {
                    step(2, 2, self.edits.swapped.nats(), Some(EditKind::Swapped));
                }
                for fit in self.fits[row].iter().filter(|fit| fit.meant[0] == meant_rest[0]) {
                    if fit.typed <= typed_rest.len() && meant_rest.starts_with(fit.meant) {
                        step(fit.typed, fit.meant.len(), fit.cost, Some(fit.kind));
                    }
                }
            }
        }
        let (mut row, mut column, mut edits) = (typed_end, meant_end, Vec::new());
        while (row, column) != (start, start) {
            let (total, kind, down, across) = best[cell(row, column)];
            let (typed, meant) = (row - usize::from(down)..row, column - usize::from(across)..column);
            (row, column) = (typed.start, meant.start);
            edits.extend(kind.map(|kind| Edit { kind, typed, meant, cost: total - best[cell(row, column)].0 }));
        }
        edits.reverse();
        edits
    }
}
