//! A layout as counting clicks sees it: mines, openings and the numbers between them.

use crate::rules::{Cell, Layout};

/// This many places lie beyond each edge, so that looking two cells away needs no check.
const MARGIN: usize = 2;
/// A zero whose opening is not known yet. No board has this many openings.
const UNSEEN: PlaceKind = PlaceKind::Zero(u16::MAX);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    Outside,
    Mine,
    /// A zero of the opening with this index.
    Zero(u16),
    /// A number that these openings uncover. It touches two at most; a single one is named twice.
    Border([u16; 2]),
    /// A number that touches no zero, and so is a unit of 3BV.
    Lone,
}

impl PlaceKind {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Border(_) | Self::Lone)
    }

    pub fn is_unit(self) -> bool {
        matches!(self, Self::Zero(_) | Self::Lone)
    }

    /// Lists the openings that a number borders.
    pub fn openings(self) -> impl Iterator<Item = usize> {
        let (pair, count) = match self {
            Self::Border(pair) => (pair, 1 + usize::from(pair[0] != pair[1])),
            _ => ([0; 2], 0),
        };
        pair.into_iter().take(count).map(usize::from)
    }
}

/// A layout with a margin around it. Places are numbered column by column, the order in which ZiNi
/// breaks ties.
pub struct Terrain {
    pub width: usize,
    pub height: usize,
    pub kinds: Vec<PlaceKind>,
    /// For each opening, its zeros and the numbers around them.
    pub openings: Vec<Vec<usize>>,
}

impl Terrain {
    pub fn new(layout: &Layout) -> Self {
        let size = layout.board().size();
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        let kinds = vec![PlaceKind::Outside; (width + 2 * MARGIN) * (height + 2 * MARGIN)];
        let mut terrain = Self { width, height, kinds, openings: Vec::new() };
        // `for_each` runs the rows and columns as nested loops, which is quicker than `for` here.
        size.cells().for_each(|cell| {
            let at = terrain.place(cell.x.into(), cell.y.into());
            let safe = if layout.number(cell) == 0 { UNSEEN } else { PlaceKind::Lone };
            terrain.kinds[at] = if layout.is_mine(cell) { PlaceKind::Mine } else { safe };
        });
        for at in terrain.places() {
            if terrain.kinds[at] == UNSEEN {
                terrain.add_opening(at);
            }
        }
        terrain
    }

    fn add_opening(&mut self, first: usize) {
        let (own, mut places, mut done) = (self.openings.len() as u16, vec![first], 0);
        self.kinds[first] = PlaceKind::Zero(own);
        while let Some(&at) = places.get(done) {
            done += 1;
            if self.kinds[at].is_number() {
                continue;
            }
            for next in self.around(at) {
                self.kinds[next] = match self.kinds[next] {
                    UNSEEN => PlaceKind::Zero(own),
                    PlaceKind::Lone => PlaceKind::Border([own; 2]),
                    PlaceKind::Border([other, last]) if last != own => {
                        PlaceKind::Border([other, own])
                    }
                    _ => continue,
                };
                places.push(next);
            }
        }
        self.openings.push(places);
    }

    /// Returns how far apart two places in a row are.
    pub fn stride(&self) -> usize {
        self.height + 2 * MARGIN
    }

    pub fn place(&self, x: usize, y: usize) -> usize {
        (x + MARGIN) * self.stride() + y + MARGIN
    }

    pub fn cell(&self, at: usize) -> Cell {
        Cell::new((at / self.stride() - MARGIN) as u8, (at % self.stride() - MARGIN) as u8)
    }

    pub fn around(&self, at: usize) -> [usize; 8] {
        let (left, right) = (at - self.stride(), at + self.stride());
        [left - 1, left, left + 1, at - 1, at + 1, right - 1, right, right + 1]
    }

    pub fn places(&self) -> std::ops::Range<usize> {
        0..self.kinds.len()
    }
}
