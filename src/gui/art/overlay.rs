//! Covered cells under the probability overlay.

use super::canvas::{Canvas, Rgb, centrable, mix, polygon, whole};
use super::palette::{Cover, Palette};
use super::{figures, flat, marks, tiles};
use crate::app::Odds;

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
        (Odds::Mine, true) if palette.is_flat => flat::flag(canvas, palette.pennant, palette.mark),
        (Odds::Mine, true) => marks::flag(canvas, palette.pennant, palette.mark),
        (Odds::Mine, false) => {
            marks::small_mine(canvas, (side / 2.0, side / 2.0), centrable(10.0 * unit, side), ink);
        }
        (Odds::Safe, false) => marks::tick(canvas, side / 2.0, unit, 2.2 * unit, ink),
        (Odds::Percent(percent), false) => {
            let height = whole(if side < 40.0 { 7.0 * unit } else { 6.0 * unit });
            figures::draw(canvas, percent, ((side - height) / 2.0).round(), height, ink);
        }
        (Odds::Safe | Odds::Percent(_), true) => {
            let edge = whole(unit - 0.1);
            let margin = (0.8 * unit - 0.2).round();
            let height = whole(5.0 * unit).max(5.0);
            let band = height + 2.0 * margin;
            let top = side - edge - band;
            canvas.block(edge, top, side - 2.0 * edge, band, tint);
            small_flag(canvas, palette, edge + margin, top);
            if let Odds::Percent(percent) = odds {
                figures::draw(canvas, percent, top + margin, height, ink);
            } else {
                marks::tick(canvas, top + band / 2.0, 0.65 * unit, 1.6 * unit, ink);
            }
        }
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
