//! Fuzzy look-up: a beam search through the lexicon's tries, one typed letter at a time.
//!
//! A fixed number of paths is followed from each letter, so time grows with the word's length and nothing else.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::edits::{Channel, EditKind};
use super::letter_model::{EDGE, History, LetterModel};
use super::lexicon::Lexicon;
use super::table::Table;
use crate::text::Code;
use crate::trie::Prefix;

/// No edit of a single letter costs less, so a path with less room than this need not try any.
const CHEAPEST_EDIT: f32 = 2.0;

/// How far a search goes.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    /// Modifiers and a head, in place of one word.
    pub compounds: bool,
    /// The most paths that are followed from one letter.
    pub paths: usize,
    /// A path that costs this much more than the best at its letter is dropped.
    pub width: f32,
    /// The most that a path's edits may cost.
    pub edits: f32,
    pub results: usize,
}

#[derive(Clone, Copy)]
struct Path {
    node: Prefix,
    /// The least that the unfinished part can cost.
    least: f32,
    /// The cost of the finished parts.
    parts: f32,
    edits: f32,
    /// The path that this one continues, and the letters that it adds, the last in the lowest byte.
    parent: u32,
    added: u32,
    /// A hash of all its letters.
    spelling: u32,
    last: Code,
    in_last_part: bool,
}

impl Path {
    fn cost(&self) -> f32 {
        self.parts + self.edits + self.least
    }

    fn take(mut self, table: &Table, letter: Code, node: Prefix) -> Self {
        (self.node, self.least, self.last) = (node, table.least_cost(node), letter);
        self.added = self.added << 8 | u32::from(letter);
        self.spelling = (self.spelling.rotate_left(5) ^ u32::from(letter)).wrapping_mul(0x9e37_79b9);
        self
    }

    fn spell(self, table: &Table, letters: &[Code]) -> Option<Self> {
        letters.iter().try_fold(self, |path, &letter| Some(path.take(table, letter, table.step(path.node, letter)?)))
    }
}

/// The paths that have read the same typed letters.
#[derive(Clone, Default)]
struct Column {
    /// The bits of a cost, which sort as the cost does, and an index of [`Search::paths`].
    waiting: BinaryHeap<Reverse<(u32, u32)>>,
    ceiling: f32,
}

/// The buffers of a search.
#[derive(Clone, Default)]
pub(crate) struct Search {
    paths: Vec<Path>,
    columns: Vec<Column>,
    followed: Vec<(u32, Prefix, bool)>,
}

impl Search {
    /// The likeliest spellings of the typed word, best first.
    pub fn run(&mut self, lexicon: &Lexicon, channel: &Channel<'_>, beam: Beam) -> Vec<Vec<Code>> {
        let length = channel.typed.len();
        let last_table = if beam.compounds { &lexicon.heads } else { &lexicon.words };
        let table_of = |in_last_part| if in_last_part { last_table } else { &lexicon.modifiers };
        self.paths.clear();
        self.columns.resize_with(self.columns.len().max(length + 1), Column::default);
        for column in &mut self.columns[..=length] {
            column.waiting.clear();
            column.ceiling = f32::INFINITY;
        }
        let (in_last_part, node, least) = (!beam.compounds, Prefix::default(), 0.0);
        let start =
            Path { node, least, parts: 0.0, edits: 0.0, parent: 0, added: 0, spelling: 0, last: EDGE, in_last_part };
        self.offer(0, start, 0.0, beam);
        let mut found = Vec::new();
        for position in 0..=length {
            self.followed.clear();
            while let Some((index, path)) = self.next_path(position, beam) {
                let table = table_of(path.in_last_part);
                let path = Path { parent: index, added: 0, ..path };
                if let Some(cost) = table.cost(path.node) {
                    let parts = path.parts + cost;
                    if !path.in_last_part {
                        for in_last_part in [true, false] {
                            self.offer(position, Path { node, least, parts, in_last_part, ..path }, 0.0, beam);
                        }
                    } else if position == length {
                        found.push((parts + path.edits, index, path.spelling));
                    }
                }
                self.follow(position, path, table, channel, beam);
            }
        }
        found.sort_by(|one, other| one.0.total_cmp(&other.0));
        let is_first = |(rank, one): &(usize, &(f32, u32, u32))| found[..*rank].iter().all(|other| other.2 != one.2);
        found.iter().enumerate().filter(is_first).take(beam.results).map(|(_, found)| self.letters(found.1)).collect()
    }

    fn next_path(&mut self, position: usize, beam: Beam) -> Option<(u32, Path)> {
        let column = &mut self.columns[position];
        while self.followed.len() < beam.paths {
            let Reverse((_, index)) = column.waiting.pop().filter(|next| f32::from_bits(next.0.0) <= column.ceiling)?;
            let path = self.paths[index as usize];
            let state = (path.spelling, path.node, path.in_last_part);
            if !self.followed.contains(&state) {
                self.followed.push(state);
                return Some((index, path));
            }
        }
        None
    }

