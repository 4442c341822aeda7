//! Remembers the words of running text, within a fixed amount of memory.

use rustc_hash::FxHashMap;

use super::analysis::Analysis;
use crate::error::Result;

/// A generation ends at about this size.
const GENERATION_BYTES: usize = 4 << 20;
const MAX_WORD_BYTES: usize = 96;
/// A map entry and the allocator's headers.
const OVERHEAD_BYTES: usize = 96;

#[derive(Clone, Default)]
pub(super) struct Cache {
    /// Words in use move here, so the common ones outlive every change of generation.
    recent: FxHashMap<Box<str>, Analysis>,
    older: FxHashMap<Box<str>, Analysis>,
    bytes: usize,
}

impl Cache {
    pub fn with<T>(
        &mut self,
        word: &str,
        compute: impl FnOnce() -> Result<Analysis>,
        read: impl FnOnce(&Analysis) -> T,
    ) -> Result<T> {
        if let Some(analysis) = self.recent.get(word) {
            return Ok(read(analysis));
        }
        let analysis = self.older.remove(word).map_or_else(compute, Ok)?;
        let result = read(&analysis);
        if word.len() <= MAX_WORD_BYTES {
            if self.bytes > GENERATION_BYTES {
                std::mem::swap(&mut self.recent, &mut self.older);
                self.recent.clear();
                self.bytes = 0;
            }
            self.bytes += OVERHEAD_BYTES + word.len() + size_of_val(&analysis.nodes[..]) + analysis.strings.len();
            self.recent.insert(word.into(), analysis);
        }
        Ok(result)
    }
}
