//! How fast the solver plays.

use std::time::Duration;

/// The speeds, as multiples of the one that leaves time to read.
const SPEEDS: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// How long a sentence is shown at the usual speed: one about a single number, and any other.
pub const SHORT_READING: Duration = Duration::from_secs(3);
pub const LONG_READING: Duration = Duration::from_secs(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolverPace {
    notch: usize,
    /// The solver waits to be told to go on, with the board in sight.
    pub is_held: bool,
}

impl Default for SolverPace {
    fn default() -> Self {
        Self { notch: 1, is_held: false }
    }
}

impl SolverPace {
    pub fn speed(self) -> f32 {
        SPEEDS[self.notch]
    }

    pub(super) fn change_speed(&mut self, by: isize) {
        self.notch = self.notch.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// Returns how long to show what takes `reading` at the usual speed, or `None` while it is held.
    pub(super) fn wait(self, reading: Duration) -> Option<Duration> {
        (!self.is_held).then(|| reading.div_f32(self.speed()))
    }
}
