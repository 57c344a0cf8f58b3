//! The fewest clicks that clear a known layout.

use super::greedy::{self, Style};
use super::grid::Grid;
use super::problem::Problem;
use super::{route, sweep};
use crate::rules::{Action, Layout};

const PROOF_WORK: u64 = 200_000_000;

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
        for at in best.unwrap_or_else(|| zini_chords(&grid)) {
            is_chosen[at] = true;
        }
        Self { moves: route::moves(&grid, &is_chosen), is_proven }
    }
}

fn zini_chords(grid: &Grid) -> Vec<usize> {
    let chord = |action| match action {
        Action::Chord(cell) => Some(grid.place(cell.x.into(), cell.y.into())),
        _ => None,
    };
    greedy::moves(grid, Style::Knowing).into_iter().filter_map(chord).collect()
}
