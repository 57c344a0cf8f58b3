//! The levels of the ladder: small boards, partly open, on which most moves take a deduction.
//!
//! A level is promised to be the same in every release. So the search uses whole numbers only,
//! counts its tries rather than timing them, and reasons with a small solver of its own, which must
//! not change. The tests pin the levels.
//!
//! `plan` says what a level should be like, and `search` changes a board until it is. Each board is
//! played twice: by an `expert`, who sees all that is certain, and by a `learner`, who has only the
//! ideas that the path has taught.

mod expert;
mod grid;
mod learner;
mod motif;
mod plan;
mod play;
mod search;

#[cfg(test)]
mod tests;

use crate::rules::{Cell, Dice, Layout, Shown, Sketch};
use grid::Grid;
use plan::Plan;

/// The seed of every level's dice, which spells "ladder".
const SEED: u64 = 0x6C61_6464_6572;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub number: u32,
    pub layout: Layout,
    /// The cells that are open at the start, row by row. An open 0 has all its neighbours open.
    pub open: Vec<Cell>,
    /// The points of the steps that go beyond single numbers. A harder idea has more points.
    pub difficulty: u32,
    /// How often single numbers run out, if all the cells that are certainly safe are then opened.
    pub stops: u32,
}

impl Level {
    /// Returns the position at the start.
    pub fn sketch(&self) -> Sketch {
        let board = self.layout.board();
        let mut sketch = Sketch::blank(board.size(), board.mines());
        for &cell in &self.open {
            sketch.cells[board.size().index(cell)] = Shown::Open(self.layout.number(cell));
        }
        sketch
    }
}

/// Makes a level. They are numbered from 1.
pub fn level(number: u32) -> Option<Level> {
    if number == 0 {
        return None;
    }
    let mut dice = Dice::seeded(SEED, number.into());
    let plan = Plan::of(number, &mut dice);
    let grid = Grid::new(plan.size);
    let found = search::best(&grid, &plan, &mut dice);
    let start = found.draft.start(&grid);
    Some(Level {
        number,
        layout: Layout::new(plan.size, grid.cells(start.mines)),
        open: grid.cells(start.open),
        difficulty: found.difficulty,
        stops: found.stops,
    })
}
