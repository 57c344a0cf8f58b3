//! The new-game button and its expressions.
//!
//! One unit is one pixel of the 24-pixel button, measured from the middle of the head.

use super::Face;
use super::canvas::{Canvas, Point, Rgb, centrable, outline, whole};
use super::palette::Palette;
use super::tiles;

const SMILE: &str = "M-4.3 2.4C-2.6 5.9 2.6 5.9 4.3 2.4";
const FROWN: &str = "M-3.5 4.8C-2 1.9 2 1.9 3.5 4.8";
const GRIN: &str = "M-3.4 3.7C-1.6 5.9 2.4 5.9 4.1 2.9";
const SHUT_EYES: &str = "M-5.4-1.6Q-3.5.8-1.6-1.6M1.6-1.6Q3.5.8 5.4-1.6";
const SUNGLASSES: &str = "M-8-4H8V-3H6.8C6.8-.3 5.8 1 3.9 1S1-.3.8-2.6H-.8\
                          C-1-.3-2 1-3.9 1S-6.8-.3-6.8-3H-8Z";
const REFLECTIONS: &str = "M-5.2-1.5L-4.2-2.6M2.4-1.5L3.4-2.6";

pub fn draw(canvas: &mut Canvas, palette: &Palette, face: Face) {
    let side = canvas.width();
    let unit = side / 24.0;
    let line = whole(unit - 0.25);
    let cover = &palette.cover;
    canvas.clear(cover.shadow);
    let mut centre = side / 2.0;
    if face == Face::Pressed {
        let inner = side - 3.0 * line;
        canvas.block(2.0 * line, 2.0 * line, inner, inner, cover.bottom);
        centre += line;
    } else {
        tiles::raised(canvas, cover, line, unit);
    }

    let radius = centrable(17.5 * unit, side) / 2.0;
    canvas.disc((centre, centre), radius, palette.features);
    canvas.disc((centre, centre), radius - unit.max(1.0), palette.smiley);

    let mut head = Head { canvas, centre, unit, ink: palette.features };
    match face {
        Face::Smile | Face::Pressed => {
            head.eyes(2.3);
            head.line(SMILE);
        }
        Face::Worried => {
            head.eyes(2.8);
            let mouth = head.dot((0.0, 3.6), centrable(4.4 * unit, side));
            head.canvas.disc(mouth, 1.1 * unit, palette.smiley);
        }
        Face::Dead => {
            head.crossed_eyes();
            head.line(FROWN);
        }
        Face::Cool => {
            head.sunglasses(palette.smiley);
            head.line(GRIN);
        }
        Face::Asleep => {
            head.line(SHUT_EYES);
            head.line("M-1.5 4.5H1.5");
        }
    }
}

struct Head<'a> {
    canvas: &'a mut Canvas,
    centre: f32,
    unit: f32,
    ink: Rgb,
}

impl Head<'_> {
    fn place(&self, x: f32, y: f32) -> Point {
        (self.centre + x * self.unit, self.centre + y * self.unit)
    }

    fn line(&mut self, data: &str) {
        let line = outline(data, |x, y| self.place(x, y));
        self.canvas.stroke(line, 1.2 * self.unit, self.ink);
    }

    /// A disc `size` pixels across, moved onto the pixel grid. Returns its centre.
    fn dot(&mut self, (x, y): Point, size: f32) -> Point {
        let snap = |at: f32| (at - size / 2.0).round() + size / 2.0;
        // Snapping the distance from the middle keeps a pair symmetrical.
        let (right, y) = self.place(x.abs(), y);
        let at = (self.centre + (snap(right) - self.centre).copysign(x), snap(y));
        self.canvas.disc(at, (size / 2.0).max(1.2), self.ink);
        at
    }

    fn eyes(&mut self, size: f32) {
        for x in [-2.9, 2.9] {
            self.dot((x, -2.3), whole(size * self.unit));
        }
    }

    fn crossed_eyes(&mut self) {
        // Lines through the middles of pixels stay clean diagonals.
        let snap = |at: f32| (at - 0.01).floor() + 0.5;
        let (right, y) = self.place(3.4, -2.4);
        let (right, y) = (snap(right), snap(y));
        let reach = 1.3 * self.unit;
        for x in [2.0 * self.centre - right, right] {
            let cross = outline("M-1-1L1 1M1-1L-1 1", |dx, dy| (x + dx * reach, y + dy * reach));
            self.canvas.stroke(cross, (1.3 * self.unit - 0.45).max(0.8), self.ink);
        }
    }

    fn sunglasses(&mut self, reflection: Rgb) {
        let brow = self.place(0.0, -4.0).1;
        let place = |x, y| {
            let (x, y) = self.place(x, y);
            (x, y + brow.round() - brow)
        };
        let (glasses, streaks) = (outline(SUNGLASSES, place), outline(REFLECTIONS, place));
        self.canvas.fill(glasses, self.ink);
        self.canvas.stroke(streaks, 0.5 * self.unit, reflection);
    }
}
