//! A player who opens all that is certain, and otherwise takes the best guess.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::{best_guess, choose};
use crate::rules::{Board, Cell, Deal, Dice, Grade, Layout, View};
use crate::solver::{Budget, Field, Known, deduce, solve};

/// Positions with at most this many known cells come up in game after game.
const EARLY: usize = 24;
const MOST_REMEMBERED: usize = 200_000;

pub struct Player {
    board: Board,
    deal: Deal,
    start: Cell,
    /// The advice for early positions, by their open numbers.
    book: Mutex<FxHashMap<Vec<(Cell, u8)>, Cell>>,
}

impl Player {
    pub fn new(board: Board, deal: Deal) -> Self {
        Self { board, deal, start: first_move(board, deal), book: Mutex::default() }
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    /// Plays the board that this seed deals.
    pub fn wins(&self, seed: u64) -> bool {
        self.clears(&self.deal.lay(self.board, self.start, &mut Dice::seeded(seed, 0)))
    }

    fn clears(&self, layout: &Layout) -> bool {
        let size = self.board.size();
        let covered = Field::covered(size, self.board.mines());
        let reveal = |at| Some(layout.number(covered.cell(at)));
        let (mut field, mut next) = (covered.clone(), Some(self.start));
        while let Some(cell) = next.filter(|&cell| !layout.is_mine(cell)) {
            field.open(field.index(cell), layout.number(cell));
            // A position that is too hard to count leaves what was found until then.
            let is_stuck =
                deduce(&mut field, Grade::Count, &reveal, &mut { Budget::POSITION }).is_ok();
            if field.is_cleared() {
                return true;
            }
            next = self.guess(&field, layout, is_stuck);
        }
        false
    }

    /// Chooses the next cell. Of the layout it reads only the open numbers.
    fn guess(&self, field: &Field, layout: &Layout, is_stuck: bool) -> Option<Cell> {
        let (size, mines) = (self.board.size(), self.board.mines());
        let is = |cell, known| field.known(field.index(cell)) == known;
        let shown = |cell| is(cell, Known::Number).then(|| layout.number(cell));
        let advise = || {
            // The field already holds all that the advice would first work out from the view.
            let chosen = is_stuck.then(|| choose(field.clone(), size)).flatten();
            let cell =
                chosen.map(|(cell, _)| cell).or_else(|| advice(&View::new(size, mines, shown)));
            cell.or_else(|| size.cells().find(|&cell| is(cell, Known::Nothing)))
        };
        if field.unknown + EARLY < size.area() {
            return advise();
        }
        let numbers: Vec<_> = size.cells().filter_map(|cell| Some((cell, shown(cell)?))).collect();
        let book = || self.book.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&cell) = book().get(&numbers) {
            return Some(cell);
        }
        let (cell, mut book) = (advise()?, book());
        if book.len() < MOST_REMEMBERED {
            book.insert(numbers, cell);
        }
        Some(cell)
    }
}

fn advice(view: &View) -> Option<Cell> {
    Some(best_guess(view, &solve(view).ok()?)?.cell)
}

/// Chooses the first cell. A corner is the likeliest cell to open an area. Where one is promised, a
/// cell a little way in opens a larger one.
fn first_move(board: Board, deal: Deal) -> Cell {
    let size = board.size();
    if deal == Deal::Classic {
        return advice(&View::new(size, board.mines(), |_| None)).unwrap_or(Cell::new(0, 0));
    }
    let inwards = |side: u8| if side < 16 { 2.min(side.saturating_sub(1) / 2) } else { 3 };
    Cell::new(inwards(size.width), inwards(size.height))
}
