//! The fewest clicks that clear a known layout.
//!
//! Once the numbers to chord are chosen, the clicks follow. The exact search makes that choice if
//! it can within its budget, and otherwise ZiNi's choice is improved tile by tile.

use super::search::problem::Problem;
use super::terrain::Terrain;
use super::{route, search, tiles};
use crate::rules::{Action, Layout};

/// Work is counted, not timed, so that every machine gives the same plan. It bounds the memory too.
const PROOF_WORK: u64 = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Each move is one click, and the last one wins.
    pub moves: Vec<Action>,
    /// Whether no plan is shorter. If not, this is the best that was found, and no worse than ZiNi.
    pub is_proven: bool,
}

impl Plan {
    pub fn fewest(layout: &Layout) -> Self {
        let terrain = Terrain::new(layout);
        let mut is_chosen = vec![false; terrain.kinds.len()];
        let whole = Problem::new(&terrain, terrain.places(), &is_chosen);
        let best = search::best_chords(whole, &mut { PROOF_WORK });
        let is_proven = best.is_some();
        match best {
            Some(chords) => {
                for at in chords {
                    is_chosen[at] = true;
                }
            }
            None => is_chosen = tiles::good_chords(&terrain),
        }
        Self { moves: route::moves(&terrain, &is_chosen), is_proven }
    }
}
