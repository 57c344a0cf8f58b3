//! Laying mines at random. A seed must deal the same board in every release, so only the
//! generator's raw output is used, and the tests pin some boards.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Board, Cell, Layout};

/// What the first click is promised.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Deal {
    /// The first cell is no mine.
    #[default]
    Classic,
    /// The first cell opens an area, where the mines leave room for one.
    Opening,
    /// Logic alone clears the board from there. [`Deal::lay`] gives only the opening; the search
    /// for such a layout is in `generate`.
    NoGuess,
}

/// A repeatable source of chance.
#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each `index` gives unrelated dice. A board is dealt by those of index 0.
    pub fn seeded(seed: u64, index: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&index.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The seed of board number `index` in the series that begins with `seed`.
    pub fn nth_seed(seed: u64, index: u64) -> u64 {
        if index == 0 { seed } else { Self::seeded(seed, index).any() }
    }

    pub fn any(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, each equally likely. `bound` is above 0 and fits 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let raw = self.0.next_u32();
            if raw < fair {
                return (raw % bound) as usize;
            }
        }
    }
}

impl Deal {
    pub fn chosen(no_guess: bool, opening: bool) -> Self {
        match (no_guess, opening) {
            (true, _) => Self::NoGuess,
            (_, true) => Self::Opening,
            _ => Self::Classic,
        }
    }

    /// The cells that may hold a mine.
    pub fn places(self, board: Board, start: Cell) -> Vec<Cell> {
        let size = board.size();
        let room = size.area() - 1 - size.neighbours(start).count() >= board.mines();
        let reach = u8::from(self != Self::Classic && room);
        size.cells().filter(|cell| cell.distance(start) > reach).collect()
    }

    /// One of the layouts that keep the promise at `start`, each equally likely.
    pub fn lay(self, board: Board, start: Cell, dice: &mut Dice) -> Layout {
        let mut places = self.places(board, start);
        for placed in 0..board.mines() {
            let pick = placed + dice.below(places.len() - placed);
            places.swap(placed, pick);
        }
        Layout::new(board.size(), places.into_iter().take(board.mines()))
    }
}
