//! Why a file is refused, and the limits.

use std::fmt;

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
    Inconsistent(&'static str),
    #[error("line {0} of the file is not a valid event")]
    BadLine(usize),
    #[error("the file is in {format} version {version}, which is not supported")]
    UnsupportedVersion { format: &'static str, version: u16 },
    /// Never holds text from the file.
    #[error("the game was played in a mode whose rules are not supported: {0}")]
    UnsupportedMode(&'static str),
    #[error("the file is beyond the limit of {0}")]
    Beyond(Limit),
    #[error("the link is damaged: {0}")]
    BadLink(&'static str),
    #[error("the hexadecimal board is damaged: {0}")]
    BadHex(&'static str),
    #[error(
        "the file is a Minesweeper X video (MVR), whose encryption is private; \
        convert it to RAWVF with parser_mvr of the minesweeper-rawvf project"
    )]
    MinesweeperX,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Bytes,
    Events,
    Time,
    Side,
    CellPixels,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bytes => write!(f, "{} MiB", MAX_BYTES >> 20),
            Self::Events => write!(f, "{MAX_EVENTS} events"),
            Self::Time => write!(f, "{MAX_DAYS} days of play"),
            Self::Side => write!(f, "{MAX_SIDE} cells a side"),
            Self::CellPixels => write!(f, "{MAX_CELL_PIXELS} pixels a cell"),
        }
    }
}
