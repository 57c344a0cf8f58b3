//! What a hint lays over the board. Each mark has a shape of its own.

use super::Mark;
use super::canvas::{Canvas, Rgb, outline, polygon, whole};
use super::palette::Palette;
use super::{marks, overlay};

const DIAMOND: &str = "M0-1L1 0L0 1L-1 0Z";
const RING: &str = "M0-1C.55-1 1-.55 1 0S.55 1 0 1S-1 .55-1 0S-.55-1 0-1Z";
/// The strokes of the letters A to D.
const LETTERS: [&str; 4] = [
    "M-.9 1L0-1L.9 1M-.5 .4L.5 .4",
    "M-.55 1L-.55-1L0-1C.8-1 .8-.05 0-.05L-.55-.05M0-.05C1-.05 1 1 0 1L-.55 1",
    "M.8-.8C.3-1.2-1-1.1-1 0S.3 1.2 .8 .8",
    "M-.9-1L-.9 1L-.4 1C1.2 .9 1.2-.9-.4-1Z",
];

pub fn draw(canvas: &mut Canvas, palette: &Palette, mark: Mark) {
    let side = canvas.width();
    let (unit, centre) = (side / 16.0, side / 2.0);
    let hint = &palette.hint;
    // A halo keeps a mark apart from whatever lies under it.
    let halo = unit.max(1.0);
    match mark {
        Mark::Number(0) => frame(canvas, whole(1.5 * unit), hint.frame),
        Mark::Number(_) => brackets(canvas, hint.guess),
        Mark::Conflict => canvas.frame(0.0, whole(1.5 * unit), hint.mine),
        Mark::Doubt => {
            for (reach, colour) in [(5.6 * unit, hint.halo), (4.6 * unit, hint.guess)] {
                canvas.fill(outline("M0 0L1 0L0 1Z", |x, y| (x * reach, y * reach)), colour);
                canvas.fill(
                    outline("M0 0L1 0L0 1Z", |x, y| (side - x * reach, side - y * reach)),
                    colour,
                );
            }
        }
        Mark::Group(letter) => badge(canvas, palette, &[letter]),
        Mark::Groups(first, second) => badge(canvas, palette, &[first, second]),
        Mark::Cell => dots(canvas, dots_edge(palette, unit), hint.dots),
        Mark::Safe => {
            marks::tick(canvas, centre, 1.1 * unit, 2.8 * unit + 2.0 * halo, hint.halo);
            marks::tick(canvas, centre, 1.1 * unit, 2.8 * unit, hint.safe);
        }
        Mark::Mine | Mark::Found => flag(canvas, palette),
        Mark::Risk => {
            for (width, colour) in [(1.6 * unit + 2.0 * halo, hint.halo), (1.6 * unit, hint.mine)] {
                let ring = outline(RING, |x, y| (centre + x * 6.0 * unit, centre + y * 6.0 * unit));
                canvas.stroke(ring, width, colour);
            }
        }
        // The diamond is hollow, so that a mine or a tick shows through.
        Mark::Guess => {
            for (width, colour) in [(1.5 * unit + 1.2 * halo, hint.halo), (1.5 * unit, hint.guess)]
            {
                let reach = 7.4 * unit;
                canvas.stroke(
                    outline(DIAMOND, |x, y| (centre + x * reach, centre + y * reach)),
                    width,
                    colour,
                );
            }
        }
        Mark::WouldBe(is_mine) => circle(canvas, palette, is_mine),
    }
}

/// A mark on a cell that shows its odds. One that would lie on them becomes a frame of its colour.
pub fn draw_around_odds(canvas: &mut Canvas, palette: &Palette, mark: Mark) {
    let (side, hint) = (canvas.width(), &palette.hint);
    let (depth, margin) = (overlay::frame_depth(side), overlay::margin(side));
    match mark {
        Mark::Doubt => draw(canvas, palette, mark),
        Mark::Cell | Mark::Group(_) | Mark::Groups(..) => {
            dots(canvas, margin - whole(side / 8.0), hint.dots)
        }
        Mark::Number(_) | Mark::Mine | Mark::Found => frame(canvas, depth, hint.frame),
        Mark::Safe => frame(canvas, depth, hint.safe),
        Mark::Guess | Mark::WouldBe(_) => frame(canvas, depth, hint.guess),
        Mark::Risk | Mark::Conflict => frame(canvas, depth, hint.mine),
    }
    canvas.erase_inside(margin);
}

