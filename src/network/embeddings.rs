//! Sums the embeddings of a letter's features, as whole numbers.

use wide::i16x8;

use super::weights::Quantized;
use super::{FEATURE_COUNT, Features};

/// Numbers that are summed side by side. Every row is filled up to a multiple.
pub(super) const LANES: usize = 32;
pub(super) type Lanes = [i16x8; LANES / 8];
/// A power of two, so that a mask does for the check of an index.
const ROWS: usize = FEATURE_COUNT.next_power_of_two();

/// The first values, filled up with zeros.
pub(super) fn widened(values: &[i8]) -> Lanes {
    let mut lanes = [0i16; LANES];
    lanes.iter_mut().zip(values).for_each(|(lane, &value)| *lane = value.into());
    bytemuck::cast(lanes)
}

pub(super) struct Embeddings {
    /// One for each [`Lanes`] of a row.
    columns: Vec<Box<[Lanes; ROWS]>>,
    pub scale: f32,
}

impl Embeddings {
    pub fn new(table: &Quantized, size: usize) -> Self {
        let column = |start| {
            let mut column = bytemuck::zeroed_box::<[Lanes; ROWS]>();
            // Feature 0 has nothing to say.
            for (lanes, row) in column.iter_mut().zip(table.values.chunks_exact(size)).skip(1) {
                *lanes = widened(&row[start..]);
            }
            column
        };
        Self { columns: (0..size).step_by(LANES).map(column).collect(), scale: table.scale }
    }

    /// How many [`Lanes`] a row has.
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// Appends a row for each letter.
    #[inline]
    pub fn sum(&self, letters: &[Features], sums: &mut Vec<Lanes>) {
        for features in letters {
            sums.extend(self.columns.iter().map(|column| {
                features.iter().fold(Lanes::default(), |sums, &feature| {
                    let row = &column[usize::from(feature) % ROWS];
                    std::array::from_fn(|lane| sums[lane] + row[lane])
                })
            }));
        }
    }
}
