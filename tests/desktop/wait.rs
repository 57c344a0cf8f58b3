//! Waiting for conditions instead of sleeping.

use std::thread;
use std::time::{Duration, Instant};

/// The deadline is generous, because only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const INTERVAL: Duration = Duration::from_millis(5);

/// The first value that `probe` gives within `timeout`.
pub fn poll<T>(timeout: Duration, mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + timeout;
    loop {
        let value = probe();
        if value.is_some() || Instant::now() >= deadline {
            return value;
        }
        thread::sleep(INTERVAL);
    }
}

pub fn patiently<T>(probe: impl FnMut() -> Option<T>) -> Option<T> {
    poll(PATIENCE, probe)
}

#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    match patiently(probe) {
        Some(value) => value,
        None => panic!("timed out waiting for {what}"),
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}
