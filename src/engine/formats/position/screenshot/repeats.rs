//! The patches of a picture where straight edges repeat at one pitch, both across and down.

use std::ops::Range;

use super::picture::{Screenshot, best};

pub const LEAST_PITCH: usize = 9;
/// A game that stretches its cells to fill a screen may make one side this much longer.
pub const MOST_STRETCH: f32 = 1.25;
/// An edge is a step of brightness that holds along this many pixels.
const RUN: usize = 5;
/// All clear steps count alike, so that a faint line outweighs a bold digit.
const CLEAR_STEP: i16 = 14;

/// An area spans these pixels across, and those down.
pub type Area = [Range<usize>; 2];

pub struct RegularArea {
    pub area: Area,
    /// The pitch is given across and down.
    pub pitch: [usize; 2],
    score: f32,
}

pub struct Edges {
    size: [usize; 2],
    /// These are the steps of brightness into each pixel from its left, and from above.
    steps: [Vec<u8>; 2],
}

impl Edges {
    pub fn of(picture: &Screenshot) -> Self {
        let light = |p: &[u8]| (3 * i16::from(p[0]) + 6 * i16::from(p[1]) + i16::from(p[2])) / 10;
        let light: Vec<i16> = picture.rgba.chunks_exact(4).map(light).collect();
        let steps = |across: usize, along: usize| {
            let first = across + RUN / 2 * along;
            let count = light.len() - across - (RUN - 1) * along;
            let runs: [_; RUN] = std::array::from_fn(|n| {
                (&light[n * along..][..count], &light[n * along + across..][..count])
            });
            let mut steps = vec![0; light.len()];
            for (at, step) in steps[first..][..count].iter_mut().enumerate() {
                let (mut low, mut high) = (CLEAR_STEP, -CLEAR_STEP);
                for (before, after) in runs {
                    (low, high) =
                        (low.min(after[at] - before[at]), high.max(after[at] - before[at]));
                }
                *step = (low.max(-high) - 1).max(0) as u8;
            }
            steps
        };
        let Screenshot { width, height, .. } = *picture;
        Self { size: [width, height], steps: [steps(1, width), steps(width, 1)] }
    }

    /// Measures how much edge crosses the axis at each pixel of the area.
    pub fn profile(&self, area: &Area, axis: usize) -> Vec<f32> {
        let rows = area[1].clone().map(|y| &self.steps[axis][y * self.size[0]..][area[0].clone()]);
        if axis == 1 {
            return rows.map(|row| row.iter().map(|&s| u32::from(s)).sum::<u32>() as f32).collect();
        }
        let mut sums = vec![0_u32; area[0].len()];
        for row in rows {
            for (sum, &step) in sums.iter_mut().zip(row) {
                *sum += u32::from(step);
            }
        }
        sums.into_iter().map(|sum| sum as f32).collect()
    }

    /// Lists the regular areas, with the most regular first.
    pub fn patches(&self) -> Vec<RegularArea> {
        let mut patches = Vec::new();
        for side in [80, 160, 320, 640, 1280] {
            let spans = |whole: usize| {
                let starts = (0..whole.saturating_sub(side) + side / 2).step_by(side / 2);
                starts.map(move |at| at.min(whole.saturating_sub(side))..whole.min(at + side))
            };
            for down in spans(self.size[1]) {
                patches.extend(spans(self.size[0]).filter_map(|x| self.patch([x, down.clone()])));
            }
        }
        patches.sort_by(|a, b| b.score.total_cmp(&a.score));
        patches
    }

    fn patch(&self, area: Area) -> Option<RegularArea> {
        let most = area[0].len().min(area[1].len()) * 3 / 10;
        let across = echoes(&self.profile(&area, 0), most + 1)?;
        let down = echoes(&self.profile(&area, 1), most + 1)?;
        let square = first_peak(|lag| across[lag].min(down[lag]), most);
        let stretched = first_peak(|lag| across[lag], most)
            .zip(first_peak(|lag| down[lag], most))
            .filter(|&(x, y)| x.max(y) as f32 <= MOST_STRETCH * x.min(y) as f32);
        let echo = |[x, y]: [usize; 2]| across[x].min(down[y]);
        let pitches = square.map(|pitch| [pitch; 2]).into_iter().chain(stretched.map(Into::into));
        let pitch = best(pitches, |&pitch| echo(pitch))?;
        // A patch of more cells is the better evidence.
        let score = echo(pitch) * (1.0 - pitch[0] as f32 / area[0].len() as f32);
        Some(RegularArea { area, pitch, score })
    }
}

/// Finds the least lag that echoes clearly, since multiples of the pitch echo as well as it does.
fn first_peak(echo: impl Fn(usize) -> f32, most: usize) -> Option<usize> {
    let mut peaks = (LEAST_PITCH..=most).filter(|&n| echo(n) >= echo(n - 1).max(echo(n + 1)));
    let top = peaks.clone().map(&echo).fold(0.0, f32::max);
    peaks.find(|&lag| echo(lag) >= (0.75 * top).max(0.35))
}

/// Returns the profile's correlation with itself at each lag up to `most`, unless it is flat.
fn echoes(profile: &[f32], most: usize) -> Option<Vec<f32>> {
    // The profile is blurred, since a fractional pitch moves each line by up to a pixel.
    let mut wave: Vec<f32> = profile.windows(3).map(|w| w[0] + 2.0 * w[1] + w[2]).collect();
    let mean = wave.iter().sum::<f32>() / wave.len() as f32;
    for value in &mut wave {
        *value -= mean;
    }
    let echo = |lag: usize| {
        let sum: f32 = wave.iter().zip(&wave[lag..]).map(|(a, b)| a * b).sum();
        sum / (wave.len() - lag) as f32
    };
    let power = echo(0);
    (power.sqrt() > 0.5 * profile.len() as f32)
        .then(|| (0..=most).map(|n| echo(n) / power).collect())
}
