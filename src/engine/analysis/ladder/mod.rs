//! Playing a level of the ladder, and a player's progress on it. `generate::ladder` makes the levels.

mod climb;
mod level;
mod pencil;

pub use climb::{Climb, ClimbChange};
pub use level::{Claim, LevelPlay, LevelSave, SLIPS_FOR_TWO_STARS};
pub use pencil::{PENCILS, PencilMarks};
