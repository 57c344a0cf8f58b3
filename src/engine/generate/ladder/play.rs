//! A game under way, and what single numbers prove in it.
//!
//! The players know the layout, which makes them fast: a number settles its unknown neighbours just
//! when they are all mines or all safe, so nothing needs counting.

use super::grid::{Cells, Grid, take_first};

/// How closely a board is looked at. A quick look is right about nearly all boards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Quick,
    Thorough,
}

#[derive(Clone, Copy)]
pub struct Play<'a> {
    pub grid: &'a Grid,
    pub mines: Cells,
    pub open: Cells,
    /// The cells that are neither open nor known to be mines.
    pub unknown: Cells,
    /// The open numbers that have unknown neighbours.
    pub clues: Cells,
}

impl<'a> Play<'a> {
    /// Opens the givens, and the neighbours of each open 0. Single numbers are not yet used.
    pub fn new(grid: &'a Grid, mines: Cells, givens: Cells) -> Self {
        let (mut open, mut waiting) = (givens, givens);
        while waiting != 0 {
            let around = grid.around[take_first(&mut waiting)];
            if around & mines == 0 {
                waiting |= around & !open;
                open |= around;
            }
        }
        Self { grid, mines, open, unknown: grid.all & !open, clues: open }
    }

    pub fn is_cleared(&self) -> bool {
        self.unknown & !self.mines == 0
    }

    /// Returns the unknown neighbours of a cell.
    #[inline(always)]
    pub fn room(&self, at: usize) -> Cells {
        self.grid.around[at] & self.unknown
    }

    /// Returns whether there are cells in the set, and they are all mines or all safe.
    #[inline(always)]
    pub fn are_alike(&self, cells: Cells) -> bool {
        cells != 0 && (cells & self.mines == 0 || cells & !self.mines == 0)
    }

    pub fn use_singles(&mut self) {
        self.follow(0, self.clues);
    }

    /// Opens or flags these cells and all that single numbers then prove. Returns the clues that
    /// are new or have changed.
    pub fn settle(&mut self, cells: Cells) -> Cells {
        self.follow(cells, 0)
    }

    fn follow(&mut self, mut proved: Cells, mut waiting: Cells) -> Cells {
        let mut changed = 0;
        loop {
            if proved != 0 {
                let opened = proved & !self.mines;
                self.unknown &= !proved;
                self.open |= opened;
                self.clues |= opened;
                waiting |= opened | self.grid.beside(proved) & self.clues;
                changed |= waiting;
            }
            if waiting == 0 {
                return changed & self.clues;
            }
            let at = take_first(&mut waiting);
            proved = self.room(at);
            if proved == 0 || self.are_alike(proved) {
                self.clues &= !(1 << at);
            } else {
                proved = 0;
            }
        }
    }
}
