//! Long loops at start-up. A browser first runs wasm unoptimised, and swaps better code in only between calls.

use serde::{Deserialize, Deserializer};

use crate::error::Result;

const BLOCK: usize = 512;

/// Returns whether items may be left.
#[inline(never)]
fn block<T>(items: &mut impl Iterator<Item = T>, visit: &mut impl FnMut(T) -> Result<()>) -> Result<bool> {
    for _ in 0..BLOCK {
        let Some(item) = items.next() else { return Ok(false) };
        visit(item)?;
    }
    Ok(true)
}

pub(crate) fn for_each_in_blocks<T>(
    mut items: impl Iterator<Item = T>,
    mut visit: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    while block(&mut items, &mut visit)? {}
    Ok(())
}

/// Decodes a long list in a small function of its own, so that only that is optimised while the rest loads.
#[inline(never)]
pub(crate) fn apart<'a, T: Deserialize<'a>, D: Deserializer<'a>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    Vec::deserialize(deserializer)
}
