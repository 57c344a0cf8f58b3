//! How few clicks clear a known layout, and which of a player's clicks gained nothing.
//! `docs/logic.md` gives the method.

mod clearing;
mod dominance;
mod frontier;
mod greedy;
mod grid;
mod layer;
mod order;
mod patch;
mod plan;
mod problem;
mod reduce;
mod rivals;
mod route;
mod sweep;
mod ties;
mod tiles;
mod waste;

#[cfg(test)]
mod tests;

pub use plan::Plan;
pub use waste::{Waste, WasteKind, wasted_clicks};

use crate::rules::Layout;
use greedy::Style;
use grid::Grid;

/// The clicks of a player who knows the mines and always makes the chord that saves the most.
pub fn zini(layout: &Layout) -> u32 {
    greedy::moves(&Grid::new(layout), Style::Knowing).len() as u32
}

/// Like [`zini`], for one who clicks the openings first and chords only numbers that are open.
pub fn human_zini(layout: &Layout) -> u32 {
    greedy::moves(&Grid::new(layout), Style::Human).len() as u32
}
