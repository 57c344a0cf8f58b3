//! The game itself: values in, values out. No file, clock, global random source or toolkit.

mod board;
mod clicks;
mod deal;
mod filter;
mod game;
mod input;
mod layout;
mod recipe;
mod record;
mod sketch;
mod state;
mod track;
mod view;

#[cfg(test)]
mod tests;

pub use board::{Board, BoardError, Cell, Size, narrow};
pub use clicks::Clicks;
pub use deal::{Deal, Dice};
pub use filter::{BbbvRange, BoardFilter, Efficiency, FilterError};
pub use game::Game;
pub use input::{Button, ButtonChange, Mouse, Pressed};
pub use layout::Layout;
pub use recipe::{CodeError, Grade, Recipe};
pub use record::{Action, Day, Entry, Guesses, Origin, Record, Rules};
pub use sketch::{Crop, Shown, Sketch};
pub use state::{Credit, Square, Status};
pub use track::{Place, Sample, Track};
pub use view::View;
