//! Spacing out the reports of a long job, each of which has the windows drawn.

use std::time::{Duration, Instant};

const GAP: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Throttle {
    last_report: Option<Instant>,
}

impl Throttle {
    /// Tells whether it is time for a report, and takes it that one is made.
    pub fn is_due(&mut self) -> bool {
        let is_due = self.last_report.is_none_or(|last| last.elapsed() >= GAP);
        if is_due {
            self.last_report = Some(Instant::now());
        }
        is_due
    }
}
