//! What the application asks a front end to do once: a sound, a message, a window.

use std::path::PathBuf;

use engine::analysis::{NewRecords, Plan, Standing, Summary};
use engine::formats::WriteError;
use engine::formats::position::PositionError;
use engine::rules::{Layout, Recipe};

use crate::audio::Sound;
use crate::store::{Failure, ImportError, Notice};

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Sound(Sound),
    NewGame,
    /// No no-guess board was found for this recipe.
    NoBoard(Recipe),
    Won(Win),
    /// A game that has had some time was replaced, and can be taken back.
    Replaced,
    /// The command line has put a new game in front of a long saved one, which can be taken back.
    PassedOver,
    /// A board is played again, with the cursor on a safe cell.
    SafeStart,
    /// A forced guess was made safe.
    Forgiven,
    /// A guess took its chance, as the position was too hard to count.
    Unruled,
    /// The board's code is to be copied.
    Code(Recipe),
    /// The link to this layout is to be copied.
    Link(Layout),
    /// The game in play has lost its score, as its board was seen somewhere else.
    BoardSeen,
    SolverPlays,
    /// The main window has a question, as what was asked for would cost a score or a daily try.
    Asked,
    Saved(SaveReport),
    /// The player asked to exit. If not all is saved, this comes again once it is.
    ReadyToExit {
        is_all_saved: bool,
    },
    Notice(Notice),
    /// Some imported games have names that the player has not been asked about.
    AskAboutNames,
    /// A replay is ready to be shown.
    Watch,
    /// A position is on the analysis board.
    Analyse,
    PositionRefused(PositionError),
    /// The position on the analysis board has no move left, or no layout fits it.
    NothingToPlay,
    /// A practice game has begun.
    Practice,
    ReplayMissing,
    ReplayRefused(PathBuf, ImportError),
    Exported(PathBuf, Exported),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub game: Summary,
    /// How many guesses were forgiven.
    pub forgiven: u32,
    /// It is a new best in the top scores, by a player who has never given their name.
    pub asks_for_a_name: bool,
    /// The game's place in the top scores, if it earns a score.
    pub standing: Option<Standing>,
    /// The player's figures on this board. Practice has none, nor has a win before the history is read.
    pub form: Option<Form>,
    pub records: NewRecords,
}

impl Win {
    pub fn sets_a_record(&self) -> bool {
        self.standing.is_some_and(|it| it.personal_best) || self.records != NewRecords::default()
    }
}

/// The fewest clicks that clear a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fewest {
    pub clicks: u32,
    /// Without a proof, `clicks` is only the best that was found.
    pub is_proven: bool,
}

impl From<&Plan> for Fewest {
    fn from(plan: &Plan) -> Self {
        Self { clicks: plan.moves.len() as u32, is_proven: plan.is_proven }
    }
}

/// A player's figures on the board that they have just won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    /// Their best time before this game.
    pub best_ms: Option<u32>,
    pub win_rate: f64,
    pub streak: u32,
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveReport {
    Saved,
    /// No game is under way.
    Nothing,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exported {
    /// So many games were written as CSV.
    Games(usize),
    Replay,
    /// A GIF is being made, and more will be told of it.
    Partly {
        percent: u8,
    },
    /// The file exists, and was not to be replaced.
    Refused,
    /// The file's extension is of no format that can hold this.
    Unsuitable(WriteError),
    Failed(Failure),
}
