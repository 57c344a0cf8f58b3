//! A stopwatch that is told the time.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked: Duration,
    since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(ms: u32) -> Self {
        Self { banked: Duration::from_millis(ms.into()), since: None }
    }

    pub fn set_running(&mut self, running: bool, now: Instant) {
        self.banked = self.reading(now);
        self.since = running.then_some(now);
    }

    pub fn ms(&self, now: Instant) -> u32 {
        self.reading(now).as_millis().try_into().unwrap_or(u32::MAX)
    }

    /// How long until the next whole second, if the clock runs.
    pub fn until_next_second(&self, now: Instant) -> Option<Duration> {
        self.since.map(|_| Duration::from_millis(1000 - u64::from(self.ms(now) % 1000)))
    }

    fn reading(&self, now: Instant) -> Duration {
        self.banked
            + self.since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }
}
