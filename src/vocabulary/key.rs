//! Hashes that are the same on every platform.

use crate::sort::distinct;
use crate::text::Code;

/// A string of letters or facts, known by a 64-bit hash that grows one of them at a time.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Key(u64);

impl Key {
    pub const fn of(mut codes: &[Code]) -> Self {
        let mut key = Self(0);
        while let [code, rest @ ..] = codes {
            (key, codes) = (key.then(*code), rest);
        }
        key
    }

    /// The same in any order, and with any repeats.
    pub fn of_set(keys: Vec<Self>) -> Self {
        distinct(keys).into_iter().fold(Self::default(), Self::and)
    }

    pub const fn then(self, code: Code) -> Self {
        self.mixed(code as u64)
    }

    pub fn and(self, other: impl Into<Self>) -> Self {
        self.mixed(other.into().0)
    }

    const fn mixed(self, fact: u64) -> Self {
        Self((self.0.rotate_left(23) ^ fact.wrapping_add(1)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// One of `count` buckets.
    pub fn bucket(self, count: u16) -> u16 {
        ((self.bits(16) as u32 * u32::from(count)) >> 16) as u16
    }

    /// The key's best bits.
    pub fn bits(self, count: u32) -> usize {
        (self.0 >> (64 - count)) as usize
    }
}

macro_rules! keys_from {
    ($($number:ty),*) => {$(
        impl From<$number> for Key {
            fn from(number: $number) -> Self {
                Self(number as u64)
            }
        }
    )*};
}

keys_from!(bool, u8, u16, usize, char);
