//! A position as someone gives it: typed, saved or photographed. It need not be possible.

use super::{Cell, Game, Size, Square, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Covered,
    Flag,
    Open(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub size: Size,
    /// The cells, row by row.
    pub cells: Vec<Shown>,
    /// The number of mines on the whole board, if it is stated.
    pub mines: Option<usize>,
    /// Cells that may have been misread.
    pub doubtful: Vec<Cell>,
}

impl Sketch {
    pub fn blank(size: Size, mines: usize) -> Self {
        Self {
            size,
            cells: vec![Shown::Covered; size.area()],
            mines: Some(mines),
            doubtful: Vec::new(),
        }
    }

    /// The position of a game. For one that is over, it is the position before its last move.
    pub fn of(game: &Game) -> Self {
        let mut record = game.record().clone();
        if game.status().is_over() {
            record.entries.truncate(
                record.entries.iter().rposition(|it| it.action.cell().is_some()).unwrap_or(0),
            );
        }
        let game = Game::from_record(&record);
        let shown = |cell| match game.square(cell) {
            Square::Open(number) => Shown::Open(number),
            Square::Flag => Shown::Flag,
            _ => Shown::Covered,
        };
        Self {
            cells: game.size().cells().map(shown).collect(),
            ..Self::blank(game.size(), game.board().mines())
        }
    }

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
