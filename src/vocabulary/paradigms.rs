//! Which endings each paradigm has.

use super::StoredVocabulary;
use crate::error::{Result, ensure_sound};

/// The commonest endings have a bit in every paradigm. The rest are searched for, which keeps memory in step with the file.
const COMMON_ENDINGS: usize = 256;

pub(super) struct Paradigm {
    common: [u32; COMMON_ENDINGS / 32],
    /// Ascending.
    rare: Box<[u16]>,
}

impl Paradigm {
    pub fn read_all(stored: &StoredVocabulary) -> Result<Vec<Self>> {
        ensure_sound(stored.paradigms.len() <= 1 << 16, "it has too many paradigms")?;
        stored.paradigms.iter().map(|steps| Self::read(steps, stored.endings.len().min(1 << 16))).collect()
    }

    fn read(steps: &[u16], endings: usize) -> Result<Self> {
        let (mut common, mut rare) = ([0; COMMON_ENDINGS / 32], Vec::new());
        let mut ending = 0;
        for &step in steps {
            ending += usize::from(step);
            ensure_sound(ending < endings, "an ending is missing")?;
            match common.get_mut(ending / 32) {
                Some(bits) => *bits |= 1 << (ending % 32),
                None => rare.push(ending as u16),
            }
        }
        Ok(Self { common, rare: rare.into() })
    }

    #[inline]
    pub fn has(&self, ending: u16) -> bool {
        match self.common.get(usize::from(ending / 32)) {
            Some(bits) => bits >> (ending % 32) & 1 == 1,
            None => self.rare.binary_search(&ending).is_ok(),
        }
    }
}
