//! Sets of cells as bits, for boards of up to 128 cells.

use crate::rules::{Cell, Dice, Size};

/// A bit for each cell, row by row.
pub type Cells = u128;

const MOST_CELLS: usize = Cells::BITS as usize;

pub struct Grid {
    size: Size,
    pub all: Cells,
    /// Each cell's neighbours.
    pub around: [Cells; MOST_CELLS],
    /// The cells that may share a neighbour with each cell.
    pub nearby: [Cells; MOST_CELLS],
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let (mut around, mut nearby) = ([0; MOST_CELLS], [0; MOST_CELLS]);
        for (at, cell) in size.cells().enumerate() {
            for (other, distance) in size.cells().map(|other| other.distance(cell)).enumerate() {
                around[at] |= Cells::from(distance == 1) << other;
                nearby[at] |= Cells::from(distance == 1 || distance == 2) << other;
            }
        }
        Self { size, all: Cells::MAX >> (MOST_CELLS - size.area()), around, nearby }
    }

    pub fn cell(&self, at: usize) -> Cell {
        let width = usize::from(self.size.width);
        Cell::new((at % width) as u8, (at / width) as u8)
    }

    /// Returns the place of the cell with these coordinates, if the board has one.
    pub fn place(&self, x: i32, y: i32) -> Option<usize> {
        let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?);
        self.size.contains(cell).then(|| self.size.index(cell))
    }

    pub fn cells(&self, mut set: Cells) -> Vec<Cell> {
        std::iter::from_fn(|| (set != 0).then(|| self.cell(take_first(&mut set)))).collect()
    }

    /// Returns the neighbours of all these cells.
    pub fn beside(&self, mut set: Cells) -> Cells {
        let mut beside = 0;
        while set != 0 {
            beside |= self.around[take_first(&mut set)];
        }
        beside
    }
}

/// Removes the first cell of a set that is not empty, and returns its place.
#[inline(always)]
pub fn take_first(set: &mut Cells) -> usize {
    let at = set.trailing_zeros() as usize;
    *set &= *set - 1;
    at % MOST_CELLS
}

/// Returns one cell of the set, or none if it is empty.
pub fn pick(mut set: Cells, dice: &mut Dice) -> Cells {
    if set == 0 {
        return 0;
    }
    for _ in 0..dice.below(set.count_ones() as usize) {
        set &= set - 1;
    }
    1 << take_first(&mut set)
}
