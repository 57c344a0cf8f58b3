//! The best choice of chords, by dynamic programming across the board.

use super::dominance::prune;
use super::frontier::Frontier;
use super::layer::{Layer, Trail};
use super::order::order;
use super::problem::Problem;
use super::reduce::reduce;

/// Absent if the problem is too wide, or `work` runs out first.
pub fn best_chords(mut problem: Problem, work: &mut u64) -> Option<Vec<usize>> {
    reduce(&mut problem);
    let mut frontier = Frontier::new(&problem);
    let (mut layer, mut spare, mut trail) = (Layer::first(), Layer::default(), Trail::new());
    for candidate in order(&problem)? {
        let step = frontier.advance(&candidate)?;
        spare.follow(&layer, candidate.at, &step, &mut trail);
        std::mem::swap(&mut layer, &mut spare);
        prune(&mut layer, &frontier.outlook(), work)?;
    }
    layer.states.iter().min_by_key(|state| state.cost).map(|best| trail.chords(best))
}
