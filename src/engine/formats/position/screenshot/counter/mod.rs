//! The number of mines, from the seven-segment counter above a board.
//!
//! `panel` finds a display, `digits` reads it, and `total` adds the flags and judges the sum. A
//! wrong number would give wrong odds with no warning, so each step gives none when in doubt.

mod digits;
mod frame;
mod panel;
mod total;

#[cfg(test)]
mod tests;

use std::ops::Range;

use image::{ImageBuffer, Rgba};

use crate::rules::Sketch;
use total::Evidence;

type Picture<'a> = ImageBuffer<Rgba<u8>, &'a [u8]>;

/// A rectangle of the picture, in pixels.
#[derive(Clone, Debug)]
pub struct Bounds {
    pub across: Range<f32>,
    pub down: Range<f32>,
}

/// Returns the mines on the whole board, which was read as `sketch` from the cells in `board`.
pub fn read_mines(
    width: usize,
    height: usize,
    rgba: &[u8],
    board: &Bounds,
    sketch: &Sketch,
) -> Option<usize> {
    let picture = Picture::from_raw(width.try_into().ok()?, height.try_into().ok()?, rgba)?;
    let Bounds { across, down } = board;
    let cell = (across.end - across.start) / f32::from(sketch.size.width);
    if !(cell >= 1.0 && cell.is_finite()) {
        return None;
    }
    // The counter is at the left end of the header and the clock at the right. Neither may cross
    // the middle, so a clock is not taken for the counter of a board that was cropped.
    let middle = (across.start + across.end) / 2.0;
    let display = |across| {
        let header = Bounds { across, down: down.start - 5.0 * cell..down.start };
        let panels = panel::find(&picture, &header, cell);
        agreed(panels.iter().flat_map(digits::read))
    };
    let evidence = Evidence {
        counter: display(across.start - 1.5 * cell..middle.min(across.start + 7.0 * cell))?,
        clock: display(middle.max(across.end - 7.0 * cell)..across.end + 1.5 * cell),
        is_framed: frame::surrounds(&picture, board, sketch.size),
    };
    total::of(sketch, evidence)
}

/// Returns the value of the readings, unless they differ.
fn agreed(mut readings: impl Iterator<Item = i32>) -> Option<i32> {
    let first = readings.next()?;
    readings.all(|other| other == first).then_some(first)
}

fn luma([red, green, blue]: [f32; 3]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

fn weakest([red, green, blue]: [f32; 3]) -> f32 {
    red.min(green).min(blue)
}

fn colour(pixel: &Rgba<u8>) -> [f32; 3] {
    [pixel[0].into(), pixel[1].into(), pixel[2].into()]
}
