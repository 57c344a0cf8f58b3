//! Turns the notes in `assets/sounds.json` into mono samples.

use std::f32::consts::TAU;

use serde::Deserialize;

use super::Sound;

/// The attack is long enough not to click, and short enough to sound struck.
const ATTACK_SECONDS: f32 = 0.003;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoundBank {
    start: Vec<Voice>,
    open: Vec<Voice>,
    flag: Vec<Voice>,
    tick: Vec<Voice>,
    explosion: Vec<Voice>,
    loss: Vec<Voice>,
    win: Vec<Voice>,
    wrong: Vec<Voice>,
}

impl SoundBank {
    pub fn built_in() -> serde_json::Result<Self> {
        serde_json::from_str(include_str!("../../assets/sounds.json"))
    }

    /// Returns the samples of `sound` at full volume, `rate` to the second.
    pub fn render(&self, sound: Sound, rate: u32) -> Vec<f32> {
        let voices = match sound {
            Sound::Start => &self.start,
            Sound::Open => &self.open,
            Sound::Flag => &self.flag,
            Sound::Tick => &self.tick,
            Sound::Explosion => &self.explosion,
            Sound::Loss => &self.loss,
            Sound::Win => &self.win,
            Sound::Wrong => &self.wrong,
        };
        let mut samples = Vec::new();
        for voice in voices {
            voice.add_to(&mut samples, rate as f32);
        }
        samples
    }
}

/// One struck note, which dies away over its length.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Voice {
    wave: Wave,
    hz: f32,
    /// The pitch that the note glides to.
    to_hz: Option<f32>,
    start_ms: f32,
    length_ms: f32,
    gain: f32,
}

impl Voice {
    fn add_to(&self, samples: &mut Vec<f32>, rate: f32) {
        let start = (self.start_ms * rate / 1000.0) as usize;
        let last = (self.length_ms * rate / 1000.0) as usize;
        samples.resize(samples.len().max(start + last + 1), 0.0);

        let glide = self.to_hz.map_or(1.0, |to_hz| to_hz / self.hz);
        let mut oscillator = Oscillator::default();
        for (i, sample) in samples[start..=start + last].iter_mut().enumerate() {
            let progress = i as f32 / last as f32;
            let attack = (i as f32 / (ATTACK_SECONDS * rate)).min(1.0);
            let decay = (1.0 - progress).powi(3);
            let hz = self.hz * glide.powf(progress);
            *sample += self.gain * attack * decay * oscillator.advance(self.wave, hz / rate);
        }
    }
}

/// Tones are sums of a few sines: a true square or saw would alias and sound harsh.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    Sine,
    /// A rounded triangle.
    Soft,
    /// A tone with two octaves above it.
    Bell,
    /// A rumble or a hiss, mostly below the pitch.
    Noise,
}

#[derive(Default)]
struct Oscillator {
    phase: f32,
    random: u32,
    /// The random levels that noise moves between during this cycle.
    levels: (f32, f32),
}

impl Oscillator {
    /// Moves on by a fraction of a cycle and returns the level there, within ±1.
    fn advance(&mut self, wave: Wave, cycles: f32) -> f32 {
        self.phase += cycles;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            self.levels = (self.levels.1, self.random_level());
        }
        let harmonic = |n: f32| (TAU * n * self.phase).sin();
        match wave {
            Wave::Sine => harmonic(1.0),
            Wave::Soft => 0.86 * harmonic(1.0) - 0.1 * harmonic(3.0) + 0.04 * harmonic(5.0),
            Wave::Bell => 0.75 * harmonic(1.0) + 0.25 * harmonic(2.0) + 0.08 * harmonic(4.0),
            Wave::Noise => self.levels.0 + (self.levels.1 - self.levels.0) * self.phase,
        }
    }

    /// The sequence is fixed, so that a sound is the same every time.
    fn random_level(&mut self) -> f32 {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.random.cast_signed() as f32 / i32::MAX as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::mix::KNEE;

    const ALL: [Sound; 8] = [
        Sound::Start,
        Sound::Open,
        Sound::Flag,
        Sound::Tick,
        Sound::Explosion,
        Sound::Loss,
        Sound::Win,
        Sound::Wrong,
    ];

    fn render(sound: Sound, rate: u32) -> Vec<f32> {
        SoundBank::built_in().unwrap().render(sound, rate)
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, s| peak.max(s.abs()))
    }

    #[test]
    fn every_sound_is_audible_short_and_undistorted_at_any_rate() {
        for rate in [16_000, 44_100, 96_000] {
            for sound in ALL {
                let samples = render(sound, rate);
                let seconds = samples.len() as f32 / rate as f32;
                assert!((0.02..1.5).contains(&seconds), "{sound:?}: {seconds} s");
                assert!(samples.iter().all(|s| s.is_finite()), "{sound:?}");
                let peak = peak(&samples);
                assert!((0.08..KNEE).contains(&peak), "{sound:?} peaks at {peak}");
            }
        }
    }

    #[test]
    fn sounds_fade_in_from_zero_and_out_to_zero() {
        for sound in ALL {
            let samples = render(sound, 48_000);
            assert_eq!(samples.first(), Some(&0.0), "{sound:?}");
            assert_eq!(samples.last(), Some(&0.0), "{sound:?}");
            assert!(peak(&samples[..5]) < 0.02, "{sound:?}");
            assert!(peak(&samples[samples.len() - 48..]) < 0.001, "{sound:?}");
        }
    }

    #[test]
    fn no_two_sounds_are_alike() {
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let sounds = ALL.map(|sound| (sound, render(sound, 16_000)));
        for (i, (first, a)) in sounds.iter().enumerate() {
            for (second, b) in &sounds[..i] {
                let likeness = dot(a, b).abs() / (dot(a, a) * dot(b, b)).sqrt();
                assert!(likeness < 0.5, "{first:?} and {second:?}: {likeness}");
            }
        }
    }

    #[test]
    fn only_the_loss_begins_with_a_rest() {
        for sound in ALL {
            let onset = render(sound, 16_000).iter().position(|s| s.abs() > 0.02);
            let onset_ms = onset.unwrap() / 16;
            let expected = if sound == Sound::Loss { 250..500 } else { 0..5 };
            assert!(expected.contains(&onset_ms), "{sound:?}: {onset_ms} ms");
        }
    }
}
