//! Which guesses a person can decide.

use super::puzzle::safest;
use super::{Puzzle, Task};
use crate::rules::Cell;

/// In a guess that a person can decide, every wrong cell risks at least this much more.
const CLEAR_GAP: f64 = 0.12;

/// An open number that needs some mines among its undecided neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crowding {
    pub shown: i32,
    pub need: i32,
    pub room: i32,
}

impl Crowding {
    /// Finds the number beside a cell that needs the greatest share of its cells to be mines.
    pub fn beside(puzzle: &Puzzle, cell: Cell) -> Option<Self> {
        let (view, size) = (&puzzle.view, puzzle.view.size());
        let figures = |number: Cell| {
            let around = || size.neighbours(number);
            let shown = i32::from(view.number(number)?);
            let flags = around().filter(|it| puzzle.flags.contains(it)).count() as i32;
            let room = around().filter(|&it| puzzle.takes_an_answer(it)).count() as i32;
            Some(Self { shown, need: shown - flags, room })
        };
        size.neighbours(cell).filter_map(figures).max_by(|a, b| a.share().total_cmp(&b.share()))
    }

    fn share(self) -> f64 {
        f64::from(self.need) / f64::from(self.room.max(1))
    }
}

impl Puzzle {
    /// Whether a person can find the answer without counting layouts. In a guess, the safest cells
    /// must be far safer than the rest, and one of them must also look safest by its numbers.
    pub fn is_decidable(&self) -> bool {
        let Task::Safest(best, odds) = &self.task else { return true };
        let (mut of_best, mut of_others) = (1.0_f64, 1.0_f64);
        for (cell, chance) in odds.covered().filter(|it| self.takes_an_answer(it.0)) {
            let look = Crowding::beside(self, cell).map_or(chance.of_mine(), Crowding::share);
            let least = if best.contains(&cell) { &mut of_best } else { &mut of_others };
            *least = least.min(look);
        }
        safest(odds).gap >= CLEAR_GAP && of_best < of_others
    }
}
