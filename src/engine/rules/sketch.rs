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
    pub crop: Crop,
}

/// The sides at which a picture does not show the board's edge, so that the board may go on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crop {
    pub left: bool,
    pub right: bool,
    pub top: bool,
    pub bottom: bool,
    /// Parts of further cells are in sight.
    pub is_evident: bool,
}

impl Crop {
    pub fn has_any_side(self) -> bool {
        self.left || self.right || self.top || self.bottom
    }

    /// Lists the places around a cell where the board may go on out of sight.
    pub fn hidden_around(self, cell: Cell, size: Size) -> impl Iterator<Item = (i32, i32)> {
        let span = |at: u8, side: u8, before: bool, after: bool| {
            i32::from(at) - i32::from(at > 0 || before)
                ..=i32::from(at) + i32::from(at + 1 < side || after)
        };
        let across = span(cell.x, size.width, self.left, self.right);
        let down = span(cell.y, size.height, self.top, self.bottom);
        let all = down.flat_map(move |y| across.clone().map(move |x| (x, y)));
        all.filter(move |&(x, y)| {
            x < 0 || y < 0 || x == i32::from(size.width) || y == i32::from(size.height)
        })
    }
}

impl Sketch {
    pub fn blank(size: Size, mines: usize) -> Self {
        Self {
            size,
            cells: vec![Shown::Covered; size.area()],
            mines: Some(mines),
            doubtful: Vec::new(),
            crop: Crop::default(),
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

    /// This position with a line of covered cells beyond each cropped side, and with no number of
    /// mines. What its numbers prove holds wherever the board ends. Returns `None` if there is no
    /// such side, or no room.
    pub fn extended(&self) -> Option<Self> {
        let Crop { left, right, top, bottom, .. } =
            Some(self.crop).filter(|it| it.has_any_side())?;
        let size = Size {
            width: self.size.width.checked_add(u8::from(left) + u8::from(right))?,
            height: self.size.height.checked_add(u8::from(top) + u8::from(bottom))?,
        };
        let moved = |cell: Cell| Cell::new(cell.x + u8::from(left), cell.y + u8::from(top));
        let doubtful = self.doubtful.iter().copied().map(moved).collect();
        let mut extended = Self { mines: None, doubtful, ..Self::blank(size, 0) };
        for (cell, &shown) in self.size.cells().zip(&self.cells) {
            extended.cells[size.index(moved(cell))] = shown;
        }
        Some(extended)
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
