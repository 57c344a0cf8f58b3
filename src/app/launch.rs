use std::path::PathBuf;

use engine::rules::{Board, Guesses, Recipe};

use super::NoGuess;
use crate::store::{Name, Zoom};

/// What the command line asked of the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub board: Option<Board>,
    pub seed: Option<u64>,
    pub code: Option<Recipe>,
    pub no_guess: NoGuess,
    pub guesses: Option<Guesses>,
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
            || self.no_guess.is_some()
            || self.guesses.is_some()
    }
}
