//! Lays entries out in the columns of the model file.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::sort::distinct;
use crate::text::Code;
use crate::vocabulary::{
    MAX_HOMOGRAPHS, Shape, StoredEntries, StoredGrammar, StoredParadigms, StoredStrings, StoredTag, Usage,
};

/// An entry before its endings and shape are numbered.
pub(super) struct Draft {
    pub stem: Vec<Code>,
    /// Each with its tag. A modifier has none.
    pub endings: Option<Vec<(Vec<Code>, StoredTag)>>,
    pub shape: Shape,
    pub usage: Usage,
}

fn ensure_few(count: usize) -> Result<()> {
    let too_many = |_| Error::Corpus("the corpus has over 65,535 ways to inflect: raise --min-frequency".into());
    u16::try_from(count).map(drop).map_err(too_many)
}

/// The distinct items, commonest first so that they get the shortest numbers, and each one's number.
fn numbered<'a, T: 'a + Clone + Ord + Hash>(items: impl Iterator<Item = &'a T>) -> Result<(Vec<T>, FxHashMap<T, u16>)> {
    let mut counts = FxHashMap::<&T, usize>::default();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    ensure_few(counts.len())?;
    let mut distinct: Vec<_> = counts.into_iter().collect();
    // Past the items whose number fits one byte, sorted order compresses best.
    distinct.sort_unstable_by_key(|&(item, count)| (std::cmp::Reverse(count), item));
    let common = distinct.len().min(128);
    distinct[common..].sort_unstable_by_key(|&(item, count)| (std::cmp::Reverse(count.ilog(4)), item));
    let distinct: Vec<T> = distinct.into_iter().map(|(item, _)| item.clone()).collect();
    Ok((distinct.clone(), distinct.into_iter().zip(0..).collect()))
}

/// The entries lack their guesses, and the grammar its slots.
pub(super) fn columns(
    mut drafts: Vec<Draft>,
    guess_tags: &[StoredTag],
) -> Result<(StoredParadigms, StoredEntries, StoredGrammar)> {
    drafts.sort_by(|one, other| (&one.stem, other.usage, &one.shape).cmp(&(&other.stem, one.usage, &other.shape)));
    let drafts: Vec<_> = drafts
        .chunk_by(|one, other| one.stem == other.stem)
        .flat_map(|same| same.iter().take(MAX_HOMOGRAPHS))
        .collect();

    let forms = || drafts.iter().flat_map(|draft| draft.endings.iter().flatten());
    let (endings, _) = numbered(forms().map(|form| &form.0))?;
    let (tags, tag_numbers) = numbered(forms().map(|form| &form.1).chain(guess_tags))?;
    // Paradigms with the same tags lie together, which compresses best.
    let set_of = |endings: &Vec<(Vec<Code>, StoredTag)>| -> (Vec<u16>, Vec<Vec<Code>>) {
        endings.iter().map(|(ending, tag)| (tag_numbers[tag], ending.clone())).unzip()
    };
    let sets: Vec<_> = drafts.iter().map(|draft| draft.endings.as_ref().map(set_of)).collect();
    let paradigms = distinct(sets.iter().flatten());
    ensure_few(paradigms.len())?;
    let shape_of = |(draft, set): (&&Draft, &Option<_>)| Shape {
        paradigm: set.as_ref().map(|set| paradigms.partition_point(|&other| other < set) as u16),
        ..draft.shape.clone()
    };
    let entry_shapes: Vec<_> = drafts.iter().zip(&sets).map(shape_of).collect();
    let (shapes, shape_numbers) = numbered(entry_shapes.iter())?;

    let forms = paradigms.iter().map(|(tags, endings)| endings.iter().map(Vec::as_slice).zip(tags.clone()).collect());
    let paradigms = StoredParadigms::new(&forms.collect::<Vec<_>>(), &endings);
    let entries = StoredEntries {
        shapes,
        stems: StoredStrings::new(drafts.iter().map(|draft| &draft.stem[..])),
        shape_indices: entry_shapes.iter().map(|shape| shape_numbers[shape]).collect(),
        usages: drafts.iter().map(|draft| draft.usage.0).collect(),
        ..StoredEntries::default()
    };
    let guesses = guess_tags.iter().map(|tag| tag_numbers[tag]).collect();
    Ok((paradigms, entries, StoredGrammar { slots: Vec::new(), tags, guesses }))
}
