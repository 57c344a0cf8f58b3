//! What the player can know: the open numbers and how many mines there are. No mines, no flags.

use super::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    size: Size,
    mines: usize,
    numbers: Vec<Option<u8>>,
}

impl View {
    /// `number` gives an open cell's number, and `None` for a covered cell.
    pub fn new(size: Size, mines: usize, number: impl FnMut(Cell) -> Option<u8>) -> Self {
        Self { size, mines, numbers: size.cells().map(number).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers[self.size.index(cell)]
    }
}
