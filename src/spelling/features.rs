//! Describes each candidate to the ranker.

use super::candidates::{Candidate, Query};
use super::edits::{Edit, EditKind, before};
use super::evidence::Evidence;
use super::letter_model::EDGE;
use super::memory::WordKey;
use super::model::Tables;
use super::script::{Case, SPACE};
use super::setting::Setting;
use crate::text::Code;

/// How many numbers describe a candidate.
pub(crate) const MEASURES: usize = 93;
/// The traits share 2 to the power of this many weights.
pub(crate) const TRAIT_BITS: u32 = 15;
/// Only the first edits of a candidate have traits.
const MAX_DESCRIBED_EDITS: usize = 6;

pub(crate) struct Features {
    /// Each about between -2 and 2.
    pub measures: [f32; MEASURES],
    /// Hashes of facts that have a weight of their own, such as an `n` left out after `n` at the end of a word.
    pub traits: Vec<u16>,
    /// See [`is_bold`].
    pub is_bold: bool,
}

fn flag(holds: bool) -> f32 {
    holds.into()
}

fn log_count(count: impl Into<f32>) -> f32 {
    count.into().ln_1p() / 2.0
}

/// Keeps a difference of costs in range, and its sign and order intact.
fn squashed(nats: f32) -> f32 {
    (nats / 4.0).asinh()
}

fn word_measures(evidence: &Evidence, length: usize) -> [f32; 19] {
    let Evidence { entry, compound, letters_cost, worst_letter_cost, cost, structure, .. } = *evidence;
    let commonness = |cost: Option<f32>| cost.map_or(0.0, |cost| (22.0 - cost) / 6.0);
    [
        flag(entry.cost.is_some()),
        commonness(entry.cost),
        flag(entry.listed || structure.is_form),
        flag(structure.is_form),
        entry.unmatched.min(8) as f32 / 4.0,
        commonness(entry.stem_cost),
        flag(compound.is_some()),
        compound.map_or(0.0, |compound| squashed(30.0 - compound.cost)),
        compound.map_or(0.0, |compound| (16.0 - compound.head_cost) / 5.0),
        compound.map_or(0.0, |compound| f32::from(compound.parts.min(6)) / 2.0),
        compound.map_or(0.0, |compound| compound.shortest_part.min(6) as f32 / 3.0),
        letters_cost / (length + 1) as f32 - 2.0,
        worst_letter_cost.min(20.0) / 5.0 - 1.0,
        squashed(20.0 - cost),
        flag(structure.is_headword),
        structure.probability,
        structure.leaves.min(6) as f32 / 2.0,
        structure.unknown_leaves.min(2) as f32,
        length.min(30) as f32 / 8.0 - 1.0,
    ]
}

fn edit_measures(candidate: &Candidate, typed: &[Code]) -> [f32; 10] {
    let count = |kind| candidate.edits.iter().filter(|edit| edit.kind == kind).count().min(4) as f32;
    let mut slips =
        candidate.edits.iter().filter(|edit| !matches!(edit.kind, EditKind::Restored | EditKind::Stretched));
    [
        squashed(candidate.edit_cost()),
        slips.clone().count().min(4) as f32,
        flag(slips.next().is_none() && !candidate.edits.is_empty()),
        count(EditKind::Restored) / 2.0,
        count(EditKind::Stretched) / 2.0,
        count(EditKind::Omitted),
        count(EditKind::Added),
        count(EditKind::Swapped),
        flag(candidate.letters.first() != typed.first()),
        flag(candidate.letters.last() != typed.last()),
    ]
}

/// How often the candidate was seen after the word before it, before the word after it, and as a pair itself.
fn pair_measures(tables: &Tables, query: &Query<'_>, letters: &[Code]) -> [f32; 3] {
    let (first, last) = WordKey::ends(letters);
    let is_own = query.setting.is_some() && query.own == Some(letters);
    let count = |one: WordKey, other| log_count(tables.memory.pairs.get(one.then(other), is_own));
    let [left, right] =
        query.setting.map_or([0.0; 2], |setting| [count(setting.left, first), count(last, setting.right)]);
    [left, right, if letters.contains(&SPACE) { count(first, last) } else { 0.0 }]
}

fn setting_measures(query: &Query<'_>, is_plain: bool) -> [f32; 11] {
    let around = |measure: fn(&Setting) -> f32| query.setting.as_ref().map_or(0.0, measure);
    [
        flag(is_plain),
        flag(query.case == Case::Capitalized),
        flag(query.case == Case::Upper),
        flag(query.case == Case::Mixed),
        flag(query.case != Case::Lower) * around(|setting| flag(setting.follows_word)),
        around(|_| 1.0),
        around(|setting| setting.words as f32 / 12.0),
        around(|setting| setting.unlisted),
        around(|setting| setting.capitals),
        around(|setting| flag(setting.capitals == 0.0)),
        around(|setting| flag(setting.is_plain) * setting.words.min(6) as f32 / 3.0),
    ]
}

