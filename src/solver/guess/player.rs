//! A player who opens all that is certain, and otherwise takes the best guess.

use super::best_guess;
use crate::rules::{Board, Cell, Deal, Dice, Grade, Layout, View};
use crate::solver::{Budget, Field, Known, deduce, solve};

pub struct Player {
    board: Board,
    deal: Deal,
    start: Cell,
}

impl Player {
    pub fn new(board: Board, deal: Deal) -> Self {
        Self { board, deal, start: first_move(board, deal) }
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
            let _ = deduce(&mut field, Grade::Count, &reveal, &mut { Budget::POSITION });
            if field.is_cleared() {
                return true;
            }
            let is = |cell, known| field.known(field.index(cell)) == known;
            let shown = |cell| is(cell, Known::Number).then(|| layout.number(cell));
            next = advice(&View::new(size, self.board.mines(), shown))
                .or_else(|| size.cells().find(|&cell| is(cell, Known::Nothing)));
        }
        false
    }
}

fn advice(view: &View) -> Option<Cell> {
    Some(best_guess(view, &solve(view).ok()?)?.cell)
}

/// A corner is the likeliest cell to open an area. Where one is promised, a cell a little way in
/// opens a larger one.
fn first_move(board: Board, deal: Deal) -> Cell {
    let size = board.size();
    if deal == Deal::Classic {
        return advice(&View::new(size, board.mines(), |_| None)).unwrap_or(Cell::new(0, 0));
    }
    let inwards = |side: u8| if side < 16 { 2.min(side.saturating_sub(1) / 2) } else { 3 };
    Cell::new(inwards(size.width), inwards(size.height))
}
