//! A player's progress on the ladder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::level::{LevelSave, MOST_STARS};

/// Beyond so many unfinished levels, the one that was played longest ago starts afresh.
const MOST_SAVED: usize = 128;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Climb {
    stars: BTreeMap<u32, u8>,
    /// The levels that are begun and not cleared, the one that was played longest ago first.
    saved: Vec<(u32, LevelSave)>,
    /// The level that was played last.
    last: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClimbChange {
    /// This adds to what is saved, so a second window can wipe neither moves nor mistakes.
    Played {
        level: u32,
        save: LevelSave,
    },
    Restarted {
        level: u32,
    },
    Finished {
        level: u32,
        stars: u8,
    },
}

impl Climb {
    pub fn change(&mut self, change: &ClimbChange) {
        match *change {
            ClimbChange::Played { level, save } => {
                let save = self.take_save(level).map_or(save, |before| before.joined(save));
                self.saved.push((level, save));
                self.drop_oldest_saves();
                self.last = Some(level);
            }
            ClimbChange::Restarted { level } => {
                self.take_save(level);
            }
            ClimbChange::Finished { level, stars } => {
                self.take_save(level);
                self.award(level, stars);
                self.last = Some(level);
            }
        }
    }

    /// Adds a backup's climb. The best stars count, and its saves are taken only for levels that
    /// are neither begun nor finished here.
    pub fn joined(mut self, other: &Self) -> Self {
        let is_new =
            |(level, _): &&(u32, _)| self.save(*level).is_none() && self.stars(*level) == 0;
        let new: Vec<_> = other.saved.iter().filter(is_new).copied().collect();
        self.saved.splice(..0, new);
        self.drop_oldest_saves();
        for (level, stars) in other.finished() {
            self.award(level, stars);
        }
        self.last = self.last.or(other.last);
        self
    }

    fn award(&mut self, level: u32, stars: u8) {
        self.stars.insert(level, stars.max(self.stars(level)));
    }

    fn take_save(&mut self, level: u32) -> Option<LevelSave> {
        let save = self.save(level);
        self.saved.retain(|&(saved, _)| saved != level);
        save
    }

    fn drop_oldest_saves(&mut self) {
        self.saved.drain(..self.saved.len().saturating_sub(MOST_SAVED));
    }

    pub fn save(&self, level: u32) -> Option<LevelSave> {
        self.saved.iter().find(|&&(saved, _)| saved == level).map(|&(_, save)| save)
    }

    /// Returns the most stars that a level has earned, which is 0 until it is finished.
    pub fn stars(&self, level: u32) -> u8 {
        self.stars.get(&level).map_or(0, |&stars| stars.min(MOST_STARS))
    }

    pub fn last_played(&self) -> Option<u32> {
        self.last.filter(|&level| level > 0)
    }

    /// Returns the level that was played last, if it is not finished.
    pub fn under_way(&self) -> Option<u32> {
        self.last_played().filter(|&level| self.stars(level) == 0)
    }

    /// Returns the finished levels with their stars, from the lowest.
    pub fn finished(&self) -> impl DoubleEndedIterator<Item = (u32, u8)> {
        let levels = self.stars.keys().map(|&level| (level, self.stars(level)));
        levels.filter(|&(level, stars)| level > 0 && stars > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::{Deck, DeckChange};

    fn played(level: u32, mistakes: u16) -> ClimbChange {
        ClimbChange::Played { level, save: LevelSave { mistakes, ..LevelSave::default() } }
    }

    fn deck(changes: impl IntoIterator<Item = ClimbChange>) -> Deck {
        let mut deck = Deck::default();
        for change in changes {
            deck.change(&DeckChange::Climbed(change));
        }
        deck
    }

    fn mistakes(climb: &Climb, level: u32) -> Option<u16> {
        climb.save(level).map(|save| save.mistakes)
    }

    #[test]
    fn only_a_restart_or_the_finish_wipes_mistakes() {
        let mut climb = deck([played(1, 2), played(2, 5), played(1, 0)]).climb;
        assert_eq!([1, 2].map(|level| mistakes(&climb, level)), [Some(2), Some(5)]);
        assert_eq!(climb.under_way(), Some(1));
        climb.change(&ClimbChange::Restarted { level: 2 });
        climb.change(&ClimbChange::Finished { level: 1, stars: 2 });
        assert_eq!((climb.save(1), climb.save(2), climb.under_way()), (None, None, None));
    }

    #[test]
    fn only_the_latest_saves_are_kept() {
        let climb = deck((1..=1000).map(|level| played(level, 1))).climb;
        assert_eq!(climb.saved.len(), MOST_SAVED);
        assert!(climb.save(1000).is_some() && climb.save(1).is_none());
    }

    #[test]
    fn a_backup_brings_its_best_stars_and_the_levels_not_played_here() {
        let finished = |level, stars| ClimbChange::Finished { level, stars };
        let own = deck([finished(1, 3), finished(2, 1), finished(3, 1), played(4, 1)]);
        let mut backup =
            deck([finished(1, 2), finished(2, 2), played(3, 9), played(4, 9), played(5, 9)]);
        backup.change(&DeckChange::Answered { card: "full".into(), right: true });
        let climb = own.joined(backup.clone()).climb;
        assert_eq!(Vec::from_iter(climb.finished()), [(1, 3), (2, 2), (3, 1)]);
        assert_eq!([3, 4, 5].map(|level| mistakes(&climb, level)), [None, Some(1), Some(9)]);
        assert_eq!(climb.under_way(), Some(4));
        assert_eq!(climb.clone().joined(&backup.climb), climb);
    }

    #[test]
    fn absurd_stored_values_are_tamed() {
        let stored = r#"{"stars": {"0": 2, "1": 255, "2": 0}, "last": 0}"#;
        let climb: Climb = serde_json::from_str(stored).unwrap();
        assert_eq!((Vec::from_iter(climb.finished()), climb.under_way()), (vec![(1, 3)], None));
    }
}
