//! Adds up the sounds that are playing, without clipping.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

/// The level up to which the mix is left untouched.
pub const KNEE: f32 = 0.7;
/// The level that no pile of sounds exceeds.
const CEILING: f32 = 0.98;

/// A sound on its way through the mix.
pub struct Clip {
    samples: Arc<[f32]>,
    played: usize,
    gain: f32,
}

impl Clip {
    pub fn new(samples: Arc<[f32]>, volume_percent: u8) -> Self {
        // The volume is squared, so that the steps of the volume control sound about even.
        let gain = (f32::from(volume_percent.min(100)) / 100.0).powi(2);
        Self { samples, played: 0, gain }
    }
}

/// An endless mono stream of the clips sent to it.
pub struct Mix {
    incoming: Receiver<Clip>,
    playing: Vec<Clip>,
}

impl Mix {
    pub fn channel() -> (Sender<Clip>, Self) {
        let (sender, incoming) = mpsc::channel();
        let playing = Vec::with_capacity(16);
        (sender, Self { incoming, playing })
    }
}

impl Iterator for Mix {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Ok(clip) = self.incoming.try_recv() {
            self.playing.push(clip);
        }
        let mut sum = 0.0;
        self.playing.retain_mut(|clip| {
            let Some(sample) = clip.samples.get(clip.played) else {
                return false;
            };
            sum += sample * clip.gain;
            clip.played += 1;
            true
        });
        Some(limit(sum))
    }
}

/// Bends levels above the knee smoothly towards the ceiling.
fn limit(level: f32) -> f32 {
    let excess = level.abs() - KNEE;
    if excess <= 0.0 {
        return level;
    }
    let room = CEILING - KNEE;
    (KNEE + room * (excess / room).tanh()).copysign(level)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{Sound, synth::SoundBank};

    fn mixed(clips: impl IntoIterator<Item = Clip>, length: usize) -> Vec<f32> {
        let (sender, mix) = Mix::channel();
        for clip in clips {
            sender.send(clip).unwrap();
        }
        mix.take(length).collect()
    }

    #[test]
    fn a_clip_plays_once_at_its_volume() {
        let at = |volume| mixed([Clip::new([0.5, -0.25].into(), volume)], 3);
        assert_eq!(at(100), [0.5, -0.25, 0.0]);
        assert_eq!(at(50), [0.125, -0.0625, 0.0]);
        assert_eq!(at(0), [0.0; 3]);
        assert_eq!(at(255), at(100));
    }

    #[test]
    fn a_pile_of_explosions_does_not_clip() {
        let bank = SoundBank::built_in().unwrap();
        let samples: Arc<[f32]> = bank.render(Sound::Explosion, 16_000).into();
        let output = mixed((0..8).map(|_| Clip::new(samples.clone(), 100)), 16_000);
        assert!(output.iter().any(|s| s.abs() > KNEE));
        assert!(output.iter().all(|s| s.abs() < 1.0));
    }
}
