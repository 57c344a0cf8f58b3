//! A position or a layout as people paste it, or as a program saves it.
//!
//! `line` splits each line into words, `page` finds the rows among the prose, `labels` removes
//! their labels, and `meaning` says what the signs of the `grid` stand for.

mod address;
mod board_file;
mod grid;
mod labels;
mod layout;
mod line;
mod meaning;
mod page;
mod stated;

use super::error::{MAX_TEXT_BYTES, PositionError};
use crate::rules::{Layout, Sketch};
pub use address::refusal_of_address;
use board_file::BoardFile;
use grid::Grid;
pub use layout::{Part, WrittenLayout, read_layout, split_layouts};

/// `puzzles --json` prints a position in this form.
#[derive(serde::Deserialize)]
struct PuzzleJson {
    rows: Option<Vec<String>>,
    mines: Option<usize>,
    layout: Option<Layout>,
}

/// Reads the one grid in a text, and the number of mines if the text states it.
pub fn read_text(text: &str) -> Result<Sketch, PositionError> {
    read_text_with_mines(text, None)
}

/// `mines` overrides the text's own number, and helps to tell what a sign means.
pub fn read_text_with_mines(text: &str, mines: Option<usize>) -> Result<Sketch, PositionError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(PositionError::TooManyBytes { mebibytes: MAX_TEXT_BYTES >> 20 });
    }
    let text = text.trim_start_matches('\u{FEFF}');
    let first = split_layouts(text)[0];
    let sketch = match line::json_object(first.text).transpose()? {
        Some(PuzzleJson { rows: Some(rows), mines, .. }) => {
            let sketch = Sketch { mines, ..read_rows(rows.iter().map(String::as_str))? };
            if first.text.len() < text.trim_end().len() {
                return Err(PositionError::SecondGrid {
                    line: line::lines(first.text).count() + 1,
                });
            }
            sketch
        }
        Some(PuzzleJson { layout: Some(_), .. }) => return Err(PositionError::IsLayout),
        _ => match BoardFile::find(text) {
            Some(file) => file.position()?,
            None if read_layout(first).is_ok() => return Err(PositionError::IsLayout),
            None => {
                let page = page::read(text).map_err(|it| refusal_of_address(text).unwrap_or(it))?;
                meaning::position(&page, mines)?
            }
        },
    };
    Ok(Sketch { mines: mines.or(sketch.mines), ..sketch })
}

/// Reads rows as a program sends them: nothing but cells, and a dot is always a covered one. An
/// error's `line` counts the rows.
pub fn read_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Sketch, PositionError> {
    let grid = Grid::of_bare_rows((1..).zip(rows))?;
    if grid.has(|symbol| symbol == '*') && !grid.has(|symbol| !"*.".contains(symbol)) {
        return Err(PositionError::IsLayout);
    }
    grid.sketch(line::typed)
}

/// Tells whether a text that starts with this line states its size.
pub fn states_its_size(first_line: &str) -> bool {
    stated::heading(first_line).is_some() || board_file::is_signature(first_line)
}
