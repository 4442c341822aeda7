//! The weights of the linear ranker that chooses headwords.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, ensure_sound};
use crate::vocabulary::Key;

/// A trait is known by this many bits of its hash. Few places have a weight, so a new trait seldom hits one.
pub(crate) const TRAIT_BITS: u32 = 20;
pub(crate) const TRAIT_UNIT: f32 = 1.0 / 12.0;

/// Empty in a model whose ranker was not trained, which goes by the prior alone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct StoredTraits {
    /// Each place as its distance from the one before.
    #[serde(deserialize_with = "crate::blocks::apart")]
    pub steps: Vec<u32>,
    #[serde(deserialize_with = "crate::blocks::apart")]
    pub weights: Vec<i8>,
}

pub(crate) struct TraitWeights(Vec<i8>);

impl TraitWeights {
    #[inline(never)]
    pub fn new(StoredTraits { steps, weights }: &StoredTraits) -> Result<Self> {
        ensure_sound(steps.len() == weights.len(), "its ranker's columns differ")?;
        let (mut table, mut place) = (vec![0; usize::from(!steps.is_empty()) << TRAIT_BITS], 0usize);
        for (&step, &weight) in steps.iter().zip(weights) {
            place = place.saturating_add(step as usize);
            *table.get_mut(place).ok_or(Error::DamagedModel("a trait is out of range"))? = weight;
        }
        Ok(Self(table))
    }

    #[inline]
    pub fn of(&self, key: Key) -> f32 {
        self.0.get(key.bits(TRAIT_BITS)).map_or(0.0, |&weight| f32::from(weight) * TRAIT_UNIT)
    }
}
