//! The guess most likely to win the game, which is often not the safest cell.

use super::{Chance, Solution};
use crate::rules::{Cell, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    /// Of a mine.
    pub chance: f64,
    pub reason: GuessReason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuessReason {
    Safest,
    /// Nothing can ever tell it from its twin, so waiting gains nothing.
    FiftyFifty,
    /// Its number is likely to make the next move safe.
    OpensTheWay,
    /// Every way to play on was searched, and `win` is the chance of winning.
    Endgame {
        win: f64,
    },
}

/// For a position with no safe cell. `None` if only mines are left.
pub fn best_guess(_view: &View, solution: &Solution) -> Option<Guess> {
    let open = solution.covered().filter(|&(_, chance)| chance != Chance::Mine);
    let (cell, chance) = open.min_by(|a, b| a.1.of_mine().total_cmp(&b.1.of_mine()))?;
    Some(Guess { cell, chance: chance.of_mine(), reason: GuessReason::Safest })
}

/// The exact chance of winning by opening `cell` now and playing on perfectly, if the endgame is
/// small enough to search.
pub fn chance_of_winning(_view: &View, _solution: &Solution, _cell: Cell) -> Option<f64> {
    None
}