/// What only follows from a supposition shares neither shape nor colour with what is certain.
fn circle(canvas: &mut Canvas, palette: &Palette, is_filled: bool) {
    let (unit, centre, hint) = (canvas.width() / 16.0, canvas.width() / 2.0, &palette.hint);
    // It is small enough to lie inside the diamond.
    let (radius, width, halo) = (3.65 * unit, 1.2 * unit, 0.6 * unit);
    // On a white cell the dark part is what shows, so that must be the ink.
    let (ink, ground) =
        if palette.shape_cues { (hint.halo, hint.guess) } else { (hint.guess, hint.halo) };
    canvas.disc((centre, centre), radius + halo, ground);
    canvas.disc((centre, centre), radius, ink);
    if !is_filled {
        canvas.disc((centre, centre), radius - width, ground);
    }
}

/// The flag has a plate and the colour of a hint, so that it is not taken for the player's own.
/// It flies to the left, as it would otherwise look like a letter.
fn flag(canvas: &mut Canvas, palette: &Palette) {
    let (side, hint) = (canvas.width(), &palette.hint);
    let unit = side / 16.0;
    plate(canvas, whole(3.0 * unit), hint.found);
    let (top, pole, drop) = (whole(3.0 * unit), whole(1.2 * unit), 6.4 * unit);
    let (edge, peak) = (side - whole(5.0 * unit) - pole, top);
    canvas.block(edge, top, pole, side - 2.0 * top, hint.dots);
    canvas.block(edge - 2.0 * pole, side - top - pole, 5.0 * pole, pole, hint.dots);
    let cloth = [(edge, peak), (3.0 * unit, peak + drop / 2.0), (edge, peak + drop)];
    canvas.fill(polygon(cloth), hint.dots);
}

/// A square with cut corners, `inset` from the edges.
fn plate(canvas: &mut Canvas, inset: f32, colour: Rgb) {
    let (size, cut) = (canvas.width() - 2.0 * inset, whole(canvas.width() / 16.0));
    canvas.block(inset + cut, inset, size - 2.0 * cut, size, colour);
    canvas.block(inset, inset + cut, size, size - 2.0 * cut, colour);
}

/// The frame has round corners, unlike the cursor, and lies in the margin that numerals leave free.
fn frame(canvas: &mut Canvas, width: f32, colour: Rgb) {
    const ROUNDED: &str = "M0-1C.86-1 1-.86 1 0S.86 1 0 1S-1 .86-1 0S-.86-1 0-1Z";
    let centre = canvas.width() / 2.0;
    let reach = centre - width / 2.0;
    canvas.stroke(outline(ROUNDED, |x, y| (centre + x * reach, centre + y * reach)), width, colour);
}

fn brackets(canvas: &mut Canvas, colour: Rgb) {
    let side = canvas.width();
    let (width, foot) = (whole(1.5 * side / 16.0), whole(side / 4.0));
    for (upright, serif) in [(0.0, 0.0), (side - width, side - foot)] {
        canvas.block(upright, 0.0, width, side, colour);
        for y in [0.0, side - width] {
            canvas.block(serif, y, foot, width, colour);
        }
    }
}

/// The letters lie inside the dots, as a group's cell may have them too.
fn badge(canvas: &mut Canvas, palette: &Palette, letters: &[u8]) {
    let (unit, hint) = (canvas.width() / 16.0, &palette.hint);
    plate(canvas, whole(3.0 * unit), hint.found);
    let (middles, half_width, stroke): (&[f32], _, _) =
        if letters.len() == 1 { (&[8.0], 3.3, 1.6) } else { (&[5.6, 10.6], 1.8, 1.1) };
    for (&letter, middle) in letters.iter().zip(middles) {
        let place = |x: f32, y: f32| ((middle + half_width * x) * unit, (8.0 + 3.6 * y) * unit);
        let strokes = outline(LETTERS[usize::from(letter) % LETTERS.len()], place);
        canvas.stroke(strokes, stroke * unit, hint.dots);
    }
}

/// Dots would merge with a border of their own colour, so they keep further from such a one.
fn dots_edge(palette: &Palette, unit: f32) -> f32 {
    let lines = if palette.hint.dots == palette.cover.shadow { 2.0 } else { 1.0 };
    lines * whole(unit)
}

/// The dots run around the edge, so that a flag stays readable.
fn dots(canvas: &mut Canvas, edge: f32, colour: Rgb) {
    let side = canvas.width();
    let size = whole(side / 8.0);
    let run = side - 2.0 * edge - size;
    // A side has three dots where four would run together.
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