fn traits(query: &Query<'_>, candidate: &Candidate) -> Vec<u16> {
    let (typed, meant) = (query.typed, &*candidate.letters);
    let mut keys = Vec::new();
    for Edit { kind, typed: typed_span, meant: span, .. } in candidate.edits.iter().take(MAX_DESCRIBED_EDITS) {
        let edit =
            WordKey::of(&[*kind as u8]).mixed(&typed[typed_span.clone()]).mixed(&[EDGE]).mixed(&meant[span.clone()]);
        let after = |distance: usize| meant.get(span.end + distance).copied().unwrap_or(EDGE);
        let (left, far_left) = (before(meant, span.start), before(meant, span.start.saturating_sub(1)));
        let contexts: [&[u8]; 6] = [
            &[0],
            &[1, left],
            &[2, after(0)],
            &[3, left, after(0)],
            &[4, far_left, left, after(0)],
            &[5, left, after(0), after(1)],
        ];
        keys.extend(contexts.map(|context| edit.mixed(context)));
    }
    if candidate.edits.is_empty() {
        keys.extend([2, 3].map(|length| WordKey::EDGE.mixed(&typed[typed.len().saturating_sub(length)..])));
    }
    if let Some(setting) = query.setting.filter(|_| candidate.seen > 0) {
        let word = WordKey::of(meant);
        keys.extend([setting.left.then(word), word.then(setting.right)]);
    }
    keys.into_iter().map(|key| key.bits(TRAIT_BITS) as u16).collect()
}

/// True for a change beyond restored letters, where no sentence, remembered correction or pair of frequencies vouches for it.
fn is_bold(query: &Query<'_>, typed: &Candidate, candidate: &Candidate) -> bool {
    let costs = typed.evidence.entry.cost.zip(candidate.evidence.entry.cost);
    let is_far_commoner = costs.is_some_and(|(typed, meant)| typed > meant + candidate.edit_cost());
    let is_vouched_for = query.setting.is_some() || candidate.seen > 0 || is_far_commoner;
    !is_vouched_for && candidate.edits.iter().any(|edit| edit.kind != EditKind::Restored)
}

/// The first candidate is the typed word.
pub(crate) fn describe(tables: &Tables, query: &Query<'_>, candidates: &[Candidate]) -> Vec<Features> {
    let Some(typed) = candidates.first() else { return Vec::new() };
    let seen: f32 = candidates.iter().map(|candidate| f32::from(candidate.seen)).sum();
    let rival = candidates.get(1).map_or(typed.cost() + 30.0, Candidate::cost);
    let shared = [
        &word_measures(&typed.evidence, query.typed.len())[..],
        &setting_measures(query, tables.edits.is_plain(query.typed)),
        &pair_measures(tables, query, query.typed)[..2],
        &[log_count(seen), log_count(typed.seen), squashed(typed.cost() - rival)],
    ]
    .concat();
    let describe = |(rank, candidate): (usize, &Candidate)| {
        let (evidence, other) = (&candidate.evidence, &typed.evidence);
        let gain = |cost: fn(&Evidence) -> Option<f32>| {
            cost(other).zip(cost(evidence)).map_or(0.0, |(from, to)| squashed(from - to))
        };
        let own = [
            flag(rank == 0),
            log_count(rank as f32),
            flag(candidate.letters.contains(&SPACE)),
            flag(candidate.seen > 0),
            log_count(candidate.seen),
            f32::from(candidate.seen) / (seen + 0.5),
            squashed(typed.cost() - candidate.cost()),
            squashed(rival - candidate.cost()),
            (rival.min(typed.cost()) - candidate.cost()).max(-24.0) / 6.0,
            gain(|evidence| Some(evidence.cost)),
            gain(|evidence| evidence.entry.cost),
            gain(|evidence| evidence.entry.stem_cost),
            gain(|evidence| evidence.compound.map(|compound| compound.cost)),
            gain(|evidence| evidence.compound.map(|compound| compound.head_cost)),
            gain(|evidence| Some(evidence.letters_cost)),
            gain(|evidence| evidence.half_new_cost),
            log_count(tables.memory.other_corrections_to(&candidate.letters, query.typed)),
            if rank == 0 { 0.0 } else { log_count(tables.memory.kept.get(WordKey::of(&candidate.letters), false)) },
            candidate.letters.split(|&code| code == SPACE).map(<[_]>::len).min().unwrap_or(0).min(5) as f32 / 4.0,
            flag(candidate.edits.iter().any(|edit| edit.typed.end + 3 > query.typed.len())),
        ];
        let groups = [
            &shared[..],
            &own,
            &candidate.sources.map(flag),
            &word_measures(evidence, candidate.letters.len()),
            &edit_measures(candidate, query.typed),
            &pair_measures(tables, query, &candidate.letters),
        ];
        let mut measures = [0.0; MEASURES];
        measures.copy_from_slice(&groups.concat());
        Features { measures, traits: traits(query, candidate), is_bold: is_bold(query, typed, candidate) }
    };
    candidates.iter().enumerate().map(describe).collect()
}
