//! Where the mines are, and the figures that follow from that alone.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Size, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Layout {
    size: Size,
    mines: Vec<bool>,
    numbers: Vec<u8>,
}

impl Layout {
    /// Cells off the board and repeats are passed over.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Self {
        let mut layout =
            Self { size, mines: vec![false; size.area()], numbers: vec![0; size.area()] };
        for cell in mines.into_iter().filter(|&cell| size.contains(cell)) {
            if !std::mem::replace(&mut layout.mines[size.index(cell)], true) {
                for next in size.neighbours(cell) {
                    layout.numbers[size.index(next)] += 1;
                }
            }
        }
        layout
    }

    /// Reads rows of equal length in which `*` is a mine and `.` is none.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Option<Self> {
        let width = u8::try_from(rows.first()?.as_ref().len()).ok()?;
        let size = Size { width, height: u8::try_from(rows.len()).ok()? };
        let fits = |row: &str| {
            row.len() == usize::from(width) && row.bytes().all(|b| b == b'*' || b == b'.')
        };
        let mined = |cell: &Cell| {
            rows[usize::from(cell.y)].as_ref().as_bytes()[usize::from(cell.x)] == b'*'
        };
        rows.iter()
            .all(|row| fits(row.as_ref()))
            .then(|| Self::new(size, size.cells().filter(mined)))
    }

    pub fn rows(&self) -> Vec<String> {
        let row = |row: &[bool]| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect();
        self.mines.chunks(usize::from(self.size.width).max(1)).map(row).collect()
    }

    /// A file may hold a board that could not be chosen, such as 1×1 without a mine.
    pub fn board(&self) -> Board {
        Board::unchecked(self.size, self.mines.iter().filter(|&&mine| mine).count() as u16)
    }

    pub fn is_of(&self, board: Board) -> bool {
        self.board() == board
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[self.size.index(cell)]
    }

    /// How many mines touch `cell`.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[self.size.index(cell)]
    }

    fn is_zero(&self, cell: Cell) -> bool {
        !self.is_mine(cell) && self.number(cell) == 0
    }

    /// A number that no opening uncovers, so it takes a click of its own.
    fn is_lone_number(&self, cell: Cell) -> bool {
        !self.is_mine(cell)
            && self.number(cell) > 0
            && !self.size.neighbours(cell).any(|next| self.is_zero(next))
    }

    /// 3BV: the fewest left clicks that clear the board.
    pub fn bbbv(&self) -> u32 {
        self.units().count
    }

    pub fn units(&self) -> Units {
        let (mut of_cell, openings) = self.size.groups(|cell| self.is_zero(cell));
        let mut count = openings;
        for cell in self.size.cells().filter(|&cell| self.is_lone_number(cell)) {
            of_cell[self.size.index(cell)] = Some(count);
            count += 1;
        }
        Units { of_cell, count, openings }
    }

    /// A cell to begin on: in an opening, if there is one.
    pub fn safe_start(&self) -> Option<Cell> {
        let safe = self.size.cells().filter(|&cell| !self.is_mine(cell));
        safe.min_by_key(|&cell| self.number(cell))
    }

    /// Groups of numbers that no opening uncovers.
    pub fn islands(&self) -> u32 {
        self.size.groups(|cell| self.is_lone_number(cell)).1
    }
}

/// What 3BV counts: each opening's zeros, and each number that touches no zero.
pub struct Units {
    /// Row by row, the unit that a cell belongs to.
    pub of_cell: Vec<Option<u32>>,
    pub count: u32,
    pub openings: u32,
}

impl Units {
    /// How many are open, when the cells are these, row by row.
    pub fn solved(&self, squares: impl Iterator<Item = Square>) -> u32 {
        let mut is_solved = vec![true; self.count as usize];
        for (unit, square) in self.of_cell.iter().zip(squares) {
            if let Some(unit) = *unit {
                is_solved[unit as usize] &= square.is_open();
            }
        }
        is_solved.into_iter().map(u32::from).sum()
    }
}

impl TryFrom<Vec<String>> for Layout {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        Self::from_rows(&rows).ok_or("a layout is rows of equal length, of `*` and `.`")
    }
}

impl From<Layout> for Vec<String> {
    fn from(layout: Layout) -> Self {
        layout.rows()
    }
}