    fn follow(&mut self, position: usize, path: Path, table: &Table, channel: &Channel<'_>, beam: Beam) {
        let (edits, rest) = (channel.edits, &channel.typed[position..]);
        if !rest.is_empty() {
            if let Some(next) = path.spell(table, &rest[..1]) {
                self.offer(position + 1, next, 0.0, beam);
            }
            self.offer(position + 1, path, channel.added(position).0, beam);
        }
        for fit in &channel.fits[position] {
            // More letters only make a path dearer, so most rules need no look-up.
            if self.admits(position + fit.typed, &path, fit.cost, beam)
                && let Some(next) = path.spell(table, fit.meant)
            {
                self.offer(position + fit.typed, next, fit.cost, beam);
            }
        }
        let ceiling =
            self.columns[position].ceiling.max(rest.first().map_or(0.0, |_| self.columns[position + 1].ceiling));
        let room = (beam.edits - path.edits).min(ceiling - path.cost());
        if room < CHEAPEST_EDIT {
            return;
        }
        if let [first, second, ..] = *rest
            && let Some(next) = path.spell(table, &[second, first])
        {
            self.offer(position + 2, next, edits.swapped.nats(), beam);
        }
        for (letter, node) in table.next(path.node) {
            let (next, omitted) = (path.take(table, letter, node), edits.omitted.get(path.last, letter));
            // Only a path that can go on is worth a place in the beam.
            let is_affordable = omitted <= room && next.cost() + omitted <= self.columns[position].ceiling;
            if is_affordable && rest.first().is_none_or(|&typed| goes_on(table, &next, typed, channel, position)) {
                self.offer(position, next, omitted, beam);
            }
            if let Some(&typed) = rest.first().filter(|&&typed| typed != letter) {
                self.offer(position + 1, next, edits.replaced.get(typed, letter), beam);
            }
        }
    }

    #[inline]
    fn admits(&self, position: usize, path: &Path, edit: f32, beam: Beam) -> bool {
        let edits = path.edits + edit;
        (path.parts + edits + path.least <= self.columns[position].ceiling) & (edits <= beam.edits)
    }

    #[inline]
    fn offer(&mut self, position: usize, mut path: Path, edit: f32, beam: Beam) {
        if self.admits(position, &path, edit, beam) {
            path.edits += edit;
            let (column, cost) = (&mut self.columns[position], path.cost());
            if cost + beam.width < column.ceiling {
                column.ceiling = cost + beam.width;
            }
            column.waiting.push(Reverse((cost.to_bits(), self.paths.len() as u32)));
            self.paths.push(path);
        }
    }

    fn letters(&self, mut index: u32) -> Vec<Code> {
        let mut letters = Vec::new();
        while index != 0 {
            let path = &self.paths[index as usize];
            letters.extend(path.added.to_le_bytes().into_iter().take_while(|&letter| letter != 0));
            index = path.parent;
        }
        letters.reverse();
        letters
    }
}

/// After a letter was left out. Near the start of a word, where the ways on are many, the next typed letter must fit.
fn goes_on(table: &Table, path: &Path, typed: Code, channel: &Channel<'_>, position: usize) -> bool {
    let is_next = |letter| table.step(path.node, letter).is_some();
    let mut restored = channel.fits[position].iter().filter(|fit| fit.kind == EditKind::Restored);
    is_next(typed)
        || table.cost(path.node).is_some() && !path.in_last_part
        || position > 2 && table.next(path.node).next().is_some()
        || restored.any(|fit| is_next(fit.meant[0]))
}

/// The likeliest ways to put the language's own letters back, judged by the letters alone.
pub(crate) fn restore(model: &LetterModel, channel: &Channel<'_>, results: usize) -> Vec<Vec<Code>> {
    let typed = channel.typed;
    let mut columns = vec![Vec::new(); typed.len() + 1];
    columns[0].push((0.0, History::START, Vec::new()));
    let best = |mut column: Vec<(f32, History, Vec<Code>)>, count: usize| {
        column.sort_by(|one, other| one.0.total_cmp(&other.0));
        column.into_iter().take(count)
    };
    for position in 0..typed.len() {
        let restored = channel.fits[position].iter().filter(|fit| fit.kind == EditKind::Restored);
        let steps = restored.map(|fit| (fit.typed, fit.meant, fit.cost)).chain([(1, &typed[position..=position], 0.0)]);
        for (cost, history, letters) in best(std::mem::take(&mut columns[position]), 2 * results) {
            for (length, meant, edit) in steps.clone() {
                let (cost, history) = meant.iter().fold((cost + edit, history), |(cost, history), &letter| {
                    (cost + model.letter_cost(history, letter), history.then(letter))
                });
                columns[position + length].push((cost, history, [&letters, meant].concat()));
            }
        }
    }
    let mut ends = std::mem::take(&mut columns[typed.len()]);
    ends.iter_mut().for_each(|(cost, history, _)| *cost += model.letter_cost(*history, EDGE));
    best(ends, results).map(|(.., letters)| letters).collect()
}
