//! How far one game is ahead of another, by the share of its own board that each has solved.

use crate::analysis::RunningMetrics;

/// A gap is measured at this many shares.
const STEPS: u64 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    /// The share that both games reached, from 0 to 1.
    pub share: f64,
    /// The milliseconds by which the first game was ahead, at even steps from no share to `share`.
    pub leads: Vec<i64>,
}

/// When a game got how far.
struct Splits {
    /// The times at which it had first solved a 3BV of 0, 1, 2 and so on.
    times: Vec<u32>,
    bbbv: u64,
}

impl Splits {
    fn of(game: &RunningMetrics) -> Self {
        let mut times = vec![0];
        for stage in game.stages() {
            times.resize(times.len().max(stage.bbbv_solved as usize + 1), stage.ms);
        }
        Self { times, bbbv: game.at(0, 0).bbbv.into() }
    }

    fn solved(&self) -> u64 {
        self.times.len() as u64 - 1
    }

    /// The share is a fraction, since rounding could ask for more than the game solved.
    fn time_at(&self, part: u64, whole: u64) -> i64 {
        self.times[(self.bbbv * part).div_ceil(whole) as usize].into()
    }
}

impl Gap {
    /// There is none if either game solved nothing.
    pub fn between(first: &RunningMetrics, second: &RunningMetrics) -> Option<Self> {
        Self::of_splits(&Splits::of(first), &Splits::of(second))
    }

    fn of_splits(first: &Splits, second: &Splits) -> Option<Self> {
        if first.solved() == 0 || second.solved() == 0 {
            return None;
        }
        let is_first_shorter = first.solved() * second.bbbv < second.solved() * first.bbbv;
        let shorter = if is_first_shorter { first } else { second };
        let lead = |step: u64| {
            let (part, whole) = (shorter.solved() * step, shorter.bbbv * STEPS);
            second.time_at(part, whole) - first.time_at(part, whole)
        };
        let share = shorter.solved() as f64 / shorter.bbbv as f64;
        Some(Self { share, leads: (0..=STEPS).map(lead).collect() })
    }

    pub fn last_lead(&self) -> i64 {
        self.leads.last().copied().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steady(solved: u32, bbbv: u64, step_ms: u32) -> Splits {
        Splits { times: (0..=solved).map(|count| count * step_ms).collect(), bbbv }
    }

    #[test]
    fn boards_of_different_sizes_are_matched_by_share() {
        let gap = Gap::of_splits(&steady(10, 10, 300), &steady(100, 100, 50)).unwrap();
        assert_eq!(
            (gap.share, gap.leads[0], gap.leads[100], gap.last_lead()),
            (1.0, 0, 1000, 2000)
        );
    }

    #[test]
    fn it_ends_where_a_loss_does() {
        let (lost, won) = (steady(1, 3, 900), steady(7, 7, 100));
        let gap = Gap::of_splits(&lost, &won).unwrap();
        assert_eq!((gap.share, gap.last_lead()), (1.0 / 3.0, -600));
        assert_eq!(Gap::of_splits(&won, &lost).unwrap().last_lead(), 600);
        assert_eq!(Gap::of_splits(&won, &steady(0, 0, 0)), None);
    }
}
