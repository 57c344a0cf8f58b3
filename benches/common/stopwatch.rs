//! Timing changes on the screen.

use std::thread;
use std::time::{Duration, Instant};

use super::desktop::{Desktop, Picture, Point, RIGHT};
use super::program::patch;

pub const TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Times(Vec<Duration>);

impl Times {
    pub fn push(&mut self, time: Duration) {
        self.0.insert(self.0.partition_point(|&other| other < time), time);
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|time| self.push(time));
    }

    /// The time, in milliseconds, that `percent` of the samples do not exceed.
    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0
    }
}

/// The time from `started` until `look` first gave the picture that then stayed for `quiet`.
pub fn until_settled(
    what: &str,
    started: Instant,
    quiet: Duration,
    mut look: impl FnMut() -> Option<Picture>,
) -> Duration {
    let mut shown = None;
    let mut since = started;
    while shown.is_none() || since.elapsed() < quiet {
        assert!(started.elapsed() < TIMEOUT, "timed out waiting for {what}");
        let picture = look();
        if picture != shown {
            (shown, since) = (picture, Instant::now());
        }
        thread::sleep(Duration::from_millis(1));
    }
    since - started
}

/// Right-clicks a covered cell `count` times, timing each click until pixels change.
pub fn right_clicks(desktop: &Desktop, cell: Point, count: u64) -> Times {
    let look = || desktop.screenshot(patch(cell));
    desktop.move_to(cell);
    // A hover effect must not be taken for the first flag.
    let quiet = Duration::from_millis(300);
    until_settled("a still picture", Instant::now(), quiet, || Some(look()));

    let mut times = Times::default();
    for click in 0..count {
        times.push(until_changed("a right click", look, || desktop.click(RIGHT)));
        pause_after(click);
    }
    times
}

/// The time from the start of `act` until `look` gives another picture.
pub fn until_changed(what: &str, look: impl Fn() -> Picture, act: impl FnOnce()) -> Duration {
    let before = look();
    let started = Instant::now();
    act();
    while look() == before {
        assert!(started.elapsed() < TIMEOUT, "{what} drew nothing");
        // Polling flat out would take a core from the program being timed.
        thread::sleep(Duration::from_micros(50));
    }
    started.elapsed()
}

/// Uneven gaps, so that the clicks do not fall in step with a frame clock.
pub fn pause_after(click: u64) {
    thread::sleep(Duration::from_millis(50 + click * 13 % 34));
}
