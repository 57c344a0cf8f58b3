//! Why a position was refused, and the limits.

/// A file that holds a picture may have this many bytes.
pub const MAX_BYTES: usize = 64 << 20;
/// This leaves room for the largest board with all its chances, as JSON.
pub const MAX_TEXT_BYTES: usize = 4 << 20;
/// An 8K screen has 33 million pixels.
pub const MAX_PIXELS: usize = 36_000_000;
/// A position may have this many cells a side.
pub const MAX_SIDE: usize = 255;

/// This is a size in cells, which unlike a board's may be beyond the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dimensions {
    pub width: usize,
    pub height: usize,
}

/// Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe("line"))]
pub enum PositionError {
    NotText,
    Empty,
    Symbol { line: usize, column: usize, symbol: char },
    TooWide { line: usize },
    TooTall { line: usize },
    Ragged { line: usize, cells: usize, width: usize },
    SizeDiffers { stated: Dimensions, found: Dimensions },
    TooManyBytes { mebibytes: usize },
    TooManyPixels { width: usize, height: usize },
    BadPicture,
    NoBoard,
}

impl PositionError {
    /// Words the error in English. `noun` is what a line of the input is called, such as "row".
    pub fn describe(&self, noun: &str) -> String {
        match self {
            Self::NotText => {
                "the text is neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8"
                    .into()
            }
            Self::Empty => "the position is empty".into(),
            Self::Symbol { line, column, symbol } => format!(
                "{noun} {line}, column {column}: {symbol:?} is no cell; \
                use 0 to 8, F for a flag, and . ? or # for a covered cell"
            ),
            Self::TooWide { line } => format!("{noun} {line} has more than {MAX_SIDE} cells"),
            Self::TooTall { line } => {
                format!("{noun} {line}: a position has at most {MAX_SIDE} rows")
            }
            Self::Ragged { line, cells, width } => {
                format!("{noun} {line} has {cells} cells, but the rows above have {width}")
            }
            Self::SizeDiffers { stated, found } => format!(
                "the first {noun} states {}x{} cells, but the rows have {}x{}",
                stated.width, stated.height, found.width, found.height
            ),
            Self::TooManyBytes { mebibytes } => {
                format!("the position is larger than {mebibytes} MiB")
            }
            Self::TooManyPixels { width, height } => format!(
                "the picture has {width}x{height} pixels, and at most {} million are read; \
                crop it to the board",
                MAX_PIXELS / 1_000_000
            ),
            Self::BadPicture => {
                "the picture is damaged, or is not a PNG, JPEG, BMP, GIF or WebP".into()
            }
            Self::NoBoard => "no Minesweeper board was found in the picture".into(),
        }
    }
}
