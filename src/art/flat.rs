//! The flat look: rounded plates, and figures drawn with a round pen.
//!
//! Shapes are given in sixteenths of the sprite's height, from its middle.

use super::canvas::{Canvas, Rgb, mix, outline, whole};
use super::effect::Effect;
use super::palette::Palette;
use super::{Face, Tile};

const FIGURES: [&str; 10] = [
    "M-2.6-1.4A2.6 2.8 0 0 1 2.6-1.4V1.4A2.6 2.8 0 0 1-2.6 1.4Z",
    "M-1.9-2.5L.6-4.1M.6-4.1V4.1",
    "M-2.5-2.2C-2.1-4.9 2.5-4.8 2.5-1.8C2.5 0 0 1.6-2.5 4.1M-2.5 4.1H2.7",
    "M-2.3-2.8C-1.3-5 2.3-4.5 2.3-2.2Q2.3-.3-.3-.2M-.3-.2Q2.6-.2 2.6 1.9C2.6 4.7-1.7 5-2.6 2.6",
    "M1.4 4.1V-4.1M1.4-4.1L-3 1.9M-3 1.9H3",
    "M2.2-4.1H-1.8M-1.8-4.1L-2.2-.3M-2.2-.3C-.5-1.8 2.6-1.1 2.6 1.5C2.6 4.6-1.5 5-2.5 2.8",
    "M1-4.1Q-2.6-1.4-2.6 1.6A2.6 2.6 0 0 0 2.6 1.6A2.6 2.6 0 0 0-2.6 1.6",
    "M-2.6-4.1H2.7M2.7-4.1L-.9 4.1",
    "M0-.3A2.1 1.95 0 0 1 0-4.2A2.1 1.95 0 0 1 0-.3A2.6 2.25 0 0 0 0 4.2A2.6 2.25 0 0 0 0-.3",
    "M-1 4.1Q2.6 1.4 2.6-1.6A2.6 2.6 0 0 0-2.6-1.6A2.6 2.6 0 0 0 2.6-1.6",
];
const MINUS: &str = "M-2.4 0H2.4";
const QUESTION: &str = "M-2.3-2.3C-1.9-4.9 2.3-4.8 2.3-2.2C2.3-.5 0-.5 0 1.2M0 4V4.1";
const CROSS: &str = "M-3.6-3.6L3.6 3.6M3.6-3.6L-3.6 3.6";
const PEN: f32 = 1.7;

/// What a counter counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CounterIcon {
    Flag,
    Clock,
}

fn shape(canvas: &Canvas, data: &str, scale: f32) -> Option<tiny_skia::Path> {
    let (unit, across, down) =
        (scale * canvas.height() / 16.0, canvas.width() / 2.0, canvas.height() / 2.0);
    outline(data, |x, y| (across + x * unit, down + y * unit))
}

fn write(canvas: &mut Canvas, data: &str, pen: f32, colour: Rgb) {
    write_scaled(canvas, data, 1.0, pen, colour);
}

fn write_scaled(canvas: &mut Canvas, data: &str, scale: f32, pen: f32, colour: Rgb) {
    canvas.stroke(shape(canvas, data, scale), scale * pen * canvas.height() / 16.0, colour);
}

fn disc(canvas: &mut Canvas, (x, y): (f32, f32), radius: f32, colour: Rgb) {
    let (unit, middle) = (canvas.height() / 16.0, canvas.height() / 2.0);
    canvas.disc((middle + x * unit, middle + y * unit), radius * unit, colour);
}

fn rounded(canvas: &mut Canvas, inset: f32, colour: Rgb) {
    const SQUARE: &str = "M-5-8H5Q8-8 8-5V5Q8 8 5 8H-5Q-8 8-8 5V-5Q-8-8-5-8Z";
    canvas.fill(shape(canvas, SQUARE, 1.0 - 2.0 * inset / canvas.height()), colour);
}

pub fn plate(canvas: &mut Canvas, palette: &Palette, colour: Rgb) {
    canvas.clear(palette.grid);
    let side = canvas.height();
    rounded(canvas, if side < 24.0 { 0.5 } else { whole(side / 32.0) }, colour);
}

