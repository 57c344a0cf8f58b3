//! A rectangle of signs, before they have a meaning.

use super::line::{self, EMPTY, Sign};
use crate::formats::position::error::{Dimensions, MAX_SIDE, PositionError};
use crate::rules::{Shown, Size, Sketch};

#[derive(Default)]
pub struct Grid {
    /// The signs, row by row.
    pub signs: Vec<Sign>,
    width: usize,
    height: usize,
}

impl Grid {
    /// Reads numbered lines in which all but blanks is a cell.
    pub fn of_bare_rows<'a>(
        lines: impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<Self, PositionError> {
        let mut grid = Self::default();
        for (line, text) in lines {
            let symbols = line::symbols(text).filter(|&(_, symbol)| !line::is_blank(symbol));
            grid.add(line, symbols.map(|(column, symbol)| Sign { symbol, line, column }))?;
        }
        if grid.height == 0 { Err(PositionError::Empty) } else { Ok(grid) }
    }

    /// A row without signs is passed over.
    pub fn add(
        &mut self,
        line: usize,
        signs: impl Iterator<Item = Sign>,
    ) -> Result<(), PositionError> {
        let before = self.signs.len();
        self.signs.extend(signs.take(MAX_SIDE + 1));
        match self.signs.len() - before {
            0 => {}
            cells if cells > MAX_SIDE => return Err(PositionError::TooWide { line }),
            cells if self.height > 0 && cells != self.width => {
                return Err(PositionError::Ragged { line, cells, width: self.width });
            }
            _ if self.height == MAX_SIDE => return Err(PositionError::TooTall { line }),
            cells => (self.width, self.height) = (cells, self.height + 1),
        }
        Ok(())
    }

    pub fn size(&self) -> Size {
        Size { width: self.width as u8, height: self.height as u8 }
    }

    pub fn check_size(&self, stated: Dimensions) -> Result<(), PositionError> {
        let found = Dimensions { width: self.width, height: self.height };
        if found == stated { Ok(()) } else { Err(PositionError::SizeDiffers { stated, found }) }
    }

    pub fn has(&self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.signs.iter().any(|sign| is_wanted(sign.symbol))
    }

    pub fn sketch(&self, meaning: impl Fn(char) -> Option<Shown>) -> Result<Sketch, PositionError> {
        let cells = self.signs.iter().map(|&sign| meaning(sign.symbol).ok_or_else(|| stray(sign)));
        let cells = cells.collect::<Result<_, _>>()?;
        Ok(Sketch { cells, mines: None, ..Sketch::blank(self.size(), 0) })
    }
}

/// Returns the error for a sign that is no cell.
pub fn stray(Sign { symbol, line, column }: Sign) -> PositionError {
    match symbol {
        '\0' | char::REPLACEMENT_CHARACTER => PositionError::NotText,
        EMPTY => PositionError::EmptyField { line, column },
        _ => PositionError::Symbol { line, column, symbol },
    }
}
