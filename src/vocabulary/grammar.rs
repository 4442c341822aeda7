//! The grammatical slots that each form can fill, and how common those are.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::Key;
use crate::error::{Result, ensure_sound};

pub(crate) const COST_UNIT: f32 = 1.0 / 8.0;
const MAX_SLOT_BYTES: usize = 256;
/// The features in which the words of a noun phrase agree, and their values. The product of those fills one mask.
const AGREEING: [(&str, [&str; VALUES]); 3] = [
    ("Case=", ["Acc", "Dat", "Gen", "Nom"]),
    ("Number=", ["Plur", "Sing", "Dual", "Coll"]),
    ("Gender=", ["Fem", "Masc", "Neut", "Com"]),
];
const VALUES: usize = 4;
/// The bits of that mask which have the first case.
const FIRST_CASE: u64 = 0x1111_1111_1111_1111;
/// The features that a neighbour, such as a preposition or an auxiliary, governs.
const GOVERNED: [&str; 2] = ["Case=", "VerbForm="];

#[derive(Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct StoredTag {
    /// Indices into [`StoredGrammar::slots`].
    pub slots: Vec<u16>,
    /// Minus the logarithm of the share of a headword's occurrences that are in these slots.
    pub cost: u8,
    /// The form is spelled with `ß`, which its stem and ending do not show.
    pub has_sharp_s: bool,
}

/// All empty in a model that knows no grammar.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct StoredGrammar {
    /// Universal Dependencies features, such as `Case=Acc|Number=Sing`.
    pub slots: Vec<String>,
    #[serde(deserialize_with = "crate::blocks::apart")]
    pub tags: Vec<StoredTag>,
    /// The tag of each guess.
    pub guesses: Vec<u16>,
}

/// What a form says of itself: all the slots that it can fill.
pub(crate) struct Tag {
    slots: Vec<u16>,
    pub cost: f32,
    pub has_sharp_s: bool,
    pub outline: Outline,
}

/// A tag as the ranker sees it, the same in every vocabulary.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outline {
    pub slots: Key,
    pub governed: Key,
    /// A bit for each combination of case, number and gender that it allows.
    pub agreement: u64,
    /// A bit for each case that it names.
    pub cases: u8,
}

impl Outline {
    pub const CASES: u8 = VALUES as u8;

    /// Its numbers and genders, all in one case.
    pub fn agreement_in(&self, case: u8) -> u64 {
        (0..Self::CASES).fold(0, |mask, any| mask | self.agreement >> any & FIRST_CASE) << case
    }
}

/// Universal Dependencies features, and what they allow.
pub(crate) struct Slot<'a> {
    pub features: &'a str,
    pub outline: Outline,
}

pub(crate) struct Grammar {
    slots: Vec<String>,
    /// Each is read when a word first has it, which spares the start.
    tags: Vec<(StoredTag, OnceLock<Tag>)>,
}

fn feature<'a>(slot: &'a str, name: &str) -> Option<&'a str> {
    slot.split('|').find(|feature| feature.starts_with(name))
}

impl<'a> Slot<'a> {
    /// A slot that lacks a feature allows all of its values.
    fn new(features: &'a str) -> Self {
        let own = AGREEING.map(|(name, values)| {
            let own = &feature(features, name)?[name.len()..];
            values.iter().position(|&value| value == own)
        });
        let masks = [FIRST_CASE, 0x000f_000f_000f_000f, 0xffff].into_iter().zip([1, VALUES, VALUES * VALUES]).zip(own);
        let allowed =
            masks.fold(u64::MAX, |all, ((first, step), own)| own.map_or(all, |own| all & first << (own * step)));
        let governed: String = GOVERNED.iter().filter_map(|name| feature(features, name)).collect();
        let outline = Outline {
            slots: Key::of(features.as_bytes()),
            governed: Key::of(governed.as_bytes()),
            agreement: if own == [None; 3] { 0 } else { allowed },
            cases: own[0].map_or(0, |case| 1 << case),
        };
        Self { features, outline }
    }
}

impl Tag {
    pub fn has_slots(&self) -> bool {
        !self.slots.is_empty()
    }
}

impl Grammar {
    pub fn new(StoredGrammar { slots, tags, .. }: StoredGrammar) -> Result<Self> {
        ensure_sound(slots.iter().all(|slot| slot.len() <= MAX_SLOT_BYTES), "a slot is too long")?;
        let mut used = tags.iter().flat_map(|tag| &tag.slots);
        ensure_sound(used.all(|&slot| usize::from(slot) < slots.len()), "a slot is missing")?;
        Ok(Self { slots, tags: tags.into_iter().map(|tag| (tag, OnceLock::new())).collect() })
    }

    pub fn tag(&self, index: u16) -> Option<&Tag> {
        let (stored, tag) = self.tags.get(usize::from(index))?;
        Some(tag.get_or_init(|| self.read(stored)))
    }

    fn read(&self, &StoredTag { ref slots, cost, has_sharp_s }: &StoredTag) -> Tag {
        let outlines: Vec<_> = slots.iter().map(|&slot| self.slot(slot).outline).collect();
        let outline = Outline {
            slots: Key::of_set(outlines.iter().map(|slot| slot.slots).collect()),
            governed: Key::of_set(outlines.iter().map(|slot| slot.governed).collect()),
            agreement: outlines.iter().fold(0, |mask, slot| mask | slot.agreement),
            cases: outlines.iter().fold(0, |cases, slot| cases | slot.cases),
        };
        Tag { slots: slots.clone(), cost: f32::from(cost) * COST_UNIT, has_sharp_s, outline }
    }

    fn slot(&self, index: u16) -> Slot<'_> {
        Slot::new(&self.slots[usize::from(index)])
    }

    pub fn slots<'a>(&'a self, tag: &'a Tag) -> impl Iterator<Item = Slot<'a>> {
        tag.slots.iter().map(|&slot| self.slot(slot))
    }
}
