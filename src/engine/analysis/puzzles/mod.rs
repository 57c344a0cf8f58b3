//! Puzzles: dealing them, judging how hard they are, and which a player gets when.

mod deal;
mod deck;
mod doubt;
mod own;
mod position;
mod puzzle;
mod rating;
mod theme;

#[cfg(test)]
mod tests;

pub use deal::PuzzleRequest;
pub use deck::{Deck, DeckChange, GAMES_SEARCHED, LESSON_LENGTH};
pub use doubt::TwoLayouts;
pub use own::own_positions;
pub use position::Position;
pub use puzzle::{Puzzle, Task};
pub use rating::Score;
pub use theme::Theme;
