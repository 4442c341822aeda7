//! Trains the ranker: Adam on the softmax over each example's candidates.

use fastrand::Rng;

use crate::spelling::features::{Features, MEASURES, TRAIT_BITS};
use crate::spelling::ranker::{HIDDEN, ROWS, Ranker, Row, TRAIT_UNIT, forward, to_probabilities};

const BATCH: usize = 32;
const LEARNING_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.05;
const TRAIT_RATE: f32 = 0.01;
/// Pulls the weight of a rare trait back towards zero.
const TRAIT_DECAY: f32 = 0.02;
/// A small corpus gets more epochs, up to about this many updates.
const LEAST_STEPS: usize = 2000;
const EPOCHS: usize = 6;

pub(super) struct Example {
    pub candidates: Vec<Features>,
    /// `None` where the right spelling is no candidate.
    pub answer: Option<usize>,
    pub weight: f32,
    /// The logarithm of the share of such words that were sampled if they were right.
    /// It is added to the typed word's score in training only, which keeps the probabilities those of the whole corpus.
    pub sampling: f32,
}

struct Learner {
    rows: Vec<Row>,
    gradient: Vec<Row>,
    traits: Vec<f32>,
}

impl Learner {
    /// Adds to the network's gradient and moves the traits. Returns the loss.
    fn learn(&mut self, example: &Example, progress: f32) -> f32 {
        let passes = example.candidates.iter().map(|Features { measures, traits, .. }| {
            let (hidden, score) = forward(&self.rows, measures);
            (hidden, score + traits.iter().map(|&index| self.traits[usize::from(index)]).sum::<f32>())
        });
        let (layers, mut probabilities): (Vec<Row>, Vec<f32>) = passes.unzip();
        probabilities[0] += example.sampling;
        let none = to_probabilities(&mut probabilities);
        for (index, (features, hidden)) in example.candidates.iter().zip(&layers).enumerate() {
            let error = example.weight * (probabilities[index] - f32::from(example.answer == Some(index)));
            if error.abs() < 1e-3 {
                continue;
            }
            let back: Row =
                std::array::from_fn(
                    |unit| if hidden[unit] > 0.0 { error * self.rows[MEASURES + 1][unit] } else { 0.0 },
                );
            let inputs =
                features.measures.iter().map(|&measure| (measure, &back)).chain([(1.0, &back), (error, hidden)]);
            for (row, (scale, values)) in self.gradient.iter_mut().zip(inputs).filter(|(_, input)| input.0 != 0.0) {
                row.iter_mut().zip(values).for_each(|(sum, value)| *sum += scale * value);
            }
            for &index in &features.traits {
                let weight = &mut self.traits[usize::from(index)];
                *weight -= TRAIT_RATE * (1.0 - progress) * (error + TRAIT_DECAY * *weight);
            }
        }
        -example.weight * example.answer.map_or(none, |answer| probabilities[answer]).max(1e-9).ln()
    }
}

/// `report` gets each epoch's mean loss.
pub(super) fn fit(examples: &mut [Example], rng: &mut Rng, mut report: impl FnMut(f32)) -> Ranker {
    let zeros = vec![[0.0; HIDDEN]; ROWS];
    let rows = (0..ROWS).map(|_| std::array::from_fn(|_| (rng.f32() - 0.5) * 0.3)).collect();
    let mut learner = Learner { rows, gradient: zeros.clone(), traits: vec![0.0; 1 << TRAIT_BITS] };
    let (mut means, mut squares) = (zeros.clone(), zeros);
    let batches = examples.len().div_ceil(BATCH).max(1);
    let epochs = EPOCHS.max(LEAST_STEPS / batches).min(20 * EPOCHS);

    for epoch in 0..epochs {
        rng.shuffle(examples);
        let mut loss = 0.0;
        for (step, batch) in (epoch * batches + 1..).zip(examples.chunks(BATCH)) {
            let progress = step as f32 / (epochs * batches + 1) as f32;
            loss += batch.iter().map(|example| learner.learn(example, progress)).sum::<f32>();
            let rate = LEARNING_RATE * (1.0 - progress).min(50.0 * progress);
            let correction = 1.0 - 0.99f32.powi(step as i32);
            let moments = means.as_flattened_mut().iter_mut().zip(squares.as_flattened_mut());
            let weights = learner.rows.as_flattened_mut().iter_mut().zip(learner.gradient.as_flattened_mut());
            for ((weight, gradient), (mean, square)) in weights.zip(moments) {
                // The tiny term keeps the moments of an idle weight from becoming subnormal, which is slow.
                let gradient = std::mem::take(gradient) + 1e-12;
                *mean += 0.1 * (gradient - *mean);
                *square += 0.01 * (gradient * gradient - *square);
                *weight -= rate * (*mean / ((*square / correction).sqrt() + 1e-4) + WEIGHT_DECAY * *weight);
            }
        }
        report(loss / examples.iter().map(|example| example.weight).sum::<f32>());
    }
    let traits = learner.traits.iter().map(|weight| (weight / TRAIT_UNIT).round() as i8).collect();
    Ranker { weights: learner.rows.into_flattened(), traits, caution: 0.0 }
}
