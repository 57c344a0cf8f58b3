//! A game against a replay of the same board.

use engine::analysis::{Ghost, Pace};
use engine::rules::Game;

#[derive(Debug)]
pub struct Race {
    pub ghost: Ghost,
    /// The player's solved 3BV, and since when.
    solved: (u32, u32),
}

impl Race {
    pub(super) fn new(ghost: Ghost) -> Self {
        Self { ghost, solved: (0, 0) }
    }

    pub(super) fn follow(&mut self, game: &Game, ms: u32) {
        let solved = Pace::of(game).solved;
        if solved != self.solved.0 {
            self.solved = (solved, ms);
        }
    }

    /// How many milliseconds the player is ahead. There is no lead beyond where the ghost got.
    pub fn lead(&self, ms: u32) -> Option<i64> {
        self.ghost.lead(self.solved.0, self.solved.1, ms)
    }
}
