//! The three boards of each day, which are the same everywhere and in every release.

use crate::rules::{Board, Day, Deal, Dice, Recipe};

pub const BOARDS: [Board; 3] = [Board::BEGINNER, Board::INTERMEDIATE, Board::EXPERT];

/// Returns the board's place in [`BOARDS`].
pub fn level(board: Board) -> Option<usize> {
    BOARDS.iter().position(|&daily| daily == board)
}

/// Returns `None` for a board that is not one of the three.
pub fn recipe(day: Day, board: Board) -> Option<Recipe> {
    let level = level(board)?;
    let date = i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
    let (mut dice, size) = (Dice::seeded(date as u64, u64::MAX - level as u64), board.size());
    // The start lies off the edge, where an opening has room.
    let [x, y] = [size.width, size.height].map(|side| 1 + dice.below(usize::from(side) - 2) as u8);
    Some(Recipe { board, deal: Deal::NoGuess, grade: None, start: [x, y].into(), seed: dice.any() })
}
