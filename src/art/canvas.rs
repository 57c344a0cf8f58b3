//! Drawing primitives: whole-pixel blocks and bevels, and anti-aliased shapes.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{
    ColorU8, FillRule, LineCap, Mask, Paint, Path, PathBuilder, Pixmap, PremultipliedColorU8, Rect,
    Stroke, Transform,
};

/// An opaque colour, `0xRRGGBB`.
pub type Rgb = u32;

pub type Point = (f32, f32);

/// The colour `amount` of the way from one colour to another.
pub fn mix(from: Rgb, to: Rgb, amount: f32) -> Rgb {
    let (from, to) = (from.to_be_bytes(), to.to_be_bytes());
    Rgb::from_be_bytes(std::array::from_fn(|i| {
        (f32::from(from[i]) * (1.0 - amount) + f32::from(to[i]) * amount).round() as u8
    }))
}

/// The nearest whole number of pixels, but never none.
pub fn whole(length: f32) -> f32 {
    length.round().max(1.0)
}

/// The nearest whole length that can be centred in `span` without splitting a pixel.
pub fn centrable(length: f32, span: f32) -> f32 {
    let fitted = span - 2.0 * ((span - length) / 2.0).round();
    if fitted < 1.0 { 2.0 - span % 2.0 } else { fitted }
}

/// SVG path data, with every point sent through `place`.
pub fn outline(data: &str, place: impl Fn(f32, f32) -> Point) -> Option<Path> {
    let at = |x: f64, y: f64| place(x as f32, y as f32);
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => {
                let to = at(x, y);
                path.move_to(to.0, to.1);
            }
            SimplePathSegment::LineTo { x, y } => {
                let to = at(x, y);
                path.line_to(to.0, to.1);
            }
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let (via, to) = (at(x1, y1), at(x, y));
                path.quad_to(via.0, via.1, to.0, to.1);
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                let (a, b, to) = (at(x1, y1), at(x2, y2), at(x, y));
                path.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}

pub fn polygon(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() {
            path.move_to(x, y);
        } else {
            path.line_to(x, y);
        }
    }
    path.close();
    path.finish()
}

/// Shapes are optional because they collapse at tiny sizes; a missing one draws nothing.
pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(width: u32, height: u32) -> Option<Self> {
        Pixmap::new(width, height).map(Self)
    }

    pub fn finish(self) -> Pixmap {
        self.0
    }

    pub fn width(&self) -> f32 {
        self.0.width() as f32
    }

    pub fn height(&self) -> f32 {
        self.0.height() as f32
    }

    pub fn clear(&mut self, colour: Rgb) {
        self.block(0.0, 0.0, self.width(), self.height(), colour);
    }

    /// A rectangle of whole pixels, clipped to the canvas.
    pub fn block(&mut self, x: f32, y: f32, width: f32, height: f32, colour: Rgb) {
        let span = |start: f32, length: f32, limit: f32| {
            let clip = |edge: f32| edge.round().clamp(0.0, limit) as usize;
            clip(start)..clip(start + length.max(0.0))
        };
        let (columns, rows) = (span(x, width, self.width()), span(y, height, self.height()));
        let [_, r, g, b] = colour.to_be_bytes();
        let pixel = ColorU8::from_rgba(r, g, b, u8::MAX).premultiply();
        let stride = self.0.width() as usize;
        for row in rows {
            self.0.pixels_mut()[row * stride..][columns.clone()].fill(pixel);
        }
    }

    /// Makes all that is further than `margin` from the edges transparent.
    pub fn erase_inside(&mut self, margin: f32) {
        let (width, height) = (self.0.width() as usize, self.0.height() as usize);
        let inner = |length: usize| margin as usize..length.saturating_sub(margin as usize);
        for row in inner(height) {
            if let Some(pixels) = self.0.pixels_mut()[row * width..].get_mut(inner(width)) {
                pixels.fill(PremultipliedColorU8::TRANSPARENT);
            }
        }
    }

    /// A square frame, `inset` from the edges.
    pub fn frame(&mut self, inset: f32, depth: f32, colour: Rgb) {
        self.bevel(inset, depth, [colour; 3]);
    }

    /// A square frame lit from the top left; `mitre` is the diagonal where light meets shadow.
    pub fn bevel(&mut self, inset: f32, depth: f32, [light, mitre, shadow]: [Rgb; 3]) {
        for ring in 0..depth as u32 {
            let near = inset + ring as f32;
            let far = self.width() - 1.0 - near;
            let length = far - near;
            self.block(near, near, length, 1.0, light);
            self.block(near, near, 1.0, length, light);
            self.block(near + 1.0, far, length, 1.0, shadow);
            self.block(far, near + 1.0, 1.0, length, shadow);
            self.block(far, near, 1.0, 1.0, mitre);
            self.block(near, far, 1.0, 1.0, mitre);
        }
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, colour: Rgb) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour);
    }

    /// Fills a shape. On a small canvas the soft edge is narrowed, or it would read as blur.
    pub fn fill(&mut self, shape: Option<Path>, colour: Rgb) {
        let (Some(shape), Some(mut mask), Some(all)) = (
            shape,
            Mask::new(self.0.width(), self.0.height()),
            Rect::from_xywh(0.0, 0.0, self.width(), self.height()),
        ) else {
            return;
        };
        mask.fill_path(&shape, FillRule::Winding, true, Transform::identity());
        let contrast = (36.0 / self.height()).clamp(1.0, 2.25);
        for coverage in mask.data_mut().iter_mut().filter(|c| **c != 0) {
            *coverage = ((f32::from(*coverage) - 127.5) * contrast + 128.0) as u8;
        }
        let [_, r, g, b] = colour.to_be_bytes();
        let mut paint = Paint { anti_alias: false, ..Paint::default() };
        paint.set_color_rgba8(r, g, b, u8::MAX);
        self.0.fill_rect(all, &paint, Transform::identity(), Some(&mask));
    }

    /// Draws a line with round ends.
    pub fn stroke(&mut self, line: Option<Path>, width: f32, colour: Rgb) {
        let pen = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
        self.fill(line.and_then(|line| line.stroke(&pen, 1.0)), colour);
    }
}
