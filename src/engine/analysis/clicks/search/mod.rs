//! The exact search for the best choice of chords, by dynamic programming across the board.
//!
//! `problem` lists the numbers that may be chorded, `reduce` drops those that never help, and
//! `order` lines up the rest. They are then decided one at a time. Only what lies on the `boundary`
//! between the decided and the undecided affects the later cost, so each `layer` keeps just the
//! states that no other beats whatever follows (`dominance`), which the `sieve` finds.

mod boundary;
mod dominance;
mod layer;
mod order;
pub mod problem;
mod reduce;
mod rivals;
mod sieve;
pub mod stencil;

use boundary::Boundary;
use layer::{Layer, Trail};
use order::order;
use problem::Problem;
use reduce::reduce;
use sieve::Sieve;

/// Both methods are exact. They differ in how wide a problem they can finish.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Takes a plain order, and compares every state with all that are cheaper. Its choices and its
    /// work decide which board a seed and a filter give, so they must not change.
    Quick,
    /// Spends more on the order the wider the problem is, and compares only states that are alike.
    Thorough,
}

/// Returns `None` if the problem is too wide, or `work` runs out first.
pub fn best_chords(mut problem: Problem, method: Method, work: &mut u64) -> Option<Vec<usize>> {
    reduce(&mut problem);
    let mut boundary = Boundary::new(&problem);
    let (mut layer, mut spare, mut trail) = (Layer::first(), Layer::default(), Trail::new());
    let mut sieve = Sieve::default();
    for candidate in order(&problem, method, work)? {
        let transition = boundary.advance(&candidate)?;
        spare.follow(&layer, candidate.at, &transition, &mut trail);
        std::mem::swap(&mut layer, &mut spare);
        match method {
            Method::Quick => sieve.prune_whole(&mut layer, &boundary, work)?,
            Method::Thorough => {
                sieve.prune_in_batches(&mut layer, &boundary, candidate.at, work)?
            }
        }
    }
    layer.states.iter().min_by_key(|state| state.cost).map(|best| trail.chords(best))
}
