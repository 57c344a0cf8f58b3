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
    /// It is no mine.
    #[default]
    Classic,
    /// It opens an area, where the mines leave room for one.
    Opening,
}

/// A repeatable source of chance.
#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The dice for board number `index` of `seed`.
    pub fn seeded(seed: u64, index: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&index.to_le_bytes());
        Self::from_key(key)
    }

    pub fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(key))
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
    /// One of the layouts that keep the promise at `start`, each equally likely.
    pub fn lay(self, board: Board, start: Cell, dice: &mut Dice) -> Layout {
        let size = board.size();
        let room = size.area() - 1 - size.neighbours(start).count() >= board.mines();
        let reach = u8::from(self == Self::Opening && room);
        let mut free: Vec<Cell> =
            size.cells().filter(|cell| cell.distance(start) > reach).collect();
        for placed in 0..board.mines() {
            let pick = placed + dice.below(free.len() - placed);
            free.swap(placed, pick);
        }
        Layout::new(size, free.into_iter().take(board.mines()))
    }
}
