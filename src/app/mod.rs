//! The application without its window. Parts decide, `parts/` orders what follows from that, and
//! the runner acts.

mod coach;
mod cue;
mod dailies;
mod digests;
mod drills;
mod editor;
mod export;
mod launch;
mod library;
mod marks;
mod parts;
mod path;
mod picture;
mod runner;
mod scoreboard;
mod table;
mod tile;
mod transfers;
mod turn;
mod viewer;

#[cfg(test)]
mod tests;

pub use crate::art::{Face, Odds, Tile};
pub use coach::{Advice, Start, ToCoach};
pub use cue::{Cue, Exported, Fewest, Form, SaveReport, Win};
pub use dailies::{Dailies, DailyState, DailyWin, ToDailies};
pub use digests::{Digests, ToDigests};
pub use drills::{Attempt, Drill, Drills, Exercise, Provenance, Rush, Slip, ToDrills, ToExercise};
pub use editor::{Editor, PositionSource, ToEditor};
pub use export::{Destination, ToExports};
pub use launch::{Launch, NoGuess, Refusal};
pub use library::{Library, ToLibrary};
pub use marks::{Mark, Marks, ProofCursor};
pub use parts::{Command, Parts};
pub use path::{Choosing, ChordSlip, Chording, LessonPicture, LessonTask};
pub use path::{LessonRun, LevelRun, Page, Path, ToLesson, ToLevel, ToPath};
pub use path::{LevelHint, Target};
pub use picture::{Course, Ending, Picture};
pub use runner::Runner;
pub use scoreboard::{LastGame, Scoreboard};
pub use table::{Input, Phase, Picking, Practice, Table, ToTable, WHEEL_GAP};
pub use transfers::{BackupState, BackupTask, Import, ImportState, ToTransfers, Transfers};
pub use viewer::{Lens, Next, Playback, Stop, ToViewer, Viewer};
