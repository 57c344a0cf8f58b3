//! What a hint lays over the board. Each mark has a shape of its own.

use super::canvas::{Canvas, Rgb, centrable, outline, whole};
use super::marks;
use super::palette::Palette;
use crate::app::Mark;

const DIAMOND: &str = "M0-1L1 0L0 1L-1 0Z";
const RING: &str = "M0-1C.55-1 1-.55 1 0S.55 1 0 1S-1 .55-1 0S-.55-1 0-1Z";

pub fn draw(canvas: &mut Canvas, palette: &Palette, mark: Mark) {
    let side = canvas.width();
    let (unit, centre) = (side / 16.0, side / 2.0);
    let hint = &palette.hint;
    // A halo keeps a mark apart from whatever lies under it.
    let halo = unit.max(1.0);
    match mark {
        Mark::Number => frame(canvas, hint.frame),
        Mark::Cell => dots(canvas, palette),
        Mark::Found => {
            // In the corner that a flag leaves free.
            let size = centrable(7.0 * unit, 1.0);
            let inset = size / 2.0 + (0.7 * unit).floor();
            let at = (side - inset, inset);
            canvas.disc(at, size / 2.0 + 0.6 * halo, hint.dots);
            marks::small_mine(canvas, at, centrable(5.2 * unit, 1.0), hint.found);
        }
        Mark::Safe => {
            marks::tick(canvas, centre, 1.1 * unit, 2.8 * unit + 2.0 * halo, hint.halo);
            marks::tick(canvas, centre, 1.1 * unit, 2.8 * unit, hint.safe);
        }
        Mark::Mine => {
            let reach = 3.8 * unit;
            marks::diagonals(canvas, centre, reach, 2.8 * unit + 2.0 * halo, hint.halo);
            marks::diagonals(canvas, centre, reach, 2.8 * unit, hint.mine);
        }
        Mark::Risk => {
            for (width, colour) in [(1.6 * unit + 2.0 * halo, hint.halo), (1.6 * unit, hint.mine)] {
                let ring = outline(RING, |x, y| (centre + x * 6.0 * unit, centre + y * 6.0 * unit));
                canvas.stroke(ring, width, colour);
            }
        }
        // In the corner that a number leaves free.
        Mark::Waste => {
            let (at, reach) = (3.6 * unit, 1.9 * unit);
            marks::diagonals(canvas, at, reach, 1.5 * unit + 1.6 * halo, hint.halo);
            marks::diagonals(canvas, at, reach, 1.5 * unit, hint.mine);
        }
        Mark::Guess => {
            for (reach, colour) in [(8.0, hint.halo), (6.6, hint.guess), (2.6, hint.halo)] {
                let reach = reach * unit;
                let shape = outline(DIAMOND, |x, y| (centre + x * reach, centre + y * reach));
                canvas.fill(shape, colour);
            }
        }
    }
}

/// Round-cornered where the cursor is square, and in the margin that the numerals leave free.
fn frame(canvas: &mut Canvas, colour: Rgb) {
    const ROUNDED: &str = "M0-1C.86-1 1-.86 1 0S.86 1 0 1S-1 .86-1 0S-.86-1 0-1Z";
    let unit = canvas.width() / 16.0;
    let (width, centre) = (whole(1.5 * unit), canvas.width() / 2.0);
    let reach = centre - width / 2.0;
    canvas.stroke(outline(ROUNDED, |x, y| (centre + x * reach, centre + y * reach)), width, colour);
}

/// Around the edge, so that a flag or a percentage stays readable.
fn dots(canvas: &mut Canvas, palette: &Palette) {
    let side = canvas.width();
    let (size, colour) = (whole(side / 8.0), palette.hint.dots);
    // Dots would merge with a border of their own colour.
    let edge = whole(side / 16.0) * if colour == palette.cover.shadow { 2.0 } else { 1.0 };
    let run = side - 2.0 * edge - size;
    // Three to a side where four would run together.
    let steps = if run < 3.0 * size + 5.0 { 2.0 } else { 3.0 };
    let second = (edge + run / steps).round();
    let stops = [edge, second, side - size - second, side - size - edge];
    for along in stops {
        for across in [stops[0], stops[3]] {
            for (x, y) in [(along, across), (across, along)] {
                canvas.disc((x + size / 2.0, y + size / 2.0), size / 2.0 + 0.2, colour);
            }
        }
    }
}
