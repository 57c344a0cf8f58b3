//! The cells of the board and the keyboard cursor.

use super::Tile;
use super::canvas::{Canvas, Rgb, mix, whole};
use super::glyphs::{self, NUMERALS, QUESTION};
use super::marks;
use super::palette::{Cover, Palette};

pub fn draw(canvas: &mut Canvas, palette: &Palette, tile: Tile) {
    let unit = canvas.width() / 16.0;
    let line = whole(unit - 0.25);
    match tile {
        Tile::Covered | Tile::Flag | Tile::Question => raised(canvas, &palette.cover, 0.0, unit),
        Tile::Exploded if !palette.shape_cues => flat(canvas, palette.blast, palette.grid, line),
        _ => flat(canvas, palette.open, palette.grid, line),
    }
    match tile {
        Tile::Flag => marks::flag(canvas, palette.pennant, palette.mark),
        Tile::Question => glyphs::draw(canvas, &QUESTION, 0.0, palette.mark),
        Tile::PressedQuestion => glyphs::draw(canvas, &QUESTION, line, palette.mine),
        Tile::Pressed if palette.shape_cues => {
            let margin = whole(3.0 * unit);
            let (start, side) = (line + margin, canvas.width() - line - 2.0 * margin);
            canvas.block(start, start, side, side, palette.cover.top);
        }
        Tile::Open(count @ 1..=8) => {
            let index = usize::from(count - 1);
            glyphs::draw(canvas, &NUMERALS[index], line, palette.numbers[index]);
        }
        Tile::Finished(count @ 1..=8) => {
            let index = usize::from(count - 1);
            glyphs::draw(canvas, &NUMERALS[index], line, palette.dimmed(index));
        }
        Tile::Overflagged => {
            canvas.block(4.0 * unit, 7.0 * unit, 9.0 * unit, 3.0 * unit, palette.cross)
        }
        Tile::Mine => marks::mine(canvas, line, palette.mine, palette.glint),
        Tile::Exploded if palette.shape_cues => {
            marks::burst(canvas, line, palette.blast, palette.blasted_mine);
        }
        Tile::Exploded => marks::mine(canvas, line, palette.blasted_mine, palette.glint),
        Tile::WrongFlag if palette.shape_cues => marks::cross(canvas, line, 2.6, palette.cross),
        Tile::WrongFlag => {
            marks::mine(canvas, line, palette.mine, palette.glint);
            marks::cross(canvas, line, 1.7, palette.cross);
        }
        Tile::Covered | Tile::Pressed | Tile::Open(_) | Tile::Finished(_) | Tile::Odds(..) => {}
    }
}

/// The frame stays in the margin that the numerals leave free, and inside a bevel, without which a
/// covered cell would look open.
pub fn cursor(canvas: &mut Canvas, palette: &Palette, is_raised: bool) {
    let unit = canvas.width() / 16.0;
    if is_raised && !palette.is_flat {
        return canvas.frame(
            whole(palette.cover.bevel * unit - 0.1),
            whole(1.2 * unit),
            palette.cursor[0],
        );
    }
    let (outer, inner) = (whole(1.5 * unit), whole(0.7 * unit));
    canvas.frame(0.0, outer, palette.cursor[0]);
    canvas.frame(outer, inner, palette.cursor[1]);
}

/// A button that stands out, `inset` from the edges; `unit` is the zoom.
pub fn raised(canvas: &mut Canvas, cover: &Cover, inset: f32, unit: f32) {
    let side = canvas.width() - 2.0 * inset;
    for row in 0..side as u32 {
        let down = (row as f32 + 0.5) / side;
        let shine = if down < 0.5 { cover.gloss * (1.0 - 1.3 * down) } else { 0.0 };
        let colour = mix(mix(cover.top, cover.bottom, down), 0xFFFFFF, shine);
        canvas.block(inset, inset + row as f32, side, 1.0, colour);
    }
    let mitre = mix(cover.light, cover.shadow, 0.5);
    canvas.bevel(inset, whole(cover.bevel * unit - 0.1), [cover.light, mitre, cover.shadow]);
}

fn flat(canvas: &mut Canvas, colour: Rgb, grid: Rgb, line: f32) {
    let side = canvas.width();
    canvas.clear(grid);
    canvas.block(line, line, side - line, side - line, colour);
}
