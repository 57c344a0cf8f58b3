//! The game's sounds. Without the `sound` feature the same API is silent.

#[cfg(feature = "sound")]
mod device;
#[cfg(feature = "sound")]
mod mix;
#[cfg(feature = "sound")]
mod synth;
#[cfg(feature = "sound")]
mod worker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Start,
    Open,
    Flag,
    Tick,
    Explosion,
    /// This sound begins with a rest, so that it follows an `Explosion` played at the same moment.
    Loss,
    Win,
    /// A puzzle's wrong answer.
    Wrong,
}

/// Plays sounds if there is a device to play them on. Costs nothing until first used.
#[derive(Default)]
pub struct Speaker {
    #[cfg(feature = "sound")]
    worker: Option<worker::SoundThread>,
}

impl Speaker {
    /// Starts `sound` over whatever is playing, and returns at once.
    #[cfg_attr(not(feature = "sound"), expect(unused_variables))]
    pub fn play(&mut self, sound: Sound, volume_percent: u8) {
        #[cfg(feature = "sound")]
        if volume_percent > 0 {
            self.worker
                .get_or_insert_with(|| worker::SoundThread::start(device::Device::open))
                .play(sound, volume_percent);
        }
    }
}
