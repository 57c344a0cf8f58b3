//! The fewest clicks that clear a known layout.

use super::grid::Grid;
use super::problem::Problem;
use super::{route, sweep, tiles};
use crate::rules::{Action, Layout};

/// Work is counted, not timed, so that every machine gives the same plan. It bounds the memory too.
const PROOF_WORK: u64 = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Each is one click, and the last one wins.
    pub moves: Vec<Action>,
    /// Whether no plan is shorter. If not, this is the best that was found, and no worse than ZiNi.
    pub is_proven: bool,
}

impl Plan {
    pub fn fewest(layout: &Layout) -> Self {
        let grid = Grid::new(layout);
        let mut is_chosen = vec![false; grid.kinds.len()];
        let whole = Problem::new(&grid, grid.places(), &is_chosen);
        let best = sweep::best_chords(whole, &mut { PROOF_WORK });
        let is_proven = best.is_some();
        match best {
            Some(chords) => chords.into_iter().for_each(|at| is_chosen[at] = true),
            None => is_chosen = tiles::good_chords(&grid),
        }
        Self { moves: route::moves(&grid, &is_chosen), is_proven }
    }
}
