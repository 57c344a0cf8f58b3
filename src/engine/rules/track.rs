//! Where the pointer went during a game. It is optional, and apart from the record.

use serde::{Deserialize, Serialize};

use super::Pressed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The game clock, which is 0 until a cell opens.
    pub ms: u32,
    /// Pixels from the board's top left corner; they may lie outside it.
    pub x: i32,
    pub y: i32,
    /// What looks pressed from this moment on.
    pub pressed: Pressed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Steps", into = "Steps")]
pub struct Track {
    /// The side of a cell in the samples' pixels, at least 1.
    pub cell: u16,
    /// The samples are in order of time.
    pub samples: Vec<Sample>,
}

impl Default for Track {
    fn default() -> Self {
        Self { cell: 16, samples: Vec::new() }
    }
}

impl Track {
    /// Where the pointer is when the clock shows `ms`, in cells from the board's top left corner.
    pub fn at(&self, ms: u32) -> Option<((f32, f32), Pressed)> {
        let passed = &self.samples[..self.samples.partition_point(|sample| sample.ms <= ms)];
        let cells = |pixels: i32| pixels as f32 / f32::from(self.cell);
        passed.last().map(|at| ((cells(at.x), cells(at.y)), at.pressed))
    }
}

/// Differences from the sample before, column by column, which deflate best.
#[derive(Default, Serialize, Deserialize)]
struct Steps {
    cell: u16,
    ms: Vec<u32>,
    x: Vec<i32>,
    y: Vec<i32>,
    pressed: Vec<u8>,
}

const ORIGIN: Sample = Sample { ms: 0, x: 0, y: 0, pressed: Pressed::Nothing };
const LOOKS: [Pressed; 3] = [Pressed::Nothing, Pressed::Cell, Pressed::Block];

impl From<Track> for Steps {
    fn from(track: Track) -> Self {
        let mut steps = Self { cell: track.cell, ..Self::default() };
        for (last, next) in [&ORIGIN].into_iter().chain(&track.samples).zip(&track.samples) {
            steps.ms.push(next.ms.saturating_sub(last.ms));
            steps.x.push(next.x.wrapping_sub(last.x));
            steps.y.push(next.y.wrapping_sub(last.y));
            steps.pressed.push(next.pressed as u8);
        }
        steps
    }
}

impl From<Steps> for Track {
    fn from(steps: Steps) -> Self {
        let rows = steps.ms.into_iter().zip(steps.x).zip(steps.y).zip(steps.pressed);
        let samples = rows.scan(ORIGIN, |at, (((ms, x), y), pressed)| {
            let (ms, pressed) =
                (at.ms.saturating_add(ms), LOOKS[usize::from(pressed) % LOOKS.len()]);
            *at = Sample { ms, x: at.x.wrapping_add(x), y: at.y.wrapping_add(y), pressed };
            Some(*at)
        });
        Self { cell: steps.cell.max(1), samples: samples.collect() }
    }
}
