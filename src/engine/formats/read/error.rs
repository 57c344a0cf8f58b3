//! Why a file is refused, and the limits.

use std::fmt;

use crate::formats::position::PositionError;

/// Real files stay below 1 MiB and 100,000 events.
pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_EVENTS: usize = 2_000_000;
pub const MAX_DAYS: u32 = 30;
const MAX_SIDE: u8 = u8::MAX;
pub const MAX_CELL_PIXELS: u16 = 1024;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is not a replay or a board in a known format")]
    Foreign,
    #[error("the file is cut off")]
    CutOff,
    #[error("the file is inconsistent: {0}")]
    Inconsistent(Inconsistency),
    #[error("line {0} of the file is not a valid event")]
    BadLine(usize),
    #[error("the file is in {format} version {version}, which is not supported")]
    UnsupportedVersion { format: &'static str, version: u16 },
    #[error("the game was played in a mode whose rules are not supported: {0}")]
    UnsupportedMode(UnsupportedMode),
    #[error("the file is beyond the limit of {0}")]
    Beyond(Limit),
    #[error("the link is damaged: {0}")]
    BadLink(LinkFlaw),
    #[error("the hexadecimal board is damaged: {0}")]
    BadHex(HexFlaw),
    #[error("{}", grid_flaw(.0))]
    BadGrid(PositionError),
    #[error("this is a position, which does not show its mines; `surefoot solve` takes it")]
    IsPosition,
    #[error("{}", PositionError::OnlineGame)]
    OnlineGame,
    #[error("{}", PositionError::WebAddress)]
    WebAddress,
    #[error(
        "the file is a Minesweeper X video (MVR), whose encryption is private; \
        convert it to RAWVF with parser_mvr of the minesweeper-rawvf project"
    )]
    MinesweeperX,
}

/// A layout has other signs than a position.
fn grid_flaw(flaw: &PositionError) -> String {
    match flaw {
        PositionError::Symbol { line, column, symbol } => format!(
            "line {line}, column {column}: {symbol:?} is no cell; \
            use * for a mine, and . or its number for a safe cell"
        ),
        other => other.to_string(),
    }
}

// A derived `From` would make the flaw a source too, and a report would then tell it twice.
impl From<Inconsistency> for ReadError {
    fn from(flaw: Inconsistency) -> Self {
        Self::Inconsistent(flaw)
    }
}

/// A file is inconsistent if it contradicts itself or its format in one of these ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Inconsistency {
    #[error("the board has no cells")]
    NoCells,
    #[error("the cells have no size")]
    NoCellSize,
    #[error("the number of mines differs from the layout's")]
    MineCountDiffers,
    #[error("a mine lies outside the board")]
    MineOutside,
    #[error("a mine is listed twice")]
    MineTwice,
    #[error("there are more mines than cells")]
    TooManyMines,
    #[error("it is longer than its list of mines")]
    TrailingBytes,
    #[error("a flag lies outside the board")]
    FlagOutside,
    #[error("an event is of an unknown type")]
    UnknownEvent,
    #[error("it claims a win that its moves do not reach")]
    FalseWin,
    #[error("a section is too short for its content")]
    ShortSection,
    #[error("a game of the set is not in EVF")]
    MemberNotEvf,
    #[error("zeros stand in the place of a game")]
    MemberZeros,
    #[error("a size or the number of mines is missing or no number")]
    BadNumber,
    #[error("an option is neither on nor off")]
    BadOption,
    #[error("the number of lives is no number")]
    BadLives,
    #[error("a row of the grid does not match the width")]
    RowWidthDiffers,
    #[error("the grid has fewer rows than the height")]
    TooFewRows,
    #[error("the grid has more rows than the height")]
    TooManyRows,
    #[error("the grid has a sign other than * or X for a mine and 0 or . for a safe cell")]
    BadGridSign,
}

/// These modes have rules that a record cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnsupportedMode {
    #[error("recursive chords or flags")]
    Recursive,
    #[error("free play")]
    FreePlay,
    #[error("Marathon")]
    Marathon,
    #[error("several boards in one file")]
    SeveralBoards,
    #[error("mines that are dealt again after a blast")]
    DealtAgain,
    #[error("an unknown one")]
    Unknown,
}

/// A link to a board can be damaged in these ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkFlaw {
    #[error("it has no m= with the mines")]
    NoMines,
    #[error("it has no b= with the size")]
    NoSize,
    #[error("it holds more than one board")]
    SecondBoard,
    #[error("its mines have a character other than 0 to 9 and a to v")]
    BadCharacter,
    #[error("its size is not 1, 2, 3, or a width and a height from 1 to 255")]
    BadSize,
    #[error("it is too short for its size")]
    TooShort,
    #[error("it is too long for its size")]
    TooLong,
}

/// A board in hexadecimal can be damaged in these ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HexFlaw {
    #[error("a byte lacks one of its two digits")]
    HalfByte,
    #[error("a character is no digit")]
    StrayCharacter,
    #[error("it is shorter than its list of mines")]
    MinesCutOff,
    #[error("{0}")]
    Board(Inconsistency),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Bytes,
    Events,
    Time,
    Side,
    CellPixels,
}

impl Limit {
    /// Returns the most that is read, in MiB, events, days, cells or pixels.
    pub fn most(self) -> usize {
        match self {
            Self::Bytes => MAX_BYTES >> 20,
            Self::Events => MAX_EVENTS,
            Self::Time => MAX_DAYS as usize,
            Self::Side => MAX_SIDE.into(),
            Self::CellPixels => MAX_CELL_PIXELS.into(),
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = match self {
            Self::Bytes => "MiB",
            Self::Events => "events",
            Self::Time => "days of play",
            Self::Side => "cells a side",
            Self::CellPixels => "pixels a cell",
        };
        write!(f, "{} {unit}", self.most())
    }
}
