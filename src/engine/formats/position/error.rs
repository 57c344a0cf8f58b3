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
    MinesDiffer { stated: usize, found: usize },
    WrongNumber { line: usize, column: usize },
    EmptyField { line: usize, column: usize },
    LongField { line: usize, column: usize },
    ZeroOrCovered { line: usize, sign: char, other: char },
    LabelsOrCells { line: usize },
    RuleOrCells { line: usize },
    SecondGrid { line: usize },
    BadJson { line: usize },
    IsLayout,
    OnlineGame,
    WebAddress,
    TooManyBytes { mebibytes: usize },
    TooManyPixels { width: usize, height: usize },
    BadPicture,
    NoBoard,
}

impl PositionError {
    /// Returns the error as it is in a text that has so many more lines above.
    pub(crate) fn moved_down(mut self, lines: usize) -> Self {
        if let Self::Symbol { line, .. }
        | Self::TooWide { line }
        | Self::TooTall { line }
        | Self::Ragged { line, .. }
        | Self::WrongNumber { line, .. }
        | Self::EmptyField { line, .. }
        | Self::LongField { line, .. }
        | Self::ZeroOrCovered { line, .. }
        | Self::LabelsOrCells { line }
        | Self::RuleOrCells { line }
        | Self::BadJson { line }
        | Self::SecondGrid { line } = &mut self
        {
            *line += lines;
        }
        self
    }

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
                "the text states {}x{} cells, but the rows have {}x{}",
                stated.width, stated.height, found.width, found.height
            ),
            Self::MinesDiffer { stated, found } => {
                format!("the text states {stated} mines, but the rows have {found}")
            }
            Self::WrongNumber { line, column } => {
                format!(
                    "{noun} {line}, column {column}: the number differs from the mines around it"
                )
            }
            Self::EmptyField { line, column } => format!(
                "{noun} {line}, column {column}: a field is empty; \
                write 0 for a zero, and ? for a covered cell"
            ),
            Self::LongField { line, column } => format!(
                "{noun} {line}, column {column}: the field is not one cell; \
                in a list of numbers, 10 is a covered cell and 11 a flag"
            ),
            Self::ZeroOrCovered { line, sign, other } => format!(
                "{noun} {line}: {sign:?} may be a zero, or a covered cell as {other:?} is; \
                write 0 for a zero, and one sign for every covered cell"
            ),
            Self::LabelsOrCells { line } => format!(
                "{noun} {line}: the numbers or letters along the edge may be labels or cells; \
                remove labels, and write ? for a lettered cell"
            ),
            Self::RuleOrCells { line } => format!(
                "{noun} {line}: the dashes may be a rule or cells; \
                remove them, or write the cells as the other rows do"
            ),
            Self::SecondGrid { line } => {
                format!("{noun} {line} begins a second grid; give one at a time")
            }
            Self::BadJson { line } => {
                format!("{noun} {line}: the JSON is damaged, or a field has the wrong type")
            }
            Self::IsLayout => "this is a board with all its mines, not a position; \
                `surefoot analyze` measures it, and `surefoot FILE` opens it"
                .into(),
            Self::OnlineGame => {
                "a link to minesweeper.online does not hold its game, and Surefoot \
                fetches nothing; take a screenshot of the position for `surefoot solve`, or give \
                `surefoot analyze` the board as a link with b= and m= in it, or as an MBF file"
                    .into()
            }
            Self::WebAddress => "this is a web address, and Surefoot fetches nothing; \
                download the file, or take a screenshot of the position for `surefoot solve`"
                .into(),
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
