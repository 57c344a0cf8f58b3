//! A board in any window: its tiles, their pictures, and the room that it takes.

mod grid;
mod patches;
mod sprites;
mod stage;

pub use grid::Grid;
pub use sprites::{Sprite, Sprites};
pub use stage::Stage;
