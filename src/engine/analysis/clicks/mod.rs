//! How few clicks clear a known layout, and which of a player's clicks gained nothing.
//! `docs/logic.md` defines the terms.
//!
//! `greedy` gives ZiNi, a quick estimate. `plan` gives the true minimum: `search` chooses which
//! numbers to chord, `tiles` stands in for it on boards that are too large, and `route` turns the
//! choice into moves. `waste` judges a game that was played, `map` counts its clicks by cell and
//! kind, and `pick` deals until a board passes a filter.

mod clearing;
mod greedy;
mod map;
mod pick;
mod plan;
mod route;
mod search;
mod terrain;
mod tiles;
mod waste;

#[cfg(test)]
mod tests;

pub use map::{ClickMap, Spot};
pub use pick::{Picked, Unmet, common_bbbv, pick};
pub use plan::Plan;
pub use waste::{Click, ClickKind, Waste, WasteKind, judged_clicks, wasted_clicks};

use crate::rules::Layout;
use greedy::Variant;
use terrain::Terrain;

/// Returns the clicks of a player who knows the mines and always makes the chord that saves the
/// most.
pub fn zini(layout: &Layout) -> u32 {
    greedy::moves(&Terrain::new(layout), Variant::Knowing).len() as u32
}

/// Counts like [`zini`], for one who clicks the openings first and chords only numbers that are
/// open.
pub fn human_zini(layout: &Layout) -> u32 {
    greedy::moves(&Terrain::new(layout), Variant::Human).len() as u32
}
