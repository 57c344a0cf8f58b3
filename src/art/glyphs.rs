//! The numerals and the question mark: outlines hinted to the pixel grid, as a font's are.
//!
//! One design unit is one pixel of a 16-pixel cell.

use super::canvas::{Canvas, Rgb, centrable, outline, whole};

const HEIGHT: f32 = 10.0;
const STEM: f32 = 3.0;
const BAR: f32 = 2.0;

pub struct Glyph {
    width: f32,
    /// The left edges of the upright strokes, in order.
    stems: &'static [f32],
    /// The top edges of the level strokes, in order.
    bars: &'static [f32],
    /// Holes wind anticlockwise.
    outline: &'static str,
}

pub const NUMERALS: [Glyph; 8] = [
    Glyph {
        width: 7.0,
        stems: &[2.0],
        bars: &[2.0, 8.0],
        outline: "M2.8 0H5V8H7V10H0V8H2V3.4L0 4V2Q2 1.4 2.8 0Z",
    },
    Glyph {
        width: 9.0,
        stems: &[0.0, 6.0],
        bars: &[0.0, 4.0, 8.0],
        outline: "M0 3C0 .9 1.4 0 4.5 0S9 .9 9 3C9 4.7 7.9 5.5 5.9 6.4C4.7 6.9 3.8 7.4 3.4 8\
                  H9V10H0V8.8C0 6.8 1.6 5.8 3.7 4.8C5.3 4.1 6 3.7 6 3C6 2.3 5.5 2 4.5 2\
                  S3 2.3 3 3Z",
    },
    Glyph {
        width: 9.0,
        stems: &[2.0, 6.0],
        bars: &[0.0, 4.0, 8.0],
        outline: "M0 0H5.5C7.9 0 9 1 9 2.7C9 3.9 8.4 4.7 7.3 5C8.4 5.3 9 6.1 9 7.3\
                  C9 9 7.9 10 5.5 10H0V8H4.8C5.6 8 6 7.6 6 7S5.6 6 4.8 6H2V4H4.8\
                  C5.6 4 6 3.6 6 3S5.6 2 4.8 2H0Z",
    },
    Glyph {
        width: 9.0,
        stems: &[5.0],
        bars: &[6.0],
        outline: "M4 0H8V6H9V8H8V10H5V8H0V5.8ZM5 2.3L2.4 6H5Z",
    },
    Glyph {
        width: 9.0,
        stems: &[0.0, 6.0],
        bars: &[0.0, 4.0, 8.0],
        outline: "M0 0H9V2H3V4H5.5C7.9 4 9 5.1 9 7S7.9 10 5.5 10H0V8H4.8C5.6 8 6 7.6 6 7\
                  S5.6 6 4.8 6H0Z",
    },
    Glyph {
        width: 9.0,
        stems: &[0.0, 6.0],
        bars: &[0.0, 4.0, 8.0],
        outline: "M4 0H8V2H4.7C3.5 2 3 2.6 3 4H5.6C7.9 4 9 5.1 9 7S7.8 10 5.3 10H3.7\
                  C1.2 10 0 8.8 0 6.4V4C0 1.3 1.3 0 4 0Z\
                  M3 6V6.8C3 7.6 3.4 8 4.2 8H4.8C5.6 8 6 7.6 6 7S5.6 6 4.8 6Z",
    },
    Glyph {
        width: 9.0,
        stems: &[2.0],
        bars: &[0.0],
        outline: "M0 0H9V2C6.6 4.6 5.3 7 5 10H1.8C2.1 7 3.5 4.3 5.7 2H0Z",
    },
    Glyph {
        width: 9.0,
        stems: &[0.0, 6.0],
        bars: &[0.0, 4.0, 8.0],
        outline: "M3.5 0H5.5C7.9 0 9 1 9 2.7C9 3.9 8.4 4.7 7.4 5C8.4 5.3 9 6.1 9 7.3\
                  C9 9 7.9 10 5.5 10H3.5C1.1 10 0 9 0 7.3C0 6.1 .6 5.3 1.6 5\
                  C.6 4.7 0 3.9 0 2.7C0 1 1.1 0 3.5 0Z\
                  M4 2Q3 2 3 3T4 4H5Q6 4 6 3T5 2ZM4 6Q3 6 3 7T4 8H5Q6 8 6 7T5 6Z",
    },
];

pub const QUESTION: Glyph = Glyph {
    width: 8.0,
    stems: &[2.0],
    bars: &[0.0, 5.0, 8.0],
    outline: "M0 3C0 1 1.3 0 4 0S8 1 8 2.8C8 4.2 7.2 4.8 6.2 5.4C5.4 5.9 5 6.2 5 7H2\
              C2 5.4 2.8 4.8 3.9 4.1C4.7 3.6 5.2 3.4 5.2 2.8C5.2 2.3 4.8 2 4 2\
              S2.7 2.3 2.7 3ZM2 8H5V10H2Z",
};

/// Centres a glyph in the part of the cell right of and below `inset`.
pub fn draw(canvas: &mut Canvas, glyph: &Glyph, inset: f32, colour: Rgb) {
    let unit = canvas.width() / 16.0;
    let room = canvas.width() - inset;
    // Rounding strokes down a little keeps the holes of 6 and 8 open.
    let (stem, bar) = (whole(STEM * unit - 0.1), whole(BAR * unit - 0.1));
    // A middle stroke needs equal space on both sides.
    let height = centrable(HEIGHT * unit, bar);
    let width = match glyph.stems {
        [only] if 2.0 * only + STEM == glyph.width => centrable(glyph.width * unit, stem),
        _ => whole(glyph.width * unit),
    };
    let across = Hinting::new((glyph.width, width), glyph.stems, (STEM, stem));
    let down = Hinting::new((HEIGHT, height), glyph.bars, (BAR, bar));
    let start = |length: f32| inset + ((room - length) / 2.0).floor();
    let (left, top) = (start(width), start(height));
    let shape = outline(glyph.outline, |x, y| (left + across.place(x), top + down.place(y)));
    canvas.fill(shape, colour);
}

/// A length or position in design units, and in pixels.
type Knot = (f32, f32);

/// Stretches one direction of a glyph so that every stroke has both edges on whole pixels.
struct Hinting(Vec<Knot>);

impl Hinting {
    fn new(size: Knot, strokes: &[f32], weight: Knot) -> Self {
        let mut knots = vec![(0.0, 0.0)];
        for &edge in strokes {
            let pixel = (edge / (size.0 - weight.0) * (size.1 - weight.1)).round();
            knots.extend([(edge, pixel), (edge + weight.0, pixel + weight.1)]);
        }
        knots.push(size);
        knots.dedup_by_key(|knot| knot.0);
        Self(knots)
    }

    fn place(&self, design: f32) -> f32 {
        let next = self.0.partition_point(|knot| knot.0 < design).clamp(1, self.0.len() - 1);
        let (from, to) = (self.0[next - 1], self.0[next]);
        from.1 + (design - from.0) / (to.0 - from.0) * (to.1 - from.1)
    }
}
