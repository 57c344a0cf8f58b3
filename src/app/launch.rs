//! What the command line asks of the window.

use std::path::PathBuf;

use engine::rules::{Board, Grade, Guesses, Recipe};

use crate::store::{ImportError, Name, PlayStyle, Settings, Zoom};

/// Whether no-guess boards are asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NoGuess {
    #[default]
    Off,
    AnyGrade,
    Graded(Grade),
}

impl NoGuess {
    pub fn new(is_on: bool, grade: Option<Grade>) -> Self {
        if is_on { grade.map_or(Self::AnyGrade, Self::Graded) } else { Self::Off }
    }

    pub fn of(settings: &Settings) -> Self {
        Self::new(settings.no_guess, settings.grade)
    }

    pub fn apply(self, settings: &mut Settings) {
        settings.no_guess = self.is_on();
        settings.grade = self.grade();
    }

    pub fn is_on(self) -> bool {
        self != Self::Off
    }

    pub fn grade(self) -> Option<Grade> {
        if let Self::Graded(grade) = self { Some(grade) } else { None }
    }
}

/// What the command line asked of the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub board: Option<Board>,
    pub seed: Option<u64>,
    pub code: Option<Recipe>,
    pub no_guess: NoGuess,
    pub guesses: Option<Guesses>,
    pub style: Option<PlayStyle>,
    pub zoom: Option<Zoom>,
    pub player: Option<Name>,
    /// A file to watch.
    pub replay: Option<PathBuf>,
    pub data_dir: PathBuf,
}

impl Launch {
    pub fn asked_board(&self) -> Option<Board> {
        self.code.map(|code| code.board).or(self.board)
    }

    pub fn wants_new_game(&self) -> bool {
        self.asked_board().is_some()
            || self.seed.is_some()
            || self.no_guess.is_on()
            || self.guesses.is_some()
            || self.style.is_some()
    }
}

/// Why the window was not opened as the command line asked.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    File { path: PathBuf, error: ImportError },
    DataFolderIsAFile(PathBuf),
    NoDataFolder,
}
