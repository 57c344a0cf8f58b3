//! A player's drills, and which comes when. Time is counted in puzzles answered, so a missed one
//! returns in the same sitting and a week away changes nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Id, LESSONS, Position};

/// The latest games are searched for puzzles, and no more.
pub const GAMES_SEARCHED: usize = 30;
const MOST_OWN: usize = 200;
/// Puzzles until one comes back: after a miss, and after a first success. Each further one doubles it.
const AFTER_MISS: u32 = 3;
const AFTER_SUCCESS: u32 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub tries: u32,
    pub misses: u32,
    /// Successes in a row.
    pub streak: u32,
    due: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    answered: u32,
    /// By a lesson's name, or an own position's.
    progress: BTreeMap<String, Progress>,
    /// From the player's games, the oldest first.
    own: Vec<(String, Position)>,
    searched: Vec<Id>,
}

/// Changes are stored one by one, so that two windows lose none of each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckChange {
    Answered {
        card: String,
        right: bool,
    },
    /// The positions in a game, by their entries.
    Searched(Id, Vec<(usize, Position)>),
}

impl Deck {
    pub fn change(&mut self, change: &DeckChange) {
        match change {
            DeckChange::Answered { card, right } => {
                self.answered = self.answered.saturating_add(1);
                let Progress { tries, misses, streak, .. } = self.progress(card);
                let wait = if *right { AFTER_SUCCESS << streak.min(8) } else { AFTER_MISS };
                let progress = Progress {
                    tries: tries.saturating_add(1),
                    misses: misses.saturating_add((!right).into()),
                    streak: if *right { streak.saturating_add(1) } else { 0 },
                    due: self.answered.saturating_add(wait),
                };
                self.progress.insert(card.clone(), progress);
            }
            DeckChange::Searched(game, _) if self.has_searched(*game) => {}
            DeckChange::Searched(game, positions) => {
                self.searched.push(*game);
                self.searched.drain(..self.searched.len().saturating_sub(2 * GAMES_SEARCHED));
                self.own.extend(
                    positions
                        .iter()
                        .map(|(entry, position)| (format!("{game}-{entry}"), position.clone())),
                );
                // The best learned go first, and of those the oldest.
                while self.own.len() > MOST_OWN {
                    let learned = (0..self.own.len())
                        .rev()
                        .max_by_key(|&at| self.progress(&self.own[at].0).streak);
                    self.progress.remove(&self.own.remove(learned.unwrap_or(0)).0);
                }
            }
        }
    }

    pub fn has_searched(&self, game: Id) -> bool {
        self.searched.contains(&game)
    }

    pub fn progress(&self, card: &str) -> Progress {
        self.progress.get(card).copied().unwrap_or_default()
    }

    /// The cards from the player's games, the newest first.
    pub fn own(&self) -> impl Iterator<Item = &str> {
        self.own.iter().rev().map(|(card, _)| card.as_str())
    }

    /// A card's position, and the way to turn it: each try another, all eight in turn.
    pub fn position(&self, card: &str) -> Option<(Position, u32)> {
        let position = match LESSONS.iter().find(|lesson| lesson.name == card) {
            Some(lesson) => lesson.position()?,
            None => self.own.iter().find(|(name, _)| name == card)?.1.clone(),
        };
        Some((position, self.progress(card).tries % 8 * 5 % 8))
    }

    /// What is due, or else something new, or else what is due soonest. `last` only if it is alone.
    pub fn next(&self, only_own: bool, last: Option<&str>) -> Option<&str> {
        let lessons = LESSONS.iter().map(|lesson| lesson.name).filter(|_| !only_own);
        let cards = lessons.map(|card| (card, true)).chain(self.own().map(|card| (card, false)));
        let urgency = |&(card, is_lesson): &(&str, bool)| {
            let Progress { tries, due, .. } = self.progress(card);
            let rank = match tries {
                // New lessons and new positions take turns.
                0 => (1, u32::from(is_lesson != self.answered.is_multiple_of(2))),
                _ if due <= self.answered => (0, due),
                _ => (2, due),
            };
            (Some(card) == last, rank)
        };
        cards.min_by_key(urgency).map(|(card, _)| card)
    }
}