pub fn flag(canvas: &mut Canvas, scale: f32, cloth: Rgb, pole: Rgb) {
    const CLOTH: &str = "M-2.8-4.6C-.6-5.8 1.4-3.4 4.4-4.6V.6C1.4 1.8-.6-.6-2.8.6Z";
    canvas.fill(shape(canvas, CLOTH, scale), cloth);
    write_scaled(canvas, "M-3-4.5V4.7", scale, 1.3, pole);
}

fn mine(canvas: &mut Canvas, scale: f32, colour: Rgb, glint: Rgb) {
    const SPIKES: &str = "M-5.2 0H5.2M0-5.2V5.2M-3.6-3.6L3.6 3.6M3.6-3.6L-3.6 3.6";
    write_scaled(canvas, SPIKES, scale, 1.1, colour);
    disc(canvas, (0.0, 0.0), 3.8 * scale, colour);
    write_scaled(canvas, "M-2.2-.5Q-1.9-1.9-.5-2.2", scale, 0.9, glint);
}

/// The mine that was hit lies in a star of flame, so that shape and colour both set it apart.
fn burst(canvas: &mut Canvas, palette: &Palette, effect: Effect) {
    const FLAME: &str = "M-1-7.6L1.6-4.6L6.8-7L4.8-2L7.6 .6L4.4 2.4L6.2 7L1.4 4.8\
                         L-1.2 7.6L-2.6 4.4L-7.2 6L-4.8 1.2L-7.6-1.6L-4.2-2.6L-6.4-6.8L-2.2-4.6Z";
    let flame = mix(palette.smiley, palette.blasted_mine, effect.glow());
    canvas.fill(shape(canvas, FLAME, 0.88 * effect.size()), flame);
    mine(canvas, 0.76 * (1.0 - effect.glow()), palette.features, flame);
}

/// The colour of a plate while a wave passes over it.
fn glowing(palette: &Palette, ground: Rgb, tile: Tile, effect: Effect) -> Rgb {
    let (colour, most) = match (effect, tile) {
        (Effect::Cheering(_), Tile::Flag) => (palette.overlay.safe, 0.9),
        (Effect::Cheering(_), _) => (palette.overlay.safe, 0.35),
        (Effect::Blasted(_), Tile::Exploded) => (palette.smiley, 1.0),
        (Effect::Blasted(_), Tile::Mine) => (palette.blast, 0.5),
        (Effect::Blasted(_), _) => (palette.smiley, 0.85),
        _ => return ground,
    };
    mix(ground, colour, most * effect.glow())
}

pub fn tile(canvas: &mut Canvas, palette: &Palette, tile: Tile, effect: Effect) {
    let cover = &palette.cover;
    let ground = match tile {
        _ if effect == Effect::Lit => cover.light,
        Tile::Pressed | Tile::PressedQuestion => cover.bottom,
        Tile::Exploded => palette.blast,
        _ if tile.is_raised() || tile == Tile::WrongFlag => cover.top,
        _ => palette.open,
    };
    let (ground, size) = (glowing(palette, ground, tile, effect), effect.size());
    plate(canvas, palette, ground);
    match tile {
        Tile::Flag => flag(canvas, size, palette.pennant, palette.mark),
        Tile::Question | Tile::PressedQuestion => write(canvas, QUESTION, PEN, palette.mark),
        Tile::Open(count @ 1..=8) => {
            write(canvas, FIGURES[usize::from(count)], PEN, palette.numbers[usize::from(count - 1)])
        }
        Tile::Finished(count @ 1..=8) => {
            write(canvas, FIGURES[usize::from(count)], PEN, palette.dimmed(usize::from(count - 1)))
        }
        Tile::Overflagged => write(canvas, MINUS, 2.2, palette.cross),
        Tile::Mine => mine(canvas, size, mix(palette.mine, ground, 0.2), ground),
        Tile::Exploded => burst(canvas, palette, effect),
        Tile::WrongFlag => {
            let faded = mix(palette.mark, ground, 0.6);
            flag(canvas, 1.0, faded, faded);
            write(canvas, CROSS, PEN, palette.cross);
        }
        Tile::Covered | Tile::Pressed | Tile::Open(_) | Tile::Finished(_) | Tile::Odds(..) => {}
    }
    if let Effect::Uncovering(step) = effect {
        let gone = f32::from(step + 1) / f32::from(Effect::UNCOVERING_STEPS + 1);
        rounded(canvas, gone.sqrt() * canvas.height() / 2.0, cover.top);
    }
}

