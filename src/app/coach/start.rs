//! Where to begin a board that has no mines yet.

use engine::rules::{Cell, Deal, Game};
use engine::solver::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub cell: Cell,
    /// What a first click there is promised. A crowded board has no room for an opening.
    pub promise: Deal,
}

impl Start {
    pub fn of(game: &Game) -> Self {
        let (board, deal) = (game.board(), game.record().rules.deal);
        let corner = Self { cell: Cell::new(0, 0), promise: Deal::Classic };
        if deal == Deal::Classic {
            return corner;
        }
        let (cell, size) = (Player::new(board, deal).start(), board.size());
        let has_room = size.area() - size.neighbours(cell).count() > board.mines();
        if has_room { Self { cell, promise: deal } } else { corner }
    }
}
