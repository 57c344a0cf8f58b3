//! A rectangle of physical pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new((x, y): (i32, i32), (width, height): (i32, i32)) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn area(self) -> i32 {
        self.width * self.height
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let size = (self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (size.0 > 0 && size.1 > 0).then_some(Self::new((x, y), size))
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new((x, y), (right - x, bottom - y))
    }

    /// Moves each edge outwards.
    pub fn grown(self, by: i32) -> Self {
        Self::new((self.x - by, self.y - by), (self.width + 2 * by, self.height + 2 * by))
    }

    /// A rectangle of `size` with the same centre.
    pub fn centred(self, size: (i32, i32)) -> Self {
        Self::new((self.x + (self.width - size.0) / 2, self.y + (self.height - size.1) / 2), size)
    }

    /// Moves it no further than it takes to lie within `outer`. If it is too large, its top left
    /// corner stays inside.
    pub fn kept_within(self, outer: Self) -> Self {
        let x = self.x.min(outer.right() - self.width).max(outer.x);
        let y = self.y.min(outer.bottom() - self.height).max(outer.y);
        Self { x, y, ..self }
    }
}
