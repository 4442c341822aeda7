//! A cheap first stage, which scores each position from its own embeddings and its neighbours'.
//!
//! It settles the words that leave it no doubt, and passes the rest on to the BiLSTM.

use std::sync::Arc;

use wide::{i16x8, i32x4};

use super::embeddings::{Embeddings, LANES, Lanes, widened};
use super::weights::{SCREEN_WINDOW, ScreenWeights};
use super::{Features, KernelNetwork, Score, Scratch};

/// In nats: how far the best main split must lead the next, and every other cut lie from even odds.
const MAIN_MARGIN: f32 = 4.0;
const INNER_MARGIN: f32 = 2.5;

pub(crate) struct Screen {
    embeddings: Arc<Embeddings>,
    /// For each of the two scores, a row for each position of the window.
    weights: Vec<Lanes>,
    scale: f32,
    bias: Score,
}

#[inline]
fn dot(left: &[Lanes], right: &[Lanes]) -> f32 {
    let of_lanes = |(left, right): (&Lanes, &Lanes)| (0..left.len()).map(|lane| left[lane].dot(right[lane])).sum();
    left.iter().zip(right).map::<i32x4, _>(of_lanes).sum::<i32x4>().reduce_add() as f32
}

impl Screen {
    /// It shares the network's embeddings.
    pub fn new(stored: &ScreenWeights, network: &KernelNetwork) -> crate::error::Result<Self> {
        stored.check(network.embedding_size())?;
        let (embeddings, bias) = (network.embeddings.clone(), stored.bias.to_floats());
        let rows = stored.weights.values.chunks_exact(network.embedding_size());
        Ok(Self {
            weights: rows.flat_map(|row| row.chunks(LANES)).map(widened).collect(),
            scale: stored.weights.scale * embeddings.scale,
            bias: Score { main: bias[0], inner: bias[1] },
            embeddings,
        })
    }

    /// Fills `scores`, and returns whether they can stand.
    pub fn settles(&self, letters: &[Features], scores: &mut [Score], scratch: &mut Scratch) -> bool {
        let (width, units) = (self.embeddings.width(), &mut scratch.sums);
        units.clear();
        units.resize(SCREEN_WINDOW / 2 * width, Lanes::default());
        self.embeddings.sum(letters, units);
        units.as_flattened_mut().iter_mut().for_each(|sum| *sum = (*sum).max(i16x8::ZERO));
        units.resize((letters.len() + SCREEN_WINDOW - 1) * width, Lanes::default());
        let (main, inner) = self.weights.split_at(SCREEN_WINDOW * width);
        for (position, score) in scores.iter_mut().enumerate() {
            let window = &units[position * width..][..SCREEN_WINDOW * width];
            score.main = self.bias.main + self.scale * dot(window, main);
            score.inner = self.bias.inner + self.scale * dot(window, inner);
        }
        leave_no_doubt(scores)
    }
}

fn leave_no_doubt(scores: &[Score]) -> bool {
    let cut = (0..scores.len()).fold(0, |best, next| if scores[next].main > scores[best].main { next } else { best });
    let rivals = scores.iter().filter(|score| score.main > scores[cut].main - MAIN_MARGIN).count();
    // Two cuts on one side leave its bracketing open.
    let is_clear = |side: &[Score]| {
        let mut likely = side.iter().filter(|score| score.inner > -INNER_MARGIN);
        likely.next().is_none_or(|only| only.inner > INNER_MARGIN && likely.next().is_none())
    };
    rivals == 1 && (cut == 0 || is_clear(&scores[1..cut]) && is_clear(&scores[cut + 1..]))
}
