//! An opaque picture that sprites are pasted on.

use tiny_skia::Pixmap;

use crate::art::Rgb;
use crate::rect::Rect;

#[derive(Clone)]
pub struct Raster {
    width: i32,
    height: i32,
    pixels: Vec<Rgb>,
}

impl Raster {
    pub fn new((width, height): (i32, i32), colour: Rgb) -> Self {
        Self { width, height, pixels: vec![colour; (width * height) as usize] }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new((0, 0), (self.width, self.height))
    }

    pub fn pixel(&self, x: i32, y: i32) -> Rgb {
        self.pixels[(y * self.width + x) as usize]
    }

    pub fn pixel_mut(&mut self, x: i32, y: i32) -> &mut Rgb {
        &mut self.pixels[(y * self.width + x) as usize]
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        for (x, y) in self.points_in(area) {
            *self.pixel_mut(x, y) = colour;
        }
    }

    /// Copies an area from a raster of the same size.
    pub fn restore(&mut self, area: Rect, from: &Self) {
        for (x, y) in self.points_in(area) {
            *self.pixel_mut(x, y) = from.pixel(x, y);
        }
    }

    /// Lays a sprite over the picture, and returns where it lies.
    pub fn paste(&mut self, sprite: &Pixmap, corner: (i32, i32)) -> Rect {
        let area = Rect::new(corner, (sprite.width() as i32, sprite.height() as i32));
        let pixels = sprite.pixels();
        for (x, y) in self.points_in(area) {
            let over = pixels[((y - area.y) * area.width + x - area.x) as usize];
            let pixel = self.pixel_mut(x, y);
            let [_, red, green, blue] = pixel.to_be_bytes();
            let through = |under: u8| (u16::from(under) * u16::from(!over.alpha()) / 255) as u8;
            *pixel = Rgb::from_be_bytes([
                0,
                over.red().saturating_add(through(red)),
                over.green().saturating_add(through(green)),
                over.blue().saturating_add(through(blue)),
            ]);
        }
        area
    }

    /// Draws a frame just inside `area` as the windows do, with mitred corners.
    pub fn bevel(&mut self, area: Rect, depth: i32, [upper, lower]: [Rgb; 2]) {
        for inset in 0..depth {
            let ring = area.grown(-inset);
            let (across, down) = ((ring.width - 1, 1), (1, ring.height - 1));
            self.fill(Rect::new((ring.x, ring.y), across), upper);
            self.fill(Rect::new((ring.x, ring.y), down), upper);
            self.fill(Rect::new((ring.x + 1, ring.bottom() - 1), across), lower);
            self.fill(Rect::new((ring.right() - 1, ring.y + 1), down), lower);
        }
    }

    /// The points of `area` that lie in the picture, row by row.
    pub fn points_in(&self, area: Rect) -> impl Iterator<Item = (i32, i32)> + use<> {
        let area = area.intersection(self.bounds()).unwrap_or_default();
        (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
    }
}
