//! The game itself: values in, values out. No file, clock, global random source or toolkit.

mod board;
mod deal;
mod game;
mod input;
mod layout;
mod record;

#[cfg(test)]
mod tests;

pub use board::{Board, BoardError, Cell, Size};
pub use deal::{Deal, Dice};
pub use game::{Game, Square, Status};
pub use input::{Button, Mouse, Pressed};
pub use layout::Layout;
pub use record::{Action, Entry, Record, Rules};
