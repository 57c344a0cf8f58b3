//! A position as people type it, or as JSMinesweeper and its Java forebears save it.

use super::error::{Dimensions, MAX_SIDE, MAX_TEXT_BYTES, PositionError};
use crate::rules::{Shown, Size, Sketch, narrow};

/// `puzzles --json` prints a position in this form.
#[derive(serde::Deserialize)]
struct PuzzleJson {
    rows: Vec<String>,
    mines: Option<usize>,
}

/// Reads rows of cells, under a line such as `30x16/99` or `30x16x99` or without one.
pub fn read_text(text: &str) -> Result<Sketch, PositionError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(PositionError::TooManyBytes { mebibytes: MAX_TEXT_BYTES >> 20 });
    }
    if let Ok(PuzzleJson { rows, mines }) = serde_json::from_str(text) {
        return Ok(Sketch { mines, ..read_rows(rows.iter().map(String::as_str))? });
    }
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']));
    let mut lines = lines.skip_while(|(_, line)| line.chars().all(is_blank)).peekable();
    let Some(Heading { stated, mines }) = lines.peek().and_then(|(_, line)| heading(line)) else {
        return grid(lines, typed);
    };
    // The Java programs sign their files, and may add the game's key.
    let rows = lines.skip(1).take_while(|(_, line)| !line.starts_with("Game created by"));
    let sketch = grid(rows, |symbol| typed(symbol).or_else(|| saved(symbol)))?;
    let found = Dimensions { width: sketch.size.width.into(), height: sketch.size.height.into() };
    if found != stated {
        return Err(PositionError::SizeDiffers { stated, found });
    }
    Ok(Sketch { mines: Some(mines), ..sketch })
}

/// Reads typed rows with no heading. An error's `line` counts them.
pub fn read_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Sketch, PositionError> {
    grid((1..).zip(rows), typed)
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{FEFF}' | '\u{200B}')
}

pub struct Heading {
    stated: Dimensions,
    mines: usize,
}

pub fn heading(line: &str) -> Option<Heading> {
    let line = narrow(line).replace(['X', '×'], "x");
    let (width, rest) = line.split_once('x')?;
    let (height, mines) = rest.split_once(['x', '/'])?;
    let number = |part: &str| part.trim_matches(is_blank).parse().ok();
    let stated = Dimensions { width: number(width)?, height: number(height)? };
    Some(Heading { stated, mines: number(mines)? })
}

fn typed(symbol: char) -> Option<Shown> {
    match symbol {
        '0'..='8' => Some(Shown::Open(symbol as u8 - b'0')),
        '.' | '?' | '#' => Some(Shown::Covered),
        'F' | 'f' => Some(Shown::Flag),
        _ => None,
    }
}

/// Reads a letter of a `.mine` file. `m` and `I` are mines that the player cannot see.
fn saved(symbol: char) -> Option<Shown> {
    match symbol {
        'H' | 'h' | 'm' | 'I' => Some(Shown::Covered),
        'M' | 'O' => Some(Shown::Flag),
        _ => None,
    }
}

/// Blank lines are passed over.
fn grid<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    meaning: impl Fn(char) -> Option<Shown>,
) -> Result<Sketch, PositionError> {
    let (mut all, mut width, mut height) = (Vec::new(), 0, 0);
    for (line, text) in lines {
        let before = all.len();
        for (column, symbol) in (1..).zip(narrow(text).chars()) {
            match (meaning(symbol), symbol) {
                (Some(shown), _) => all.push(shown),
                // Word processors join three dots.
                (_, '…') => all.extend([Shown::Covered; 3]),
                _ if is_blank(symbol) => {}
                (_, '\0' | char::REPLACEMENT_CHARACTER) => return Err(PositionError::NotText),
                _ => return Err(PositionError::Symbol { line, column, symbol }),
            }
            if all.len() - before > MAX_SIDE {
                return Err(PositionError::TooWide { line });
            }
        }
        match all.len() - before {
            0 => {}
            cells if height > 0 && cells != width => {
                return Err(PositionError::Ragged { line, cells, width });
            }
            _ if height == MAX_SIDE => return Err(PositionError::TooTall { line }),
            cells => (width, height) = (cells, height + 1),
        }
    }
    if height == 0 {
        return Err(PositionError::Empty);
    }
    let size = Size { width: width as u8, height: height as u8 };
    Ok(Sketch { size, cells: all, mines: None, doubtful: Vec::new() })
}
