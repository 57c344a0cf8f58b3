//! Whether a board is whole. The counter of a cropped or scrolled one counts mines out of sight.

use std::ops::Range;

use super::{Bounds, Picture, colour, luma};
use crate::rules::Size;

/// The frame is looked at this share of a cell outside the board.
const DEPTH: f32 = 0.22;
/// A scroll bar does not grow with the cells, and more pixels than this might pass over it.
const DEEPEST: f32 = 10.0;
/// A frame varies less than this along its length, and the thumb of a scroll bar more.
const UNEVEN: f32 = 55.0;
/// A pattern that repeats with the cells and is stronger than this, of 255, is more cells.
const PATTERN: f32 = 12.0;
const MOST_STEPS: usize = 48;

/// Tells whether the picture goes on beyond each side of `board`, with no cells or scroll bar there.
pub fn surrounds(picture: &Picture, board: &Bounds, size: Size) -> bool {
    let light = |x: f32, y: f32| {
        let pixel = picture.get_pixel_checked(x as u32, y as u32).filter(|_| x.min(y) >= 0.0);
        pixel.map(|pixel| luma(colour(pixel)))
    };
    let beyond = |span: &Range<f32>, cells: u8| {
        let depth = DEPTH * (span.end - span.start) / f32::from(cells);
        let depth = depth.min(DEEPEST);
        [span.start - depth, span.end + depth]
    };
    let is_plain_row = |y| is_plain(&board.across, size.width, |x| light(x, y));
    let is_plain_column = |x| is_plain(&board.down, size.height, |y| light(x, y));
    beyond(&board.down, size.height).into_iter().all(is_plain_row)
        && beyond(&board.across, size.width).into_iter().all(is_plain_column)
}

/// Tells whether a line along `cells` cells is in the picture, is even, and does not repeat with
/// them.
fn is_plain(span: &Range<f32>, cells: u8, light: impl Fn(f32) -> Option<f32>) -> bool {
    let pitch = (span.end - span.start) / f32::from(cells);
    let steps = (pitch as usize).clamp(1, MOST_STEPS);
    let (mut all, mut pattern) = (Vec::new(), Vec::new());
    for step in 0..steps {
        let share = (step as f32 + 0.5) / steps as f32;
        let in_each_cell = (0..cells).map(|n| light(span.start + (f32::from(n) + share) * pitch));
        let Some(mut lights) = in_each_cell.collect::<Option<Vec<f32>>>() else { return false };
        // The outermost quarters of a cell are left out, since the frame turns there.
        let (first, end) = (usize::from(share < 0.25), lights.len() - usize::from(share > 0.75));
        all.extend(lights.iter().take(end).skip(first));
        lights.sort_by(f32::total_cmp);
        pattern.extend(lights.get(lights.len() / 2));
    }
    spread(&pattern) <= PATTERN && spread(&all) <= UNEVEN
}

fn spread(lights: &[f32]) -> f32 {
    let lights = || lights.iter().copied();
    lights().fold(f32::MIN, f32::max) - lights().fold(f32::MAX, f32::min)
}
