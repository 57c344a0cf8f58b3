//! As many puzzles as three minutes allow, each a little harder.

use std::time::{Duration, Instant};

const LENGTH: Duration = Duration::from_secs(180);
const MISS_COSTS: Duration = Duration::from_secs(10);
/// A key that was meant for the last puzzle must not wipe the result.
const BREATHER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rush {
    pub score: u32,
    pub misses: u32,
    /// The time that was left at the last tick.
    pub seconds_left: u32,
    pub is_record: bool,
    ends: Instant,
}

impl Rush {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            score: 0,
            misses: 0,
            seconds_left: LENGTH.as_secs() as u32,
            is_record: false,
            ends: now + LENGTH,
        }
    }

    pub fn is_over(&self) -> bool {
        self.seconds_left == 0
    }

    pub(super) fn has_just_ended(&self, now: Instant) -> bool {
        now + MISS_COSTS * self.misses < self.ends + BREATHER
    }

    pub(super) fn rating(&self) -> u32 {
        400 + 50 * self.score
    }

    pub(super) fn note(&mut self, right: bool) {
        self.score += u32::from(right);
        self.misses += u32::from(!right);
    }

    fn left(&self, now: Instant) -> Duration {
        self.ends.saturating_duration_since(now).saturating_sub(MISS_COSTS * self.misses)
    }

    pub(super) fn tick(&mut self, now: Instant) {
        self.seconds_left = self.left(now).as_millis().div_ceil(1000) as u32;
    }

    pub(super) fn next_due(&self, now: Instant) -> Option<Instant> {
        let within_second = Duration::from_nanos(self.left(now).subsec_nanos().into());
        (!self.is_over()).then(|| now + within_second.max(Duration::from_millis(1)))
    }
}
