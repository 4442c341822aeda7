//! Shares each form's frequency among its readings, by expectation maximisation.
//!
//! P(form) = Σ P(headword) × P(slot | class), so a headword's unambiguous forms speak for its ambiguous ones.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::tags::{FormTag, Inflections, SlotSet};
use super::tally::Lexeme;
use crate::train::corpus::Frequencies;
use crate::vocabulary::{Kind, WordClass};

const ROUNDS: usize = 10;
/// The counts ignore case, and many names are spelled like ordinary words.
const NAME_DISCOUNT: f64 = 0.6;
/// What is only known as the head of compounds, as `Dinge` of the plural `Nebendinge`, is seldom a word on its own.
const BOUND_DISCOUNT: f64 = 0.05;
/// In nats: the most that one form can count against a headword by being rarer than it should be.
const MOST_SURPRISE: f64 = 6.0;
/// Per billion words. A form that is expected less often says nothing by being absent.
const NOISE: f64 = 20.0;
/// No slot is taken to be rarer than this.
const LEAST_SHARE: f64 = 1e-4;

struct Model {
    /// For each tag, its slots, numbered over all classes.
    slots_of_tag: Vec<Vec<usize>>,
    /// For each lexeme, its forms' tags and frequencies.
    paradigms: Vec<Vec<(usize, f64)>>,
    /// Each attested form's frequency, and its readings as lexeme and tag.
    forms: Vec<(f64, Vec<(usize, usize)>)>,
    slot_shares: Vec<f64>,
}

fn number<T: std::hash::Hash + Eq>(numbers: &mut FxHashMap<T, usize>, item: T) -> usize {
    let next = numbers.len();
    *numbers.entry(item).or_insert(next)
}

impl Model {
    fn tag_shares(&self) -> Vec<f64> {
        self.slots_of_tag.iter().map(|slots| slots.iter().map(|&slot| self.slot_shares[slot]).sum()).collect()
    }

    /// A rare word whose forms are mostly those of a common one would otherwise soak up that word's counts. It gives
    /// itself away by its other forms, which then ought to be common too.
    fn rate(paradigm: &[(usize, f64)], count: f64, shares: &[f64]) -> f64 {
        let total: f64 = paradigm.iter().map(|&(tag, _)| shares[tag]).sum();
        let surprise = |&(tag, frequency): &(usize, f64)| {
            let share = shares[tag] / total;
            share * (count * share / (frequency + NOISE)).ln().clamp(0.0, MOST_SURPRISE)
        };
        count / total * (-paradigm.iter().map(surprise).sum::<f64>()).exp()
    }

    /// From each lexeme's count and discount to its next count.
    fn improve(&mut self, counts: &[f64], discounts: &[f64]) -> Vec<f64> {
        let shares = self.tag_shares();
        let rate = |lexeme: usize| discounts[lexeme] * Self::rate(&self.paradigms[lexeme], counts[lexeme], &shares);
        let rates: Vec<f64> = (0..counts.len()).map(rate).collect();
        // A few very common words would otherwise set the shares for their whole class.
        let say = |lexeme: usize| 1.0 / (100.0 + counts[lexeme]).sqrt();
        let (mut next, mut seen) = (vec![0.0; counts.len()], vec![0.0; shares.len()]);
        for (frequency, readings) in &self.forms {
            let weight = |&(lexeme, tag): &(usize, usize)| rates[lexeme] * shares[tag];
            let total = readings.iter().map(weight).sum::<f64>().max(f64::MIN_POSITIVE);
            for reading @ &(lexeme, tag) in readings {
                next[lexeme] += frequency * weight(reading) / total;
                seen[tag] += say(lexeme) * frequency * weight(reading) / total;
            }
        }
        let mut chances = vec![0.0; shares.len()];
        for (lexeme, tags) in self.paradigms.iter().enumerate() {
            tags.iter().for_each(|&(tag, _)| chances[tag] += say(lexeme) * next[lexeme]);
        }
        let mut totals = vec![(0.0, f64::MIN_POSITIVE); self.slot_shares.len()];
        for (tag, slots) in self.slots_of_tag.iter().enumerate() {
            for &slot in slots {
                totals[slot].0 += seen[tag] * self.slot_shares[slot] / shares[tag];
                totals[slot].1 += chances[tag];
            }
        }
        self.slot_shares = totals.iter().map(|(seen, chances)| (seen / chances).max(LEAST_SHARE)).collect();
        next
    }
}

/// Sets each lexeme's frequency, and returns the share of a headword's occurrences that each tag has.
pub(super) fn share_frequencies(
    lexemes: &mut [Lexeme],
    inflections: &Inflections<'_>,
    frequencies: &Frequencies,
) -> FxHashMap<FormTag, f64> {
    let (mut tags, mut readings) = (FxHashMap::default(), BTreeMap::<&str, Vec<_>>::new());
    let mut paradigms = vec![Vec::new(); lexemes.len()];
    for (index, lexeme) in lexemes.iter().enumerate() {
        for (form, &tag) in &lexeme.forms {
            let tag = number(&mut tags, tag);
            paradigms[index].push((tag, frequencies.of(form)));
            if lexeme.headword.kind == Kind::Word && frequencies.of(form) > 0.0 {
                readings.entry(form).or_default().push((index, tag));
            }
        }
    }
    let (mut slots, mut slots_of_tag) = (FxHashMap::default(), vec![Vec::new(); tags.len()]);
    for (FormTag { class, slots: set, .. }, &tag) in &tags {
        slots_of_tag[tag] = match *set {
            SlotSet::Known(set) => {
                inflections.sets[set].iter().map(|&slot| number(&mut slots, (class, Ok(slot)))).collect()
            }
            SlotSet::Unknown { is_headword } => vec![number(&mut slots, (class, Err(is_headword)))],
        };
    }
    let forms = readings.into_iter().map(|(form, readings)| (frequencies.of(form), readings)).collect();
    let mut model = Model { slots_of_tag, paradigms, forms, slot_shares: vec![1.0; slots.len()] };
    let discount = |lexeme: &Lexeme| match lexeme.headword.class {
        _ if !lexeme.is_word => BOUND_DISCOUNT,
        Some(WordClass::Name) => NAME_DISCOUNT,
        _ => 1.0,
    };
    let discounts: Vec<_> = lexemes.iter().map(discount).collect();
    let counts = (0..ROUNDS).fold(vec![1.0; lexemes.len()], |counts, _| model.improve(&counts, &discounts));
    lexemes.iter_mut().zip(counts).for_each(|(lexeme, count)| lexeme.frequency = count);
    let shares = model.tag_shares();
    tags.iter().map(|(&tag, &index)| (tag, shares[index])).collect()
}
