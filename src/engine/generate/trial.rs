//! A layout under trial, and a player who clears it by logic alone.

use crate::rules::{Board, Cell, Deal, Dice, Grade, Layout};
use crate::solver::{Budget, Field, Known, deduce};

/// What playing costs in steps, for each cell of the board.
const CELL_STEPS: usize = 12;

pub struct Trial {
    board: Board,
    start: usize,
    /// The cells that may hold a mine.
    pub places: Vec<usize>,
    pub is_place: Vec<bool>,
    pub is_mine: Vec<bool>,
    pub numbers: Vec<u8>,
    pub field: Field,
    covered: Field,
}

impl Trial {
    pub fn new(board: Board, start: Cell) -> Self {
        let covered = Field::covered(board.size(), board.mines());
        // With more than eight mines a lone number proves no cell safe, so every solvable layout
        // opens an area.
        let places = Deal::Opening.places(board, start);
        let places: Vec<usize> = places.into_iter().map(|cell| covered.index(cell)).collect();
        let mut is_place = vec![false; covered.extent()];
        for &at in &places {
            is_place[at] = true;
        }
        Self {
            board,
            start: covered.index(start),
            places,
            is_place,
            is_mine: vec![false; covered.extent()],
            numbers: vec![0; covered.extent()],
            field: covered.clone(),
            covered,
        }
    }

    /// Lays the mines anew, each layout being equally likely.
    pub fn shuffle(&mut self, dice: &mut Dice) {
        self.is_mine.fill(false);
        self.numbers.fill(0);
        for placed in 0..self.board.mines() {
            let pick = placed + dice.below(self.places.len() - placed);
            self.places.swap(placed, pick);
            self.flip(self.places[placed]);
        }
    }

    fn flip(&mut self, at: usize) {
        self.is_mine[at] ^= true;
        let by = if self.is_mine[at] { 1 } else { -1 };
        for next in self.field.neighbours(at) {
            self.numbers[next] = self.numbers[next].wrapping_add_signed(by);
        }
    }

    /// Adds or takes a mine in the middle of play. The player forgets that cell, and reads the
    /// numbers around it anew.
    pub fn change(&mut self, at: usize) {
        if self.field.known(at) != Known::Nothing {
            self.field.forget(at, self.numbers[at]);
        }
        self.flip(at);
        for next in self.field.neighbours(at) {
            if self.field.known(next) == Known::Number {
                self.field.change_number(next, if self.is_mine[at] { 1 } else { -1 });
            }
        }
    }

    pub fn begin(&mut self, budget: &mut Budget) -> Option<()> {
        self.field.restart(&self.covered);
        self.field.open(self.start, self.numbers[self.start]);
        budget.spend(CELL_STEPS * self.places.len()).ok()
    }

    /// Plays until stuck or done, and gives the hardest reasoning used.
    pub fn play(&mut self, most: Grade, budget: &mut Budget) -> Option<Grade> {
        let numbers = &self.numbers;
        deduce(&mut self.field, most, &|at| Some(numbers[at]), budget).ok()
    }

    /// Returns the layout's grade, if reasoning up to `most` clears it.
    pub fn grade(&mut self, most: Grade, budget: &mut Budget) -> Option<Grade> {
        self.begin(budget)?;
        self.play(most, budget).filter(|_| self.field.is_cleared())
    }

    pub fn layout(&self) -> Layout {
        let size = self.board.size();
        Layout::new(size, size.cells().filter(|&cell| self.is_mine[self.field.index(cell)]))
    }
}
