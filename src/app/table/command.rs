//! What a player can ask of the table.

use engine::analysis::Ghost;
use engine::rules::{Board, Button, Cell, Day, Place, Recipe, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The pointer is over this cell, or over none.
    Point(Option<Cell>),
    Press {
        button: Button,
        shift: bool,
    },
    Release(Button),
    Wheel,
    /// The window lost the mouse: forget what is held.
    LetGo,
    /// Move the keyboard cursor, as far as the board goes.
    Step(i32, i32),
    /// Open a cell, or chord if it is a number. These three act under the cursor or the pointer,
    /// whichever is in use.
    OpenKey,
    MarkKey,
    ChordKey,
}

impl Input {
    /// A click or a key, as opposed to a movement or an end of one.
    pub fn is_deliberate(self) -> bool {
        !matches!(self, Self::Point(_) | Self::Release(_) | Self::Wheel | Self::LetGo)
    }
}

pub enum ToTable {
    Input(Input),
    /// Where the pointer is, to the pixel.
    PointExactly(Place),
    /// A letter, which may be part of `xyzzy`.
    Typed(char),
    Shift,
    /// Starts a game on this board, or else on the one that was just played.
    NewGame(Option<Board>),
    /// Starts the same layout again, with the cursor on the cell that began it.
    Retry,
    Practise(Practice),
    PlayCode(Recipe),
    PlayDaily {
        day: Day,
        board: Board,
        is_first_try: bool,
    },
    /// Answers the question whether to give up a daily try for another game.
    Answer {
        gives_up: bool,
    },
    /// Goes back to the game that this one replaced.
    TakeBack,
    /// Puts the game that this one replaced into the history.
    GiveUpReplaced,
    /// Deals an ordinary board in place of the no-guess one that was not found.
    DealOrdinary(Recipe),
    TogglePause,
    Pause,
    /// Whether the board is on the screen. A resumed game's clock waits for the first word of it.
    InSight(bool),
    /// Whether the main window has the keyboard.
    HasFocus(bool),
    SaveAndReport,
}

impl ToTable {
    /// Whether it puts another game on the table.
    pub(super) fn replaces_the_game(&self) -> bool {
        matches!(
            self,
            Self::NewGame(_)
                | Self::Retry
                | Self::Practise(_)
                | Self::PlayCode(_)
                | Self::PlayDaily { .. }
                | Self::TakeBack
        )
    }

    /// Whether it is an input that can open a cell.
    pub(in crate::app) fn may_move(&self) -> bool {
        matches!(self, Self::Input(input) if !matches!(input, Input::Point(_) | Input::LetGo))
    }
}

/// A game on a board that is known already.
pub enum Practice {
    /// The board of this game, from its start.
    Again(Record),
    /// The board of this game, against its player.
    Race(Box<Ghost>),
    /// The position that this record leads to, with so much on the clock.
    From { record: Record, time_ms: u32 },
}
