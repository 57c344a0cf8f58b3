//! The path: lessons, each followed by the levels of the ladder that use it, and how far a player
//! has come.

mod path;
pub mod teaching;

pub use path::{CHAPTERS, Chapter, LAST_LEVEL, Station};
