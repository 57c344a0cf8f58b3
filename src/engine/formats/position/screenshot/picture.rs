//! Pixels, and colours as the eye and JPEG weigh them.

/// A colour is a brightness, and the blue and red differences.
pub type Colour = [f32; 3];

pub struct Screenshot<'a> {
    pub width: usize,
    pub height: usize,
    pub rgba: &'a [u8],
}

/// A cell's top left corner and its extent are in pixels.
pub struct CellArea {
    pub corner: [f32; 2],
    pub sides: [f32; 2],
}

impl Screenshot<'_> {
    /// Beyond the edge, the nearest pixel is taken.
    fn pixel(&self, x: isize, y: isize) -> [f32; 3] {
        let (x, y) = (x.max(0) as usize, y.max(0) as usize);
        let at = 4 * (y.min(self.height - 1) * self.width + x.min(self.width - 1));
        [f32::from(self.rgba[at]), f32::from(self.rgba[at + 1]), f32::from(self.rgba[at + 2])]
    }

    pub fn rgb(&self, x: usize, y: usize) -> [u8; 3] {
        let at = 4 * (y * self.width + x);
        [self.rgba[at], self.rgba[at + 1], self.rgba[at + 2]]
    }

    /// The first pixel's middle is at 0.5, 0.5.
    pub fn at(&self, x: f32, y: f32) -> Colour {
        let (left, top) = ((x - 0.5).floor(), (y - 0.5).floor());
        let (across, down) = (x - 0.5 - left, y - 0.5 - top);
        let (left, top) = (left as isize, top as isize);
        let row = |y| mix(self.pixel(left, y), self.pixel(left + 1, y), across);
        let [red, green, blue] = mix(row(top), row(top + 1), down);
        let light = 0.299 * red + 0.587 * green + 0.114 * blue;
        [light, 0.564 * (blue - light), 0.713 * (red - light)]
    }
}

pub fn mix(a: Colour, b: Colour, share: f32) -> Colour {
    [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share]
}

pub fn distance<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    (0..N).map(|n| (a[n] - b[n]) * (a[n] - b[n])).sum::<f32>().sqrt()
}

/// Takes the median of each component on its own.
pub fn median<const N: usize>(all: impl Iterator<Item = [f32; N]>) -> Option<[f32; N]> {
    let mut all: Vec<_> = all.collect();
    let middle = all.len() / 2;
    (!all.is_empty()).then(|| {
        std::array::from_fn(|n| {
            all.select_nth_unstable_by(middle, |a, b| a[n].total_cmp(&b[n])).1[n]
        })
    })
}

/// Returns the first item with the highest score.
pub fn best<T>(all: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = all.into_iter().map(|item| (score(&item), item));
    scored.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, item)| item)
}
