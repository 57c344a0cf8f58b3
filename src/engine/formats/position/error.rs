//! Why a position was refused, and the limits.

/// Of a file that holds a picture.
pub const MAX_BYTES: usize = 64 << 20;
/// Room for the largest board with all its chances, as JSON.
pub const MAX_TEXT_BYTES: usize = 4 << 20;
/// An 8K screen has 33 million.
pub const MAX_PIXELS: usize = 36_000_000;
/// In cells.
pub const MAX_SIDE: usize = 255;

/// Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("the text is neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8")]
    NotText,
    #[error("the position is empty")]
    Empty,
    #[error(
        "line {line}, column {column}: {symbol:?} is no cell; use 0 to 8, F for a flag, and . ? or # for a covered cell"
    )]
    Symbol { line: usize, column: usize, symbol: char },
    #[error("line {line} has more than {MAX_SIDE} cells")]
    TooWide { line: usize },
    #[error("line {line}: a position has at most {MAX_SIDE} rows")]
    TooTall { line: usize },
    #[error("line {line} has {cells} cells, but the rows above have {width}")]
    Ragged { line: usize, cells: usize, width: usize },
    /// Both are a width and a height.
    #[error("the first line states {}x{} cells, but the rows have {}x{}", stated.0, stated.1, found.0, found.1)]
    SizeDiffers { stated: (usize, usize), found: (usize, usize) },
    #[error("the position is larger than {mebibytes} MiB")]
    TooManyBytes { mebibytes: usize },
    #[error(
        "the picture has {width}x{height} pixels, and at most {} million are read; crop it to the board",
        MAX_PIXELS / 1_000_000
    )]
    TooManyPixels { width: usize, height: usize },
    #[error("the picture is damaged, or is not a PNG, JPEG, BMP, GIF or WebP")]
    BadPicture,
    #[error("no Minesweeper board was found in the picture")]
    NoBoard,
}
