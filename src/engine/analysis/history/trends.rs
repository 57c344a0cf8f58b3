//! The points of the statistics charts.

use crate::analysis::{Category, Measure, Series, Summary};

/// The win rate is taken over this many games.
pub const RECENT_WINDOW: usize = 20;
/// A chart has about this many points at most.
const POINTS: usize = 200;

/// Returns the points that beat all before them. The last point closes the series.
pub fn best_so_far(points: &[(f64, f64)], measure: Measure) -> Series {
    let mut best = Series::new();
    for &(at, value) in points {
        if best.last().is_none_or(|&(_, record)| measure.is_better(value, record)) {
            best.push((at, value));
        }
    }
    best.extend(points.last().zip(best.last()).map(|(last, record)| (last.0, record.1)));
    best
}

/// The mean of the latest few values, after each value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MovingAverage {
    /// How many values each mean is taken over.
    pub window: usize,
    /// This is empty until there are two means to join.
    pub line: Series,
}

impl MovingAverage {
    /// The window grows with the number of points, so that the line stays calm.
    pub fn of(points: &[(f64, f64)]) -> Self {
        let window = match points.len() {
            ..40 => 5,
            40..400 => 12,
            _ => 100,
        };
        if points.len() <= window {
            return Self { window, line: Series::new() };
        }
        let mean = |run: &[(f64, f64)]| {
            (run[window - 1].0, run.iter().map(|point| point.1).sum::<f64>() / window as f64)
        };
        // Going from the end keeps the latest mean when others are passed over.
        let runs = points.windows(window).rev().step_by(points.len().div_ceil(POINTS));
        Self { window, line: runs.map(mean).rev().collect() }
    }
}

/// Charts, after each of the latest games, the percentage won of the games that led up to it.
pub fn recent_win_rate(history: &[Summary], category: Option<Category>) -> Series {
    let won: Vec<bool> =
        history.iter().filter(|game| game.counts_in(category)).map(Summary::is_win).collect();
    let rate = |end: usize| {
        let window = &won[end.saturating_sub(RECENT_WINDOW)..end];
        (end as f64, 100.0 * window.iter().filter(|&&won| won).count() as f64 / window.len() as f64)
    };
    (won.len().saturating_sub(POINTS) + 1..=won.len()).map(rate).collect()
}
