//! The fewest clicks that clear a known layout.
//!
//! Once the numbers to chord are chosen, the clicks follow. The exact search makes that choice if
//! it can within its budget, and otherwise ZiNi's choice is improved tile by tile.
//!
//! The thorough search works harder at its order, and compares only states that are alike. The
//! quick one takes over if that fails. It is as exact, and is the only one that filters use.

use super::search::Method;
use super::search::problem::Problem;
use super::terrain::Terrain;
use super::{route, search, tiles};
use crate::rules::{Action, Layout};

/// Work is counted, not timed, so that every machine gives the same plan. It bounds the memory too.
const THOROUGH_WORK: u64 = 50_000_000;
const QUICK_WORK: u64 = 20_000_000;
/// A larger board gets only the quick search, so that no attempt at a proof holds up its plan.
const THOROUGH_CELLS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Each move is one click, and the last one wins.
    pub moves: Vec<Action>,
    /// Whether no plan is shorter. If not, this is the best that was found, and no worse than ZiNi.
    pub is_proven: bool,
}

impl Plan {
    /// The plan is never longer than the one by which a filter judged the board.
    pub fn fewest(layout: &Layout) -> Self {
        let terrain = Terrain::new(layout);
        let is_small = layout.board().size().area() <= THOROUGH_CELLS;
        let proven = is_small.then(|| Self::proven(&terrain, Method::Thorough, THOROUGH_WORK));
        proven.flatten().unwrap_or_else(|| Self::quick(&terrain))
    }

    /// Gives up on a proof sooner. Filters judge boards by this plan, so a change in its length
    /// would change the board that a seed gives.
    pub(super) fn quick(terrain: &Terrain) -> Self {
        Self::proven(terrain, Method::Quick, QUICK_WORK).unwrap_or_else(|| Self {
            moves: route::moves(terrain, &tiles::good_chords(terrain)),
            is_proven: false,
        })
    }

    fn proven(terrain: &Terrain, method: Method, mut work: u64) -> Option<Self> {
        let mut is_chosen = vec![false; terrain.kinds.len()];
        let whole = Problem::new(terrain, terrain.places(), &is_chosen);
        for at in search::best_chords(whole, method, &mut work)? {
            is_chosen[at] = true;
        }
        Some(Self { moves: route::moves(terrain, &is_chosen), is_proven: true })
    }
}
