//! The figures of a percentage. They are thin, and there are always two, so that they never pass
//! for an open number. A small cell has no room for a percent sign.

use super::canvas::{Canvas, Rgb, centrable, outline, whole};

/// Centre lines on a grid 4 wide and 6 high. Sharp turns are split, or their mitres would spike.
pub const DIGITS: [&str; 10] = [
    "M0 1.5Q0 0 2 0T4 1.5V4.5Q4 6 2 6T0 4.5Z",
    "M.6 1.2L2 0M2 0V6M.6 6H3.4",
    "M0 1Q.4 0 2 0Q4 0 4 1.5Q4 2.4 2 3.8T0 6M0 6H4",
    "M0 0H2Q4 0 4 1.5T2 3H1.4M2 3Q4 3 4 4.5T2 6H0",
    "M0 0V2Q0 3 1 3H4M4 0V6",
    "M4 0H0V3H2Q4 3 4 4.5T2 6H0",
    "M3.2 0H2Q0 0 0 2V4.5Q0 6 2 6T4 4.5T2 3H0",
    "M0 0H4M4 0Q4 1 3 2.5T2 6",
    "M2 3Q0 3 0 1.5T2 0T4 1.5T2 3T0 4.5T2 6T4 4.5T2 3",
    "M.8 6H2Q4 6 4 4V1.5Q4 0 2 0T0 1.5T2 3H4",
];

/// Centres `percent` across the cell, in the band of rows that starts at `top`, and keeps `margin`
/// free on both sides.
pub fn draw(canvas: &mut Canvas, percent: u8, top: f32, height: f32, margin: f32, colour: Rgb) {
    let side = canvas.width();
    let pen = whole(height / 6.5);
    let gap = whole(side / 18.0);
    let widest = ((side - 2.0 * margin - gap) / 2.0).floor().max(1.0);
    let width = (height * 0.7).round().min(widest);
    // A middle stroke needs equal space on both sides.
    let height = centrable(height - 0.1, pen);
    let mut left = ((side - 2.0 * width - gap) / 2.0).floor();
    for digit in [percent / 10 % 10, percent % 10] {
        // The upright of a 1 must not straddle two pixels.
        let span = if digit == 1 { centrable(width - 0.1, pen) } else { width } - pen;
        let place = |x: f32, y: f32| {
            (left + pen / 2.0 + x / 4.0 * span, top + pen / 2.0 + y / 6.0 * (height - pen))
        };
        canvas.stroke(outline(DIGITS[usize::from(digit)], place), pen, colour);
        left += width + gap;
    }
}
