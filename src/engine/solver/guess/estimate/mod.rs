//! The chance of winning from a position, estimated by a small neural network.
//!
//! The network leaves out what the possible 50/50s cost, because `twins` counts that exactly. So
//! its answer can exceed 1. It uses only arithmetic that gives the same result on every machine.

mod features;

use super::counted::CountedPosition;
use crate::rules::{Board, Size};

const HIDDEN: usize = 32;
const _: () = assert!(HIDDEN.is_multiple_of(8) && features::COUNT.is_multiple_of(8));

/// Returns whether this is the board that the network was fitted on, either way up.
pub fn holds_on(Size { width, height }: Size, mines: usize) -> bool {
    let expert = Board::EXPERT.size();
    mines == Board::EXPERT.mines()
        && [(width, height), (height, width)].contains(&(expert.width, expert.height))
}

/// Returns what an estimate costs in the steps of a budget.
pub fn steps(counted: &CountedPosition) -> usize {
    2 * counted.field.extent() + 50 * counted.frontier.len()
}

pub fn of(counted: &CountedPosition) -> f64 {
    if counted.field.unknown == 0 {
        return 1.0;
    }
    FITTED.value(&features::of(counted)).into()
}

/// The weights come from the fit that `docs/logic.md` describes.
#[allow(clippy::approx_constant, reason = "a weight may resemble one by chance")]
static FITTED: Network = include!("weights.rs");

/// One hidden layer, and a direct path beside it. Their sum is the logarithm of the value.
struct Network {
    to_hidden: [[f32; HIDDEN]; features::COUNT],
    hidden_bias: [f32; HIDDEN],
    from_hidden: [f32; HIDDEN],
    direct: [f32; features::COUNT],
    bias: f32,
}

impl Network {
    fn hidden(&self, features: &[f32; features::COUNT]) -> [f32; HIDDEN] {
        let mut sums = self.hidden_bias;
        for (weights, feature) in self.to_hidden.iter().zip(features) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += weight * feature;
            }
        }
        for sum in &mut sums {
            *sum = sum.max(0.0);
        }
        sums
    }

    fn value(&self, features: &[f32; features::COUNT]) -> f32 {
        let mut hidden = self.hidden(features);
        for unit in &mut hidden {
            *unit = ramp(*unit);
        }
        exp(self.bias + dot(&hidden, &self.from_hidden) + dot(features, &self.direct))
    }
}

/// Sums the products in eight lanes, which a processor can work on at once. The lengths must be
/// multiples of eight.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}

/// Rises smoothly from 0, so that positions which differ little get values that differ little.
fn ramp(x: f32) -> f32 {
    x * x / (1.0 + x)
}

/// Approximates `f32::exp`, whose last digits depend on the system.
fn exp(x: f32) -> f32 {
    let small = f64::from(x.clamp(-8.0, 1.0)) / 64.0;
    (0..6).fold(1.0 + small + small * small / 2.0, |power, _| power * power) as f32
}

#[test]
fn the_exponential_is_close_over_the_range_of_chances() {
    for x in [-3.0_f32, -1.0, -0.25, 0.0, 0.5] {
        assert!((exp(x) / x.exp() - 1.0).abs() < 0.002, "{x}");
    }
}
