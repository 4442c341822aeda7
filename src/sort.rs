//! One copy of the standard library's sort for all that runs in wasm, where each further one costs 2 kB of download.

use std::cmp::Ordering;

#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<_> = (0..length).collect();
    indices.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    indices
}

/// Equal items keep their order.
pub(crate) fn sorted_by<T>(items: impl IntoIterator<Item = T>, compare: impl Fn(&T, &T) -> Ordering) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    let compare = |one: usize, other: usize| match (&items[one], &items[other]) {
        (Some(one), Some(other)) => compare(one, other),
        _ => Ordering::Equal,
    };
    order(items.len(), &compare).into_iter().filter_map(|index| items[index].take()).collect()
}

/// In ascending order, and each only once.
pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = sorted_by(items, T::cmp);
    items.dedup();
    items
}
