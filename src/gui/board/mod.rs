//! A board in any window: the part of it in view, its tiles, and the room that it takes.

mod grid;
mod patches;
mod sprites;
mod stage;
mod viewport;

pub use grid::Grid;
pub use sprites::{Sprite, Sprites};
pub use stage::{Room, Stage};
pub use viewport::{Viewport, middle_of};
