//! What a lesson is made of: a worked example, and then puzzles that practise it.

mod certain;
mod choice;
mod chord;
mod example;
mod scripts;
mod situation;

#[cfg(test)]
mod tests;

use crate::analysis::Lesson;
use crate::analysis::Puzzle;
use crate::rules::Dice;
pub use choice::{Choice, Ground};
pub use chord::{ChordStart, ChordTask};
pub use example::{Example, ExampleStep};
pub use situation::Situation;

/// Dealing gives up after this many games. The rarest puzzle takes some thousands.
const MOST_GAMES: usize = 500_000;
/// So many of a lesson's puzzles show its idea on a small board.
const FIRST_PUZZLES: u32 = 2;

#[derive(Clone, Debug)]
pub enum LessonPuzzle {
    Certain(Box<Puzzle>),
    Choice(Choice),
    Chord(ChordTask),
}

impl LessonPuzzle {
    /// Deals the puzzle for a learner who has `solved` so many of the lesson's.
    pub fn deal(lesson: Lesson, solved: u32, dice: &mut Dice) -> Option<Self> {
        (0..MOST_GAMES).find_map(|_| match lesson {
            Lesson::Chording => chord::try_deal(solved, dice).map(Self::Chord),
            Lesson::Opening => choice::try_opening(solved, dice).map(Self::Choice),
            Lesson::FiftyFifty => choice::try_fifty_fifty(solved, dice).map(Self::Choice),
            Lesson::Guess => choice::try_guess(solved, dice).map(Self::Choice),
            _ => certain::try_deal(lesson, solved, dice).map(|it| Self::Certain(Box::new(it))),
        })
    }
}
