//! The system's default sound device, through rodio.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::Sound;
use super::mix::{Clip, Mix};
use super::synth::SoundBank;
use super::worker::{Alarm, OpenDevice};

/// A period lasts about 10 ms. rodio's own choice is four times that, which lags behind a click.
const PERIOD_FRAMES: u32 = 512;

/// A stream that reports more errors than this without recovering is broken.
const PASSING_ERRORS: u32 = 250;
/// The stream tries again at once after an error, and would starve what it is waiting for.
const BREATH: Duration = Duration::from_millis(2);

/// An open stream, which closes when dropped.
pub struct Device {
    sink: MixerDeviceSink,
    clips: Sender<Clip>,
    bank: SoundBank,
    rendered: Vec<(Sound, Arc<[f32]>)>,
}

impl Device {
    pub fn open(alarm: Alarm) -> Option<Self> {
        hush_this_thread();
        let bank = SoundBank::built_in().ok()?;
        let mut sink = DeviceSinkBuilder::from_default_device()
            .ok()?
            .with_buffer_size(BufferSize::Fixed(PERIOD_FRAMES))
            .with_error_callback(ring_when_broken(alarm))
            .open_sink_or_fallback()
            .ok()?;
        sink.log_on_drop(false);

        let (clips, mix) = Mix::channel();
        let rate = sink.config().sample_rate();
        sink.mixer().add(MixSource { mix, rate, hushed: false });
        Some(Self { sink, clips, bank, rendered: Vec::new() })
    }

    fn samples(&mut self, sound: Sound, rate: u32) -> Arc<[f32]> {
        if let Some((_, samples)) = self.rendered.iter().find(|(known, _)| *known == sound) {
            return Arc::clone(samples);
        }
        let samples = self.bank.render(sound, rate).into();
        self.rendered.push((sound, Arc::clone(&samples)));
        samples
    }
}

impl OpenDevice for Device {
    fn play(&mut self, sound: Sound, volume_percent: u8) -> Duration {
        let rate = self.sink.config().sample_rate().get();
        let samples = self.samples(sound, rate);
        let length = Duration::from_secs(samples.len() as u64) / rate;
        // Sending fails only if the stream has died, which the alarm reports.
        let _ = self.clips.send(Clip::new(samples, volume_percent));
        length
    }
}

/// Sends ALSA's complaints to a buffer that nobody reads, instead of standard error.
fn hush_this_thread() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// A broken stream can report errors in a tight loop, so only the first one rings.
fn ring_when_broken(alarm: Alarm) -> impl FnMut(cpal::Error) + Clone {
    let (mut alarm, mut health) = (Some(alarm), Health::default());
    move |error| {
        if health.is_broken_by(error.kind())
            && let Some(alarm) = alarm.take()
        {
            alarm.ring();
        }
    }
}

#[derive(Clone, Default)]
struct Health {
    /// The number of errors since the stream last recovered from an underrun.
    errors: u32,
}

impl Health {
    fn is_broken_by(&mut self, error: ErrorKind) -> bool {
        match error {
            ErrorKind::Xrun => self.errors = 0,
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            // ALSA's PulseAudio plugin gives I/O errors for a moment whenever it starts or restarts.
            ErrorKind::BackendError
                if cfg!(target_os = "linux") && self.errors < PASSING_ERRORS =>
            {
                self.errors += 1;
                thread::sleep(BREATH);
            }
            _ => return true,
        }
        false
    }
}

struct MixSource {
    mix: Mix,
    rate: SampleRate,
    hushed: bool,
}

impl Iterator for MixSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        // This is the only code of ours that the stream's thread runs before it can fail.
        if !std::mem::replace(&mut self.hushed, true) {
            hush_this_thread();
        }
        self.mix.next()
    }
}

impl Source for MixSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn underruns_do_not_break_a_stream_but_lasting_errors_do() {
        let mut health = Health::default();
        for _ in 0..100 {
            assert!(!health.is_broken_by(ErrorKind::BackendError));
            assert!(!health.is_broken_by(ErrorKind::Xrun));
        }
        assert!((0..=PASSING_ERRORS).any(|_| health.is_broken_by(ErrorKind::BackendError)));
        assert!(Health::default().is_broken_by(ErrorKind::DeviceNotAvailable));
    }
}
