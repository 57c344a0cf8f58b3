//! Rectangles and screenshots.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::{Desktop, X_LOST};

pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: u32, height: u32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around((x, y): Point, width: u32, height: u32) -> Self {
        Self::new(x - width as i32 / 2, y - height as i32 / 2, width, height)
    }

    /// The point at an offset from the top left corner.
    pub fn at(self, x: i32, y: i32) -> Point {
        (self.x + x, self.y + y)
    }

    /// The rectangle at an offset from the top left corner.
    pub fn part(self, x: i32, y: i32, width: u32, height: u32) -> Self {
        Self::new(self.x + x, self.y + y, width, height)
    }

    pub fn centre(self) -> Point {
        self.at(self.width as i32 / 2, self.height as i32 / 2)
    }

    pub fn right(self) -> i32 {
        self.x + self.width as i32
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height as i32
    }

    pub fn contains(self, other: Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }
}

/// Pixels as `0xRRGGBB`, counted from the picture's own top left corner.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pixels: Vec<u32>,
}

impl Picture {
    pub fn new(width: u32, height: u32, pixels: Vec<u32>) -> Self {
        assert_eq!(pixels.len(), (width * height) as usize);
        Self { width, height, pixels }
    }

    #[track_caller]
    pub fn pixel(&self, x: i32, y: i32) -> u32 {
        self.assert_holds(Rect::new(x, y, 1, 1));
        self.pixels[self.index(x, y)]
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    #[track_caller]
    pub fn crop(&self, area: Rect) -> Self {
        self.assert_holds(area);
        let row = |y| &self.pixels[self.index(area.x, y)..self.index(area.right(), y)];
        Self {
            width: area.width,
            height: area.height,
            pixels: (area.y..area.bottom()).flat_map(row).copied().collect(),
        }
    }

    /// Whether it is all one colour.
    pub fn is_blank(&self) -> bool {
        self.pixels.windows(2).all(|pair| pair[0] == pair[1])
    }

    fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.width as usize + x as usize
    }

    #[track_caller]
    fn assert_holds(&self, area: Rect) {
        let whole = Rect::new(0, 0, self.width, self.height);
        assert!(whole.contains(area), "{area:?} is outside {self:?}");
    }
}

/// A picture prints briefly enough to read in a failed assertion.
impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        write!(f, "Picture({}x{}, {:x})", self.width, self.height, hasher.finish())
    }
}

impl Desktop {
    /// What the screen shows in `area`, without the pointer.
    #[track_caller]
    pub fn screenshot(&self, area: Rect) -> Picture {
        assert!(self.screen.contains(area), "{area:?} is off the screen");
        let (x, y) = (area.x as i16, area.y as i16);
        let (width, height) = (area.width as u16, area.height as u16);
        let request = self.x.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, height, !0);
        let bytes = request.expect(X_LOST).reply().expect(X_LOST).data;
        let (words, _) = bytes.as_chunks();
        Picture {
            width: area.width,
            height: area.height,
            pixels: words.iter().map(|&word| u32::from_ne_bytes(word) & 0xFF_FFFF).collect(),
        }
    }

    #[track_caller]
    pub fn pixel(&self, (x, y): Point) -> u32 {
        self.screenshot(Rect::new(x, y, 1, 1)).pixel(0, 0)
    }
}
