//! A good choice of chords for a board too large to sweep: ZiNi's, made best in one tile at a time.
//!
//! With the chords outside a tile held fixed, the exact search can choose those inside. That never
//! makes the whole choice worse, so it is repeated for as long as the work lasts.

use super::greedy::{self, Variant};
use super::search::problem::Problem;
use super::search::{self, Method};
use super::terrain::Terrain;
use crate::rules::Action;

const SIDE: usize = 12;
/// Each pass moves the tiles, so that the last one's seams lie inside them.
const SHIFTS: [usize; 4] = [0, SIDE / 2, SIDE / 4, SIDE * 3 / 4];
const WORK: u64 = 12_000_000;
/// Setting up a tile looks at the whole board, at this many places for a unit of work.
const PLACES_PER_WORK: usize = 4;

/// Returns for each place whether to chord it.
pub fn good_chords(terrain: &Terrain) -> Vec<bool> {
    let mut is_chosen = vec![false; terrain.kinds.len()];
    for action in greedy::moves(terrain, Variant::Knowing) {
        if let Action::Chord(cell) = action {
            is_chosen[terrain.place(cell.x.into(), cell.y.into())] = true;
        }
    }
    let mut work = WORK;
    for tile in SHIFTS.into_iter().flat_map(|shift| tiles(terrain, shift)) {
        let Some(left) = work.checked_sub((terrain.kinds.len() / PLACES_PER_WORK) as u64) else {
            break;
        };
        work = left;
        let before = tile.iter().copied().filter(|&at| std::mem::take(&mut is_chosen[at]));
        let before: Vec<_> = before.collect();
        let problem = Problem::new(terrain, tile.into_iter(), &is_chosen);
        for at in search::best_chords(problem, Method::Quick, &mut work).unwrap_or(before) {
            is_chosen[at] = true;
        }
    }
    is_chosen
}

/// Returns the places of each tile.
fn tiles(terrain: &Terrain, shift: usize) -> impl Iterator<Item = Vec<usize>> {
    let spans = move |length: usize| {
        let ends = (SIDE - shift..length + SIDE).step_by(SIDE);
        ends.map(move |end| end.saturating_sub(SIDE)..end.min(length))
    };
    spans(terrain.width).flat_map(move |columns| {
        spans(terrain.height).map(move |rows| {
            columns.clone().flat_map(|x| rows.clone().map(move |y| terrain.place(x, y))).collect()
        })
    })
}
