//! The path: lessons, each followed by the levels of the ladder that use it, and how far a player
//! has come.

mod climb;
mod lesson;
mod level;
mod path;
pub mod teaching;

pub use climb::{Climb, ClimbChange};
pub use lesson::Lesson;
pub use level::{Claim, LevelPlay, LevelSave, SLIPS_FOR_TWO_STARS};
pub use path::{CHAPTERS, Chapter, LAST_LEVEL, Station};
