//! Which endings each paradigm has, and the tag of each.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::strings::{Indices, StoredStrings};
use crate::error::{Error, Result, ensure_sound};
use crate::sort::{distinct, sorted_by};
use crate::text::Code;
use crate::trie::{Prefix, Trie};

/// So many endings have a bit of their own in an [`EndingSet`].
const COMMON: usize = 64;

/// An ending and its tag.
pub(crate) type Form<'a> = (&'a [Code], u16);

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct StoredParadigms {
    endings: StoredStrings,
    /// Those that the most stems take, commonest first.
    pub common: Vec<Vec<Code>>,
    /// For each paradigm, how many forms it has.
    sizes: Vec<u16>,
    /// For each form, the index of its ending, as its distance from the one before in its paradigm.
    #[serde(deserialize_with = "crate::blocks::apart")]
    steps: Vec<u16>,
    /// For each form, its tag.
    #[serde(deserialize_with = "crate::blocks::apart")]
    tags: Vec<u16>,
}

impl StoredParadigms {
    /// There are at most 65,535 different endings. `by_use` has them, or at least the first, commonest first.
    pub fn new(paradigms: &[Vec<Form<'_>>], by_use: &[Vec<Code>]) -> Self {
        let endings = distinct(paradigms.iter().flatten().map(|form| form.0));
        let mut stored = Self { endings: StoredStrings::new(endings.iter().copied()), ..Self::default() };
        stored.common = by_use.iter().take(COMMON).cloned().collect();
        for forms in paradigms {
            stored.sizes.push(forms.len() as u16);
            let mut last = 0;
            for (ending, tag) in sorted_by(forms, |one, other| one.0.cmp(other.0)) {
                let index = endings.partition_point(|other| other < ending);
                stored.steps.push((index - std::mem::replace(&mut last, index)) as u16);
                stored.tags.push(*tag);
            }
        }
        stored
    }
}

/// A set of endings: exact for the commonest, and a filter for the rest.
#[derive(Clone, Copy, Default)]
pub(super) struct EndingSet {
    pub common: u64,
    pub rare: u64,
}

impl EndingSet {
    /// `rank` is the ending's among the commonest, or else [`COMMON`] or more.
    #[inline]
    fn insert(&mut self, rank: u8) {
        let (bit, is_common) = (1 << (rank % COMMON as u8), u64::from(usize::from(rank) < COMMON));
        self.common |= bit * is_common;
        self.rare |= bit * (1 - is_common);
    }
}

pub(super) struct Paradigms {
    pub endings: Trie<Indices>,
    /// For each ending, what stands for it in an [`EndingSet`].
    ranks: Vec<u8>,
    /// The index and length of each of the commonest endings.
    pub common: [(u16, u16); COMMON],
    /// For each paradigm, its endings and where its forms lie.
    paradigms: Vec<(EndingSet, Range<u32>)>,
    /// For each form, the index of its ending. They ascend within a paradigm.
    forms: Vec<u16>,
    tags: Vec<u16>,
}

impl Paradigms {
    #[inline(never)]
    pub fn new(stored: StoredParadigms) -> Result<Self> {
        const MISSING: Error = Error::DamagedModel("an ending is missing");
        let StoredParadigms { endings: strings, common: commonest, sizes, steps: mut forms, tags } = stored;
        ensure_sound(forms.len() == tags.len() && strings.len() <= 1 << 16, "its paradigms' columns differ")?;
        let (endings, mut common) = (strings.to_trie(1)?, [(0, 0); COMMON]);
        let mut ranks: Vec<_> = (0..strings.len()).map(|index| (COMMON + index % COMMON) as u8).collect();
        for ((rank, ending), common) in (0..).zip(&commonest).zip(&mut common) {
            let index = endings
                .find(Prefix::default(), ending)
                .and_then(|found| endings.value(found).range().next())
                .ok_or(MISSING)?;
            (ranks[index], *common) = (rank, (index as u16, ending.len() as u16));
        }
        let (mut paradigms, mut first) = (Vec::with_capacity(sizes.len()), 0);
        for size in sizes {
            let (end, mut set, mut ending) = (first + u32::from(size), EndingSet::default(), 0u16);
            for form in forms.get_mut(first as usize..end as usize).ok_or(MISSING)? {
                ending = ending.saturating_add(*form);
                *form = ending;
                set.insert(*ranks.get(usize::from(ending)).ok_or(MISSING)?);
            }
            paradigms.push((set, first..end));
            first = end;
        }
        Ok(Self { endings, ranks, common, paradigms, forms, tags })
    }

    pub fn endings_of(&self, paradigm: u16) -> Option<EndingSet> {
        self.paradigms.get(usize::from(paradigm)).map(|paradigm| paradigm.0)
    }

    /// Returns whether the ending is a rare one, of which the set keeps only a trace.
    #[inline]
    pub fn insert(&self, ending: usize, set: &mut EndingSet) -> bool {
        set.insert(self.ranks[ending]);
        usize::from(self.ranks[ending]) >= COMMON
    }

    /// The tag of the paradigm's form with this ending, if it has one.
    pub fn tag(&self, paradigm: u16, ending: u16) -> Option<u16> {
        let Range { start, end } = self.paradigms[usize::from(paradigm)].1;
        let place = self.forms[start as usize..end as usize].binary_search(&ending).ok()?;
        Some(self.tags[start as usize + place])
    }
}
