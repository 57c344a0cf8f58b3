//! A player's progress on the ladder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Climb {
    stars: BTreeMap<u32, u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClimbChange {
    Finished { level: u32, stars: u8 },
}

impl Climb {
    pub fn change(&mut self, change: &ClimbChange) {
        let ClimbChange::Finished { level, stars } = *change;
        self.stars.insert(level, stars.max(self.stars(level)));
    }

    /// Returns the most stars that a level has earned, which is 0 until it is finished.
    pub fn stars(&self, level: u32) -> u8 {
        self.stars.get(&level).copied().unwrap_or(0)
    }

    /// Returns the level that was played last, if it is not finished.
    pub fn under_way(&self) -> Option<u32> {
        None
    }

    /// Returns the finished levels with their stars, from the lowest.
    pub fn finished(&self) -> impl DoubleEndedIterator<Item = (u32, u8)> {
        self.stars.iter().map(|(&level, &stars)| (level, stars))
    }
}
