//! The thread that decides when the sound device is open.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::Sound;

#[derive(Clone, Copy)]
struct Timing {
    /// A sound that has waited this long no longer belongs to its click.
    stale: Duration,
    /// An open stream uses CPU even when silent, so it is closed after this much silence.
    linger: Duration,
    /// The wait before looking again for a device that was missing.
    retry: Duration,
}

const TIMING: Timing = Timing {
    stale: Duration::from_millis(400),
    linger: Duration::from_secs(3),
    retry: Duration::from_secs(60),
};

/// A sound device that stays open until it is dropped.
pub trait OpenDevice {
    /// Starts a sound and returns how long it will last.
    fn play(&mut self, sound: Sound, volume_percent: u8) -> Duration;
}

enum SoundRequest {
    Play { sound: Sound, volume_percent: u8, asked: Instant },
    Broken,
    Quit,
}

/// Lets an output say that it has stopped working. The next sound opens a new one.
#[derive(Clone)]
pub struct Alarm(Sender<SoundRequest>);

impl Alarm {
    pub fn ring(self) {
        let _ = self.0.send(SoundRequest::Broken);
    }
}

pub struct SoundThread {
    inbox: Sender<SoundRequest>,
}

impl SoundThread {
    pub fn start<O: OpenDevice>(open: impl FnMut(Alarm) -> Option<O> + Send + 'static) -> Self {
        Self::with_timing(TIMING, open)
    }

    fn with_timing<O: OpenDevice>(
        timing: Timing,
        mut open: impl FnMut(Alarm) -> Option<O> + Send + 'static,
    ) -> Self {
        let (inbox, requests) = mpsc::channel();
        let alarm = Alarm(inbox.clone());
        // The thread is never joined, so a stuck driver cannot hold up exit. No thread just means
        // no sound.
        let _ = thread::Builder::new()
            .name("sound".into())
            .spawn(move || serve(&requests, timing, || open(alarm.clone())));
        Self { inbox }
    }

    pub fn play(&self, sound: Sound, volume_percent: u8) {
        let asked = Instant::now();
        let _ = self.inbox.send(SoundRequest::Play { sound, volume_percent, asked });
    }
}

impl Drop for SoundThread {
    fn drop(&mut self) {
        // The alarms keep the channel alive, so the thread has to be told.
        let _ = self.inbox.send(SoundRequest::Quit);
    }
}

fn serve<O: OpenDevice>(
    requests: &Receiver<SoundRequest>,
    timing: Timing,
    mut open: impl FnMut() -> Option<O>,
) {
    let mut output = None;
    let mut close_at = Instant::now();
    let mut retry_at = Instant::now();
    loop {
        let request = match output {
            Some(_) => requests.recv_timeout(close_at.saturating_duration_since(Instant::now())),
            None => requests.recv().map_err(RecvTimeoutError::from),
        };
        match request {
            Ok(SoundRequest::Play { sound, volume_percent, asked }) => {
                if output.is_none() && Instant::now() >= retry_at {
                    output = open();
                    if output.is_none() {
                        retry_at = Instant::now() + timing.retry;
                    }
                }
                let length = match &mut output {
                    Some(output) if asked.elapsed() < timing.stale => {
                        output.play(sound, volume_percent)
                    }
                    _ => Duration::ZERO,
                };
                close_at = close_at.max(Instant::now() + length + timing.linger);
            }
            Ok(SoundRequest::Broken) | Err(RecvTimeoutError::Timeout) => output = None,
            Ok(SoundRequest::Quit) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use DeviceEvent::{Closed, Opened, Played};

    const LONG: Duration = Duration::from_secs(3600);
    const PATIENT: Timing = Timing { stale: LONG, linger: LONG, retry: LONG };

    #[derive(Debug, PartialEq)]
    enum DeviceEvent {
        Opened,
        Played(Sound),
        Closed,
    }

    struct Fake(Sender<DeviceEvent>);

    impl OpenDevice for Fake {
        fn play(&mut self, sound: Sound, _: u8) -> Duration {
            let _ = self.0.send(Played(sound));
            Duration::ZERO
        }
    }

    impl Drop for Fake {
        fn drop(&mut self) {
            let _ = self.0.send(Closed);
        }
    }

    /// Returns a worker whose device opens if `works` says so, and a log of what it does.
    fn start(
        timing: Timing,
        mut works: impl FnMut(Alarm) -> bool + Send + 'static,
    ) -> (SoundThread, impl Iterator<Item = DeviceEvent>) {
        let (log, events) = mpsc::channel();
        let worker = SoundThread::with_timing(timing, move |alarm| {
            let _ = log.send(Opened);
            works(alarm).then(|| Fake(log.clone()))
        });
        let next = move || events.recv_timeout(Duration::from_secs(20)).ok();
        (worker, std::iter::from_fn(next))
    }

    fn take(events: &mut impl Iterator<Item = DeviceEvent>, count: usize) -> Vec<DeviceEvent> {
        events.take(count).collect()
    }

    #[test]
    fn sounds_share_one_device_which_closes_with_the_worker() {
        let (worker, mut events) = start(PATIENT, |_| true);
        worker.play(Sound::Explosion, 100);
        worker.play(Sound::Loss, 100);
        drop(worker);
        let expected = [Opened, Played(Sound::Explosion), Played(Sound::Loss), Closed];
        assert_eq!(take(&mut events, 5), expected);
    }

    #[test]
    fn silence_closes_the_device_and_a_sound_reopens_it() {
        let linger = Duration::from_millis(5);
        let (worker, mut events) = start(Timing { linger, ..PATIENT }, |_| true);
        for sound in [Sound::Open, Sound::Flag] {
            worker.play(sound, 100);
            assert_eq!(take(&mut events, 3), [Opened, Played(sound), Closed]);
        }
    }

    #[test]
    fn a_broken_device_is_closed_and_a_sound_reopens_it() {
        let (worker, mut events) = start(PATIENT, |alarm| {
            alarm.ring();
            true
        });
        for sound in [Sound::Open, Sound::Flag] {
            worker.play(sound, 100);
            assert_eq!(take(&mut events, 3), [Opened, Played(sound), Closed]);
        }
    }

    #[test]
    fn a_missing_device_is_looked_for_only_when_the_wait_is_over() {
        for (retry, attempts) in [(LONG, 1), (Duration::ZERO, 3)] {
            let (worker, events) = start(Timing { retry, ..PATIENT }, |_| false);
            for _ in 0..3 {
                worker.play(Sound::Open, 100);
            }
            drop(worker);
            assert_eq!(events.count(), attempts);
        }
    }

    #[test]
    fn a_slow_device_blocks_nobody_and_late_sounds_are_dropped() {
        let stale = Duration::from_millis(5);
        let (finish_opening, gate) = mpsc::channel();
        let (worker, mut events) = start(Timing { stale, ..PATIENT }, move |_| gate.recv().is_ok());
        worker.play(Sound::Start, 100);
        worker.play(Sound::Open, 100);
        drop(worker);
        thread::sleep(stale);
        finish_opening.send(()).unwrap();
        assert_eq!(take(&mut events, 3), [Opened, Closed]);
    }
}
