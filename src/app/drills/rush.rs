//! As many puzzles as three minutes allow, each a little harder.

use std::time::{Duration, Instant};

use super::{Attempt, Exercise};

const LENGTH: Duration = Duration::from_secs(180);
const MISS_COSTS: Duration = Duration::from_secs(10);
/// A key that was meant for the last puzzle must not wipe the result.
const BREATHER: Duration = Duration::from_secs(2);

pub struct Rush {
    /// Whether each puzzle was solved, in order.
    pub hits: Vec<bool>,
    pub misses: Vec<Exercise>,
    /// The miss that is shown, once the rush is over.
    pub reviewed: Option<usize>,
    /// The time that was left at the last tick.
    pub seconds_left: u32,
    pub is_record: bool,
    ends: Instant,
}

impl Rush {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            hits: Vec::new(),
            misses: Vec::new(),
            reviewed: None,
            seconds_left: LENGTH.as_secs() as u32,
            is_record: false,
            ends: now + LENGTH,
        }
    }

    pub fn score(&self) -> u32 {
        (self.hits.len() - self.misses.len()) as u32
    }

    pub fn share_left(&self) -> f32 {
        self.seconds_left as f32 / LENGTH.as_secs_f32()
    }

    pub fn is_over(&self) -> bool {
        self.seconds_left == 0
    }

    pub(super) fn has_just_ended(&self, now: Instant) -> bool {
        now + self.penalty() < self.ends + BREATHER
    }

    pub(super) fn rating(&self) -> u32 {
        400 + 50 * self.score()
    }

    pub(super) fn note(&mut self, exercise: Exercise) {
        let is_hit = exercise.attempt() == Attempt::Solved;
        self.hits.push(is_hit);
        if !is_hit {
            self.misses.push(exercise);
        }
    }

    /// Shows a miss, or beyond the last of them the result.
    pub(super) fn review(&mut self, miss: usize) {
        self.reviewed = (self.is_over() && miss < self.misses.len()).then_some(miss);
    }

    pub(super) fn under_review(&mut self) -> Option<&mut Exercise> {
        self.misses.get_mut(self.reviewed?)
    }

    fn penalty(&self) -> Duration {
        MISS_COSTS * self.misses.len() as u32
    }

    fn left(&self, now: Instant) -> Duration {
        self.ends.saturating_duration_since(now).saturating_sub(self.penalty())
    }

    pub(super) fn tick(&mut self, now: Instant) {
        self.seconds_left = self.left(now).as_millis().div_ceil(1000) as u32;
    }

    pub(super) fn next_due(&self, now: Instant) -> Option<Instant> {
        let within_second = Duration::from_nanos(self.left(now).subsec_nanos().into());
        (!self.is_over()).then(|| now + within_second.max(Duration::from_millis(1)))
    }
}
