//! What the application asks of its front end.

use std::path::PathBuf;

use crate::analysis::{Standing, Summary};
use crate::audio::Sound;
use crate::rules::{Grade, Recipe};
use crate::store::{ImportError, Notice};

/// Something for the front end to do once.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    NewGame,
    /// A no-guess board was dealt.
    Graded(Grade),
    /// None was found.
    NoBoard(Recipe),
    Won(Win),
    Saved(SaveReport),
    Notice(Notice),
    /// A replay is ready to be shown.
    Watch,
    ReplayMissing,
    ReplayRefused(PathBuf, ImportError),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub game: Summary,
    pub grade: Option<Grade>,
    /// Absent if the game earns no score.
    pub standing: Option<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveReport {
    Saved,
    /// No game is under way.
    Nothing,
    Failed,
}
