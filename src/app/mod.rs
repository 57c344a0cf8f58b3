//! The application without its window. Seven parts decide, and the runner acts.

mod coach;
mod drills;
mod editor;
mod effect;
mod launch;
mod ledger;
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
pub use drills::{Attempt, Drills, Exercise, News};
pub use editor::Editor;
pub use effect::{Cue, Exported, Fewest, Form, SaveReport, Win};
pub use launch::Launch;
pub use ledger::Ledger;
pub use library::{Import, ImportState, Library};
pub use marks::{Mark, Marks, Walk};
pub use message::{
    Destination, Drill, Input, Lens, Message, NoGuess, PositionSource, Rival, ToCoach, ToDrills,
    ToEditor, ToImport, ToLedger, ToLibrary, ToTable, ToViewer,
};
pub use parts::Parts;
pub use picture::Picture;
pub use runner::Runner;
pub use table::{Phase, Table, WHEEL_GAP};
pub use tile::{Face, Odds, Tile};
pub use viewer::{Next, Playback, Stop, Viewer};
