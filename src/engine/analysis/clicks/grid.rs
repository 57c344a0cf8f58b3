//! A layout as counting clicks sees it: mines, openings and the numbers between them.

use crate::rules::{Cell, Layout};

/// Cells beyond each edge, so that looking two cells away needs no check.
const MARGIN: usize = 2;
/// A zero whose opening is not known yet. No board has this many openings.
const UNSEEN: Kind = Kind::Zero(u16::MAX);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Outside,
    Mine,
    /// Of this opening.
    Zero(u16),
    /// A number that these openings uncover. It touches two at most; a single one is named twice.
    Border([u16; 2]),
    /// A number that touches no zero, and so is a unit of 3BV.
    Lone,
}

impl Kind {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Border(_) | Self::Lone)
    }

    pub fn is_unit(self) -> bool {
        matches!(self, Self::Zero(_) | Self::Lone)
    }

    /// Those that a number borders.
    pub fn openings(self) -> impl Iterator<Item = usize> {
        let (pair, count) = match self {
            Self::Border(pair) => (pair, 1 + usize::from(pair[0] != pair[1])),
            _ => ([0; 2], 0),
        };
        pair.into_iter().take(count).map(usize::from)
    }
}

/// Places are numbered column by column, the order in which ZiNi breaks ties.
pub struct Grid {
    pub width: usize,
    pub height: usize,
    pub kinds: Vec<Kind>,
    /// For each opening, its zeros and the numbers around them.
    pub openings: Vec<Vec<usize>>,
}

impl Grid {
    pub fn new(layout: &Layout) -> Self {
        let size = layout.board().size();
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        let kinds = vec![Kind::Outside; (width + 2 * MARGIN) * (height + 2 * MARGIN)];
        let mut grid = Self { width, height, kinds, openings: Vec::new() };
        size.cells().for_each(|cell| {
            let at = grid.place(cell.x.into(), cell.y.into());
            let safe = if layout.number(cell) == 0 { UNSEEN } else { Kind::Lone };
            grid.kinds[at] = if layout.is_mine(cell) { Kind::Mine } else { safe };
        });
        for at in grid.places() {
            if grid.kinds[at] == UNSEEN {
                grid.add_opening(at);
            }
        }
        grid
    }

    fn add_opening(&mut self, first: usize) {
        let (own, mut places, mut done) = (self.openings.len() as u16, vec![first], 0);
        self.kinds[first] = Kind::Zero(own);
        while let Some(&at) = places.get(done) {
            done += 1;
            if self.kinds[at].is_number() {
                continue;
            }
            for next in self.around(at) {
                self.kinds[next] = match self.kinds[next] {
                    UNSEEN => Kind::Zero(own),
                    Kind::Lone => Kind::Border([own; 2]),
                    Kind::Border([other, last]) if last != own => Kind::Border([other, own]),
                    _ => continue,
                };
                places.push(next);
            }
        }
        self.openings.push(places);
    }

    /// How far apart two places in a row are.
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
