//! The application without its window. Five parts decide, and the runner acts.

mod coach;
mod drills;
mod effect;
mod launch;
mod library;
mod marks;
mod message;
mod parts;
mod picture;
mod runner;
mod table;
mod tile;
mod turn;
mod viewer;

#[cfg(test)]
mod tests;

pub use coach::Advice;
pub use drills::{Attempt, Drills, Exercise};
pub use effect::{Cue, Exported, Fewest, Form, SaveReport, Win};
pub use launch::Launch;
pub use library::{Import, ImportState, Library};
pub use marks::{Mark, Marks, Step};
pub use message::{
    Destination, Input, Lens, Message, NoGuess, Rival, ToCoach, ToDrills, ToImport, ToLibrary,
    ToTable, ToViewer,
};
pub use parts::Parts;
pub use picture::Picture;
pub use runner::Runner;
pub use table::{Phase, Table, WHEEL_GAP};
pub use tile::{Face, Odds, Tile};
pub use viewer::{Next, Playback, Stop, Viewer};
