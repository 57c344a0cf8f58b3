//! Puzzles: dealing them, judging how hard they are, and which a player gets when.

mod deal;
mod deck;
mod doubt;
mod guess;
mod own;
mod position;
mod puzzle;
mod rating;
mod standing;
mod theme;

#[cfg(test)]
mod tests;

pub use deal::PuzzleRequest;
pub use deck::{Deck, DeckChange, GAMES_SEARCHED, LESSON_LENGTH};
pub use doubt::TwoLayouts;
pub use guess::Crowding;
pub use own::{Deed, OwnPosition, own_positions};
pub use position::Position;
pub use puzzle::{Puzzle, Task};
pub use rating::Score;
pub use standing::{Accuracy, PuzzleStanding};
pub use theme::Theme;
