//! Covered cells under the probability overlay.

use super::Odds;
use super::canvas::{Canvas, Rgb, centrable, mix, polygon, whole};
use super::palette::{Cover, Palette};
use super::{figures, flat, marks, tiles};

pub fn draw(canvas: &mut Canvas, palette: &Palette, odds: Odds, flagged: bool) {
    let side = canvas.width();
    let unit = side / 16.0;
    let (tint, ink) = (tint(palette, odds), palette.overlay.ink);
    let cover = Cover { bevel: 1.0, ..palette.cover };
    if palette.is_flat {
        flat::plate(canvas, palette, if flagged { palette.cover.top } else { tint });
    } else if flagged {
        // The flag keeps its usual ground: a red pennant would be lost on a red tint.
        tiles::raised(canvas, &cover, 0.0, unit);
    } else {
        let (light, shadow) = if palette.shape_cues {
            (cover.light, cover.shadow)
        } else {
            (mix(tint, cover.light, 0.75), mix(tint, 0x000000, 0.45))
        };
        let tinted = Cover { top: tint, bottom: tint, light, shadow, gloss: 0.0, ..cover };
        tiles::raised(canvas, &tinted, 0.0, unit);
    }
    match (odds, flagged) {
        (Odds::Mine, true) if palette.is_flat => {
            flat::flag(canvas, 1.0, palette.pennant, palette.mark)
        }
        (Odds::Mine, true) => marks::flag(canvas, palette.pennant, palette.mark),
        (_, true) => {
            let (edge, (top, _)) = (whole(unit - 0.1), line_under_flag(side));
            let ground = top - (0.8 * unit - 0.2).round();
            canvas.block(edge, ground, side - 2.0 * edge, side - edge - ground, tint);
            small_flag(canvas, palette, whole(1.8 * unit), ground);
            write(canvas, odds, flagged, ink);
        }
        (_, false) => write(canvas, odds, flagged, ink),
    }
}

/// How deep the cursor and the marks lie around a cell's odds.
pub fn frame_depth(side: f32) -> f32 {
    (side / 8.0).floor().max(2.0)
}

/// How far the odds stay from a cell's edges. No cursor or mark reaches further.
pub fn margin(side: f32) -> f32 {
    (side * 3.0 / 16.0).floor().max(2.0)
}

/// The top and the height of the odds on a flagged cell.
fn line_under_flag(side: f32) -> (f32, f32) {
    let height = whole(side * 5.0 / 16.0).max(5.0);
    (side - margin(side) - height, height)
}

/// Draws what states the odds: two figures, a tick or a mine.
pub fn write(canvas: &mut Canvas, odds: Odds, flagged: bool, ink: Rgb) {
    let side = canvas.width();
    let (unit, middle) = (side / 16.0, side / 2.0);
    let (top, height) = if flagged {
        line_under_flag(side)
    } else {
        let height = whole(7.0 * unit);
        (((side - height) / 2.0).round(), height)
    };
    match odds {
        Odds::Percent(percent) => figures::draw(canvas, percent, top, height, margin(side), ink),
        Odds::Safe if flagged => {
            marks::tick(canvas, top + height / 2.0, 0.55 * unit, 1.5 * unit, ink)
        }
        Odds::Safe => marks::tick(canvas, middle, 0.95 * unit, 2.2 * unit, ink),
        Odds::Mine => {
            marks::small_mine(canvas, (middle, middle), centrable(10.0 * unit, side), ink)
        }
    }
}

/// The keyboard cursor around a cell's odds. It leaves a bevel in sight.
pub fn cursor(canvas: &mut Canvas, palette: &Palette) {
    let side = canvas.width();
    let depth = frame_depth(side);
    if palette.is_flat {
        canvas.frame(0.0, depth, palette.cursor[0]);
    } else {
        let bevel = whole(side / 16.0 - 0.1);
        canvas.frame(bevel, depth - bevel, palette.cursor[0]);
    }
}

/// The certainties lie a step beyond the ends of the scale, so that 1% never looks safe.
pub fn tint(palette: &Palette, odds: Odds) -> Rgb {
    let [low, even, high] = palette.overlay.scale;
    match odds {
        Odds::Safe => palette.overlay.safe,
        Odds::Percent(percent @ ..50) => mix(low, even, f32::from(percent) / 50.0),
        Odds::Percent(percent) => mix(even, high, f32::from(percent.min(99) - 50) / 50.0),
        Odds::Mine => palette.overlay.mine,
    }
}

/// A flag without its foot, which leaves the few rows there are to the pennant.
fn small_flag(canvas: &mut Canvas, palette: &Palette, top: f32, ground: f32) {
    let unit = canvas.width() / 16.0;
    let (pole, thickness) = ((10.0 * unit).round(), whole(unit));
    let drop = centrable(0.78 * (ground - top), 1.0);
    canvas.block(pole, top, thickness, ground - top, palette.mark);
    let cloth = [(pole, top), (pole, top + drop), (3.0 * unit, top + drop / 2.0)];
    canvas.fill(polygon(cloth), palette.pennant);
}
