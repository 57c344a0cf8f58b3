//! A good choice of chords for a board too large to sweep: ZiNi's, made best in one tile at a time.

use super::greedy::{self, Style};
use super::grid::Grid;
use super::problem::Problem;
use super::sweep;
use crate::rules::Action;

const SIDE: usize = 12;
/// Each pass moves the tiles, so that the last one's seams lie inside them.
const SHIFTS: [usize; 4] = [0, SIDE / 2, SIDE / 4, SIDE * 3 / 4];
const WORK: u64 = 12_000_000;
/// Setting up a tile looks at the whole board, at this many places for a unit of work.
const PLACES_PER_WORK: usize = 4;

/// For each place, whether to chord it.
pub fn good_chords(grid: &Grid) -> Vec<bool> {
    let mut is_chosen = vec![false; grid.kinds.len()];
    for action in greedy::moves(grid, Style::Knowing) {
        if let Action::Chord(cell) = action {
            is_chosen[grid.place(cell.x.into(), cell.y.into())] = true;
        }
    }
    let mut work = WORK;
    for tile in SHIFTS.into_iter().flat_map(|shift| tiles(grid, shift)) {
        let Some(left) = work.checked_sub((grid.kinds.len() / PLACES_PER_WORK) as u64) else {
            break;
        };
        work = left;
        let before = tile.iter().copied().filter(|&at| std::mem::take(&mut is_chosen[at]));
        let before: Vec<_> = before.collect();
        let problem = Problem::new(grid, tile.into_iter(), &is_chosen);
        for at in sweep::best_chords(problem, &mut work).unwrap_or(before) {
            is_chosen[at] = true;
        }
    }
    is_chosen
}

/// The places of each tile.
fn tiles(grid: &Grid, shift: usize) -> impl Iterator<Item = Vec<usize>> {
    let spans = move |length: usize| {
        let ends = (SIDE - shift..length + SIDE).step_by(SIDE);
        ends.map(move |end| end.saturating_sub(SIDE)..end.min(length))
    };
    spans(grid.width).flat_map(move |columns| {
        spans(grid.height).map(move |rows| {
            columns.clone().flat_map(|x| rows.clone().map(move |y| grid.place(x, y))).collect()
        })
    })
}
