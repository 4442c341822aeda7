//! Divides each headword's forms among the stems that they are stored under.

use rustc_hash::FxHashMap;

use crate::front_coding::shared_length;
use crate::text::Code;
use crate::vocabulary::MAX_HOMOGRAPHS;

/// A shorter stem would match nearly everywhere, so its forms are stored under longer ones.
const MIN_STEM: usize = 3;
/// So are those of a stem with more headwords: `ausloten` and `ausgelotet` share only `aus`, as hundreds of verbs do.
const CROWDED: usize = MAX_HOMOGRAPHS * 3 / 4;

type Form<T> = (Vec<Code>, T);

/// Runs of sorted forms that share their first `length` letters, each with all that it shares.
fn runs<T>(forms: &[Form<T>], length: usize) -> impl Iterator<Item = (&[Code], &[Form<T>])> {
    forms.chunk_by(move |one, other| shared_length(&one.0, &other.0) >= length).map(|run| {
        let (first, last) = (&run[0].0, &run[run.len() - 1].0);
        (&first[..shared_length(first, last)], run)
    })
}

/// How many headwords would share each stem.
pub(super) struct Stems<'a>(FxHashMap<&'a [Code], usize>);

impl<'a> Stems<'a> {
    /// Each headword's forms are sorted and distinct.
    pub fn new<T: 'a>(headwords: impl Iterator<Item = &'a [Form<T>]>) -> Self {
        let mut counts = FxHashMap::default();
        headwords.flat_map(|forms| runs(forms, MIN_STEM)).for_each(|(stem, _)| *counts.entry(stem).or_default() += 1);
        Self(counts)
    }

    /// The stems of one of those headwords, each with its forms.
    pub fn divide<T>(&self, forms: &'a [Form<T>]) -> impl Iterator<Item = (&'a [Code], &'a [Form<T>])> {
        runs(forms, MIN_STEM).flat_map(|(stem, run)| runs(run, stem.len() + usize::from(self.0[stem] > CROWDED)))
    }
}
