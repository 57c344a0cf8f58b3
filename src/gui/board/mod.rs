//! A board in any window: the part of it in view, its tiles, and the room that it takes.

mod motion;
mod patches;
mod pencil;
mod sprites;
mod stage;
mod tiles;
mod viewport;

pub use pencil::Pencil;
pub use sprites::{Sprite, Sprites};
pub use stage::{Room, Stage};
pub use tiles::BoardTiles;
pub use viewport::{Viewport, middle_of};