pub fn digit(canvas: &mut Canvas, palette: &Palette, symbol: char) {
    canvas.clear(palette.counter);
    let figure = symbol.to_digit(10).map(|digit| FIGURES[digit as usize]);
    if let Some(data) = figure.or((symbol == '-').then_some(MINUS)) {
        // A long count narrows its places.
        let scale = (canvas.width() / canvas.height() * 2.1).min(1.2);
        canvas.stroke(shape(canvas, data, scale), scale * canvas.height() / 12.0, palette.lit);
    }
}

/// The icon lies left of the middle, apart from the digits, and narrows with them in a long count.
pub fn counter_icon(canvas: &mut Canvas, palette: &Palette, icon: CounterIcon) {
    const PENNANT: &str = "M-4.1-4.6C-1.9-5.8 .1-3.4 3.1-4.6V.6C.1 1.8-1.9-.6-4.1 .6Z";
    const DIAL: &str = "M-.6-4A4 4 0 0 1-.6 4A4 4 0 0 1-.6-4Z";
    canvas.clear(palette.counter);
    let scale = canvas.width() / canvas.height() * 1.5;
    match icon {
        CounterIcon::Flag => {
            canvas.fill(shape(canvas, PENNANT, scale), palette.pennant);
            write_scaled(canvas, "M-4.3-4.5V4.7", scale, 1.3, palette.lit);
        }
        CounterIcon::Clock => {
            write_scaled(canvas, DIAL, scale, 1.3, palette.numbers[0]);
            write_scaled(canvas, "M-.6-2V.2M-.6 .2H1.1", scale, 1.2, palette.lit);
        }
    }
}

pub fn face(canvas: &mut Canvas, palette: &Palette, face: Face) {
    const SMILE: &str = "M-3 1.6Q0 5 3 1.6";
    canvas.clear(palette.grid);
    let (ink, is_down) = (palette.features, face == Face::Pressed);
    disc(canvas, (0.0, 0.0), if is_down { 6.8 } else { 7.7 }, palette.smiley);
    let (eyes, mouth) = match face {
        Face::Smile | Face::Pressed => ("M-2.5-2.7V-1.5M2.5-2.7V-1.5", SMILE),
        Face::Worried => {
            ("M-2.5-3V-1.5M2.5-3V-1.5", "M0 1.6A1.2 1.4 0 0 0 0 4.4A1.2 1.4 0 0 0 0 1.6")
        }
        Face::Dead => {
            ("M-3.7-3L-1.7-1M-1.7-3L-3.7-1M3.7-3L1.7-1M1.7-3L3.7-1", "M-2.6 3.8Q0 1.2 2.6 3.8")
        }
        Face::Cool => ("M-6-2.7H6", "M-2.4 3Q.8 5 3.2 2.2"),
        Face::Asleep => ("M-4-1.6Q-2.7-.2-1.4-1.6M4-1.6Q2.7-.2 1.4-1.6", "M-1 3.2H1"),
    };
    write(canvas, eyes, 1.2, ink);
    write(canvas, mouth, 1.1, ink);
    if face == Face::Cool {
        const LENSES: &str =
            "M-5.2-2.7H-.6V-1.6A2.3 2.2 0 0 1-5.2-1.6ZM.6-2.7H5.2V-1.6A2.3 2.2 0 0 1 .6-1.6Z";
        canvas.fill(shape(canvas, LENSES, 1.0), ink);
    }
}
