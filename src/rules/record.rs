//! The record of a game: its rules, its layout and its timed actions. Everything else about a
//! game follows from playing these again.

use super::{Board, Cell, Deal, Layout};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub deal: Deal,
    /// Whether question marks are on at the outset.
    pub marks: bool,
    /// Flagging exactly the mines wins, and an opening lifts the wrong flags in its way.
    pub win_by_flags: bool,
}

/// Something the player did. A click without a cell fell outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Option<Cell>),
    /// Steps through flag, question mark and blank.
    Mark(Option<Cell>),
    Chord(Cell),
    /// A chord made with the left button alone, which the classic game does not have.
    AidedChord(Cell),
    /// Switches question marks on or off.
    Marks(bool),
    Pause,
    /// The `xyzzy` pixel was on.
    Peek,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game clock, which is 0 until a cell opens and stands still during a pause.
    pub ms: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub board: Board,
    pub rules: Rules,
    /// Absent until the first click has been dealt for.
    pub layout: Option<Layout>,
    pub entries: Vec<Entry>,
}
