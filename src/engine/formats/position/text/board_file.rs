//! Metasweeper's `.board`, which holds a layout, a position, or both.

use super::grid::Grid;
use super::line;
use crate::formats::position::error::{Dimensions, PositionError};
use crate::rules::{Layout, Shown, Sketch, narrow};

#[derive(Default)]
pub struct BoardFile<'a> {
    rows: Option<usize>,
    columns: Option<usize>,
    pub mines: Option<usize>,
    /// The numbered lines of `[real]`.
    real: Vec<(usize, &'a str)>,
    /// The numbered lines of `[view]`.
    view: Vec<(usize, &'a str)>,
}

pub fn is_signature(line: &str) -> bool {
    let line = line.trim_start_matches(|c| c == '#' || line::is_blank(c));
    line.starts_with("MINESWEEPER-BOARD")
}

impl<'a> BoardFile<'a> {
    /// Prose may come before the file, and after a fence that closes it.
    pub fn find(text: &'a str) -> Option<Self> {
        let mut lines = (1..).zip(line::lines(text));
        lines.find(|(_, text)| is_signature(text))?;
        let (mut file, mut section) = (Self::default(), "");
        for (number, whole) in lines.take_while(|(_, text)| !text.contains("```")) {
            let text = whole.trim_matches(line::is_blank);
            // In a view, `#` is also a wrong flag.
            let is_row = || text.chars().all(|c| line::is_blank(c) || viewed(c).is_some());
            match (narrow(text).split_once(':'), section) {
                _ if text.is_empty() => {}
                _ if text.starts_with('#')
                    && (section != "[view]" || (text.contains(' ') && !is_row())) => {}
                (Some((key, value)), _) => match key.trim() {
                    "rows" => file.rows = value.trim().parse().ok(),
                    "columns" => file.columns = value.trim().parse().ok(),
                    "mines" => file.mines = value.trim().parse().ok(),
                    _ => {}
                },
                _ if text.starts_with('[') => section = text,
                (_, "[real]") => file.real.push((number, whole)),
                (_, "[view]") => file.view.push((number, whole)),
                _ => {}
            }
        }
        Some(file)
    }

    pub fn position(&self) -> Result<Sketch, PositionError> {
        if self.view.is_empty() && !self.real.is_empty() {
            return Err(PositionError::IsLayout);
        }
        Ok(Sketch { mines: self.mines, ..self.grid(&self.view)?.sketch(viewed)? })
    }

    /// Returns `None` if the file has only a view.
    pub fn layout(&self) -> Result<Option<Layout>, PositionError> {
        if self.real.is_empty() && !self.view.is_empty() {
            return Ok(None);
        }
        let meaning = |symbol| match symbol {
            '0'..='8' => Some(Shown::Covered),
            _ => line::is_mine(symbol).then_some(Shown::Flag),
        };
        let sketch = self.grid(&self.real)?.sketch(meaning)?;
        Ok(Some(Layout::new(sketch.size, sketch.flags())))
    }

    fn grid(&self, lines: &[(usize, &str)]) -> Result<Grid, PositionError> {
        let grid = Grid::of_bare_rows(lines.iter().copied())?;
        let width = self.columns.unwrap_or(grid.size().width.into());
        let height = self.rows.unwrap_or(grid.size().height.into());
        grid.check_size(Dimensions { width, height })?;
        Ok(grid)
    }
}

/// A mine that a lost game shows is a flag, and a wrong flag is a covered cell.
fn viewed(symbol: char) -> Option<Shown> {
    match symbol {
        'U' | '⬜' | '?' | '❓' | '#' | '❌' => Some(Shown::Covered),
        'F' | '🚩' | 'X' | '💥' | '@' | '💣' => Some(Shown::Flag),
        '0'..='8' => line::typed(symbol),
        _ => None,
    }
}
