//! A small game under way, which examples and puzzles are made from.

use crate::rules::{Board, Cell, Deal, Dice, Layout, Size, View};
use crate::solver::{self, Chance, Solution};

#[derive(Clone, Debug)]
pub struct Situation {
    pub layout: Layout,
    is_open: Vec<bool>,
    has_flag: Vec<bool>,
}

pub(super) fn pick<T: Clone>(items: &[T], dice: &mut Dice) -> Option<T> {
    items.get(dice.below(items.len().max(1))).cloned()
}

impl Situation {
    pub(super) fn covered(layout: Layout) -> Self {
        let none = vec![false; layout.board().size().area()];
        Self { layout, is_open: none.clone(), has_flag: none }
    }

    /// Deals a game, and makes a first click that opens an area.
    pub(super) fn opened(width: u32, height: u32, mines: u32, dice: &mut Dice) -> Option<Self> {
        let board = Board::new(width, height, mines).ok()?;
        let start = pick(&Vec::from_iter(board.size().cells()), dice)?;
        let mut situation = Self::covered(Deal::Opening.lay(board, start, dice));
        situation.open(start);
        Some(situation)
    }

    pub fn size(&self) -> Size {
        self.layout.board().size()
    }

    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.is_open[self.size().index(cell)].then(|| self.layout.number(cell))
    }

    pub fn has_flag(&self, cell: Cell) -> bool {
        self.has_flag[self.size().index(cell)]
    }

    /// Whether the cell is covered and has no flag.
    pub fn is_unknown(&self, cell: Cell) -> bool {
        !self.is_open[self.size().index(cell)] && !self.has_flag(cell)
    }

    pub fn unknown_around(&self, cell: Cell) -> Vec<Cell> {
        self.size().neighbours(cell).filter(|&it| self.is_unknown(it)).collect()
    }

    pub fn flags_around(&self, cell: Cell) -> usize {
        self.size().neighbours(cell).filter(|&it| self.has_flag(it)).count()
    }

    pub fn mines_left(&self) -> usize {
        self.layout.board().mines().saturating_sub(self.flags().len())
    }

    pub fn set_flag(&mut self, cell: Cell, has_flag: bool) {
        let at = self.size().index(cell);
        self.has_flag[at] = has_flag && !self.is_open[at];
    }

    /// Opens a safe cell, and all that a blank opens with it.
    pub fn open(&mut self, cell: Cell) {
        let (size, mut waiting) = (self.size(), vec![cell]);
        while let Some(cell) = waiting.pop() {
            if self.is_unknown(cell) {
                self.is_open[size.index(cell)] = true;
                if self.layout.number(cell) == 0 {
                    waiting.extend(size.neighbours(cell));
                }
            }
        }
    }

    pub fn unknown(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.is_unknown(cell)).collect()
    }

    pub(super) fn flags(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.has_flag(cell)).collect()
    }

    pub(super) fn view(&self) -> View {
        View::new(self.size(), self.layout.board().mines(), |cell| self.number(cell))
    }

    /// Returns the mines that an open number needs beyond its flags.
    pub(super) fn need(&self, cell: Cell) -> Option<usize> {
        match self.number(cell)? {
            0 => Some(0),
            number => usize::from(number).checked_sub(self.flags_around(cell)),
        }
    }

    /// Flags the cells of each number that has room only for its mines.
    pub(super) fn flag_last_cells(&mut self) {
        for number in self.size().cells() {
            let Some(need @ 1..) = self.need(number) else { continue };
            let cells = self.unknown_around(number);
            if need == cells.len() {
                for cell in cells {
                    self.set_flag(cell, true);
                }
            }
        }
    }

    /// Plays on until single numbers find no more.
    pub(super) fn use_single_numbers(&mut self) {
        loop {
            self.flag_last_cells();
            let satisfied = self
                .size()
                .cells()
                .filter(|&cell| self.number(cell) > Some(0) && self.need(cell) == Some(0));
            let safe: Vec<Cell> = satisfied.flat_map(|it| self.unknown_around(it)).collect();
            if safe.is_empty() {
                return;
            }
            for cell in safe {
                self.open(cell);
            }
        }
    }

    /// Plays on until nothing is certain, and returns the chances then.
    pub(super) fn use_all_logic(&mut self) -> Option<Solution> {
        loop {
            self.use_single_numbers();
            let solution = solver::solve(&self.view()).ok()?;
            for (cell, chance) in solution.covered() {
                match chance {
                    Chance::Safe => self.open(cell),
                    Chance::Mine => self.set_flag(cell, true),
                    Chance::Maybe(_) => {}
                }
            }
            if solution.safe_cells().next().is_none() {
                return Some(solution);
            }
        }
    }
}
