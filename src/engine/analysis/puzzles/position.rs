//! A position as it is stored.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// A digit for an open cell, `.` for a covered one and `F` for a mine that is found.
    pub rows: Vec<String>,
    pub mines: usize,
    /// A cell of the answer. On a large board, the puzzle is what lies around its proof.
    pub focus: Cell,
}

impl Position {
    pub(super) fn draw(
        size: Size,
        mines: usize,
        focus: Cell,
        symbol: impl Fn(Cell) -> char,
    ) -> Self {
        let row = |y| (0..size.width).map(|x| symbol(Cell::new(x, y))).collect();
        Self { rows: (0..size.height).map(row).collect(), mines, focus }
    }

    /// Returns `None` unless the rows make a board with the focus on it.
    pub(super) fn size(&self) -> Option<Size> {
        let width = self.rows.first()?.len();
        let size = Size { width: width.try_into().ok()?, height: self.rows.len().try_into().ok()? };
        (self.rows.iter().all(|row| row.len() == width) && size.contains(self.focus))
            .then_some(size)
    }

    pub(super) fn symbol(&self, cell: Cell) -> char {
        self.rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)].into()
    }

    /// Returns where a cell lies once the position is turned.
    pub(super) fn turned_cell(&self, cell: Cell, way: u32) -> Option<Cell> {
        Some(Self { focus: cell, ..self.clone() }.turned(way)?.focus)
    }

    /// Turns and mirrors the position in one of eight ways. Way 0 leaves it as it is.
    pub(super) fn turned(&self, way: u32) -> Option<Self> {
        let (old, is) = (self.size()?, |bit: u32| way >> bit & 1 == 1);
        let mirror = |Cell { x, y }| {
            Cell::new(
                if is(0) { old.width - 1 - x } else { x },
                if is(1) { old.height - 1 - y } else { y },
            )
        };
        let swap = |cell: Cell| if is(2) { Cell::new(cell.y, cell.x) } else { cell };
        let size = if is(2) { Size { width: old.height, height: old.width } } else { old };
        Some(Self::draw(size, self.mines, swap(mirror(self.focus)), |cell| {
            self.symbol(mirror(swap(cell)))
        }))
    }
}
