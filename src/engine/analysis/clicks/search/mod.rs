//! The exact search for the best choice of chords, by dynamic programming across the board.
//!
//! `problem` lists the numbers that may be chorded, `reduce` drops those that never help, and
//! `order` lines up the rest. They are then decided one at a time. Only what lies on the `boundary`
//! between the decided and the undecided affects the later cost, so each `layer` keeps just the
//! states that no other beats whatever follows (`dominance`).

mod boundary;
mod dominance;
mod layer;
mod order;
pub mod problem;
mod reduce;
mod rivals;
pub mod stencil;
mod ties;

use boundary::Boundary;
use dominance::prune;
use layer::{Layer, Trail};
use order::order;
use problem::Problem;
use reduce::reduce;

/// Returns `None` if the problem is too wide, or `work` runs out first.
pub fn best_chords(mut problem: Problem, work: &mut u64) -> Option<Vec<usize>> {
    reduce(&mut problem);
    let mut boundary = Boundary::new(&problem);
    let (mut layer, mut spare, mut trail) = (Layer::first(), Layer::default(), Trail::new());
    for candidate in order(&problem)? {
        let transition = boundary.advance(&candidate)?;
        spare.follow(&layer, candidate.at, &transition, &mut trail);
        std::mem::swap(&mut layer, &mut spare);
        prune(&mut layer, &boundary.adjacency(), work)?;
    }
    layer.states.iter().min_by_key(|state| state.cost).map(|best| trail.chords(best))
}
