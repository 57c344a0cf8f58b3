//! A line of figures under an animation. Its few letters are drawn too, so that it needs no font.

use super::canvas::{Canvas, Rgb, outline};
use super::figures::DIGITS;

/// A letter is 4 units wide and 6 high, and the next begins this far on.
const ADVANCE: f32 = 6.0;

/// Returns the centre line of a sign, and how far on the next begins.
fn sign(symbol: char) -> (&'static str, f32) {
    match symbol {
        '0'..='9' => (DIGITS[symbol as usize - '0' as usize], ADVANCE),
        'B' => ("M0 0V6M0 0H2Q3.6 0 3.6 1.5T2 3H0M2 3Q4 3 4 4.5T2 6H0", ADVANCE),
        'V' => ("M0 0L2 6M4 0L2 6", ADVANCE),
        's' => ("M3 2H1Q0 2 0 3T1 4H2Q3 4 3 5T2 6H0", 5.0),
        '/' => ("M2.4 0L0 6", 4.4),
        '.' => ("M.2 5.7V6", 2.4),
        _ => ("", 3.0),
    }
}

/// Centres the text, and makes it smaller if the canvas is too narrow for it.
pub fn draw(canvas: &mut Canvas, text: &str, colour: Rgb) {
    let length: f32 = text.chars().map(|symbol| sign(symbol).1).sum();
    let unit = (canvas.height() / 12.0).min(canvas.width() / (length + ADVANCE));
    let (mut left, top) =
        ((canvas.width() - (length - 2.0) * unit) / 2.0, (canvas.height() - 6.0 * unit) / 2.0);
    for (line, advance) in text.chars().map(sign) {
        canvas.stroke(outline(line, |x, y| (left + x * unit, top + y * unit)), unit, colour);
        left += advance * unit;
    }
}
