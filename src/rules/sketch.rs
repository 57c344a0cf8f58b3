//! A position as someone gives it: typed, saved or photographed. It need not be possible.

use super::{Cell, Size, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Covered,
    Flag,
    Open(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub size: Size,
    /// Row by row.
    pub cells: Vec<Shown>,
    /// Of the whole board, if stated.
    pub mines: Option<usize>,
    /// Cells that may have been misread.
    pub doubtful: Vec<Cell>,
}

impl Sketch {
    pub fn view(&self, mines: usize) -> View {
        View::new(self.size, mines, |cell| match self.cells[self.size.index(cell)] {
            Shown::Open(number) => Some(number),
            Shown::Covered | Shown::Flag => None,
        })
    }

    pub fn flags(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.cells[self.size.index(cell)] == Shown::Flag).collect()
    }

    /// Digits, `F` for a flag and `.` for a covered cell.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |shown: &Shown| match shown {
            Shown::Covered => '.',
            Shown::Flag => 'F',
            Shown::Open(number) => char::from(b'0' + number),
        };
        let rows = self.cells.chunks(usize::from(self.size.width).max(1));
        rows.map(|row| row.iter().map(symbol).collect()).collect()
    }
}
