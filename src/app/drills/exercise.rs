//! One puzzle being answered.

use crate::analysis::Puzzle;
use crate::app::Tile;
use crate::app::marks::{self, Mark, Marks, Step};
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Open,
    Solved,
    /// The cell that was answered wrongly, and whether it is a mine, if the proof tells.
    Wrong(Cell, Option<bool>),
    GivenUp,
}

pub struct Exercise {
    pub card: String,
    pub puzzle: Puzzle,
    attempt: Attempt,
    /// The right answers so far.
    given: Marks,
    cursor: Option<Cell>,
}

impl Exercise {
    pub fn new(card: String, puzzle: Puzzle) -> Self {
        Self { card, puzzle, attempt: Attempt::Open, given: Vec::new(), cursor: None }
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    fn is_given(&self, cell: Cell) -> bool {
        self.given.iter().any(|&(given, _)| given == cell)
    }

    /// The certain cells still to find.
    pub fn left(&self) -> usize {
        self.puzzle.answers().filter(|&cell| !self.is_given(cell)).count()
    }

    /// Whatever follows from the part shown is a right answer, even if by another proof.
    pub(super) fn answer(&mut self, cell: Cell, is_mine: bool) {
        if self.attempt != Attempt::Open
            || !self.puzzle.asked.contains(&cell)
            || self.is_given(cell)
        {
            return;
        }
        if self.puzzle.certain.contains(&(cell, is_mine)) {
            self.given.push((cell, if is_mine { Mark::Mine } else { Mark::Safe }));
        } else {
            let is_told = self.puzzle.answers().any(|answer| answer == cell);
            self.attempt = Attempt::Wrong(cell, is_told.then_some(!is_mine));
        }
        if self.left() == 0 {
            self.attempt = Attempt::Solved;
        }
    }

    pub(super) fn give_up(&mut self) {
        if self.attempt == Attempt::Open {
            self.attempt = Attempt::GivenUp;
        }
    }

    /// The keyboard's cell, or the one that was answered wrongly.
    pub fn cursor(&self) -> Option<Cell> {
        match self.attempt {
            Attempt::Open => self.cursor,
            Attempt::Wrong(cell, _) => Some(cell),
            Attempt::Solved | Attempt::GivenUp => None,
        }
    }

    /// The first step only brings the cursor out, on a cell that takes an answer.
    pub(super) fn step(&mut self, across: i8, down: i8) {
        let Puzzle { origin, shown, ref asked, .. } = self.puzzle;
        let along =
            |at: u8, by, first, side| at.saturating_add_signed(by).clamp(first, first + (side - 1));
        self.cursor = match self.cursor {
            Some(Cell { x, y }) => Some(Cell::new(
                along(x, across, origin.x, shown.width),
                along(y, down, origin.y, shown.height),
            )),
            None => asked.first().copied(),
        };
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        match self.puzzle.view.number(cell) {
            Some(number) => Tile::Open(number),
            None if self.puzzle.flags.contains(&cell) => Tile::Flag,
            None => Tile::Covered,
        }
    }

    pub fn marks(&self) -> Marks {
        let mut marks: Marks = match self.attempt {
            Attempt::Open => marks::all(&self.puzzle.asked, Mark::Cell).collect(),
            _ => marks::of_proof(&self.puzzle.proof, Step::Answer),
        };
        marks.extend(&self.given);
        marks
    }
}
