//! A player's drills, and which comes when. Time is counted in puzzles answered, so a missed one
//! returns in the same sitting and a week away changes nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Position, Theme, rating};
use crate::analysis::{Climb, ClimbChange, GameId};

/// So many of the latest played games are searched for puzzles, and as many imported ones.
pub const GAMES_SEARCHED: usize = 30;
const MOST_OWN: usize = 200;
const MOST_MISSED: usize = 100;
/// The number of puzzles until one comes back: after a miss, and after a first success. Each
/// further one doubles it.
const AFTER_MISS: u32 = 3;
const AFTER_SUCCESS: u32 = 16;
/// A missed puzzle is done with after so many successes in a row.
const LEARNED: u32 = 3;
/// Among rated puzzles, at most one in so many is one that returns.
const SHARE: u32 = 4;
/// The right answers that finish a lesson.
pub const LESSON_LENGTH: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardProgress {
    pub tries: u32,
    pub misses: u32,
    /// The number of successes in a row.
    pub streak: u32,
    due: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    answered: u32,
    /// The progress of each card, which is a lesson's name or a stored position's.
    progress: BTreeMap<String, CardProgress>,
    /// The positions from the player's games, the oldest first.
    own: Vec<(String, Position)>,
    searched: Vec<GameId>,
    /// The dealt puzzles that were missed, the oldest first.
    missed: Vec<(String, Position)>,
    rating: Option<u32>,
    rated: u32,
    /// The lesson that the player was last in.
    place: Option<Theme>,
    pub best_rush: u32,
    #[serde(default)]
    pub climb: Climb,
}

/// Changes are stored one by one, so that two windows lose none of each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckChange {
    Answered {
        card: String,
        right: bool,
    },
    /// A dealt puzzle of this rating was answered. It is kept if it was missed.
    Rated {
        rating: u32,
        missed: Option<Position>,
    },
    Placed(Theme),
    Rushed(u32),
    Climbed(ClimbChange),
    /// A stored position makes no puzzle.
    Dropped(String),
    /// A game was searched and gave these positions, each with its entry.
    Searched(GameId, Vec<(usize, Position)>),
}

impl Deck {
    pub fn change(&mut self, change: &DeckChange) {
        match change {
            DeckChange::Answered { card, right } => self.note(card, *right),
            DeckChange::Rated { rating, missed } => {
                self.rating = Some(rating::after_answer(
                    self.rating(),
                    self.rated,
                    *rating,
                    missed.is_none(),
                ));
                self.rated = self.rated.saturating_add(1);
                match missed {
                    Some(position) => self.keep(position.clone()),
                    None => self.answered = self.answered.saturating_add(1),
                }
            }
            DeckChange::Dropped(card) => {
                for all in [&mut self.own, &mut self.missed] {
                    all.retain(|it| it.0 != *card);
                }
                self.progress.remove(card);
            }
            DeckChange::Placed(lesson) => self.place = Some(*lesson),
            DeckChange::Climbed(change) => self.climb.change(change),
            DeckChange::Rushed(score) => self.best_rush = self.best_rush.max(*score),
            DeckChange::Searched(game, _) if self.has_searched(*game) => {}
            DeckChange::Searched(game, positions) => {
                self.own.retain(|(card, _)| Self::source(card).is_none_or(|it| it.0 != *game));
                self.searched.push(*game);
                self.searched.drain(..self.searched.len().saturating_sub(8 * GAMES_SEARCHED));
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

    /// Makes one deck from a player's two. The one that was used more gives the rating and the
    /// place in the course, and gains the lessons and the puzzles that only the other has.
    pub fn joined(self, other: Self) -> Self {
        let (mut deck, other) =
            if other.answered > self.answered { (other, self) } else { (self, other) };
        deck.best_rush = deck.best_rush.max(other.best_rush);
        for theme in Theme::ALL {
            if other.solved(theme) > deck.solved(theme) {
                deck.progress.insert(theme.lesson().into(), other.progress(theme.lesson()));
            }
        }
        for (card, position) in &other.own {
            if deck.own.len() < MOST_OWN && deck.position(card).is_none() {
                deck.own.push((card.clone(), position.clone()));
                deck.progress.insert(card.clone(), other.progress(card));
            }
        }
        for (card, position) in &other.missed {
            if deck.missed.len() < MOST_MISSED && deck.missed.iter().all(|own| own.1 != *position) {
                // Both decks number their missed puzzles from the start.
                let mut name = format!("{card}+");
                while deck.position(&name).is_some() {
                    name.push('+');
                }
                deck.progress.insert(name.clone(), other.progress(card));
                deck.missed.push((name, position.clone()));
            }
        }
        deck
    }

    fn note(&mut self, card: &str, right: bool) {
        self.answered = self.answered.saturating_add(1);
        let CardProgress { tries, misses, streak, .. } = self.progress(card);
        let wait = if right { AFTER_SUCCESS << streak.min(8) } else { AFTER_MISS };
        let progress = CardProgress {
            tries: tries.saturating_add(1),
            misses: misses.saturating_add((!right).into()),
            streak: if right { streak.saturating_add(1) } else { 0 },
            due: self.answered.saturating_add(wait),
        };
        self.progress.insert(card.into(), progress);
        if progress.streak >= LEARNED && self.missed.extract_if(.., |it| it.0 == card).count() > 0 {
            self.progress.remove(card);
        }
    }

    fn keep(&mut self, position: Position) {
        let card = format!("missed{}", self.rated);
        self.note(&card, false);
        self.missed.push((card, position));
        if self.missed.len() > MOST_MISSED {
            self.progress.remove(&self.missed.remove(0).0);
        }
    }

    pub fn rating(&self) -> u32 {
        self.rating.unwrap_or(rating::BEGINNER)
    }

    /// Returns the right answers in a lesson.
    pub fn solved(&self, lesson: Theme) -> u32 {
        let CardProgress { tries, misses, .. } = self.progress(lesson.lesson());
        tries.saturating_sub(misses)
    }

    /// Returns the lesson to go on with. A player of the first release, which had a single puzzle
    /// to a lesson, goes on at the first that they never solved.
    pub fn place(&self) -> Theme {
        let unsolved = || Theme::ALL.into_iter().find(|&lesson| self.solved(lesson) == 0);
        self.place.or_else(unsolved).unwrap_or(Theme::Guess)
    }

    /// Returns the game that one of the player's own positions is from, and the entry.
    pub fn source(card: &str) -> Option<(GameId, usize)> {
        let (game, entry) = card.split_once('-').filter(|it| it.0.len() == 16)?;
        Some((game.to_owned().try_into().ok()?, entry.parse().ok()?))
    }

    pub fn has_searched(&self, game: GameId) -> bool {
        self.searched.contains(&game)
    }

    pub fn progress(&self, card: &str) -> CardProgress {
        self.progress.get(card).copied().unwrap_or_default()
    }

    /// Returns the cards from the player's games, the newest first.
    pub fn own(&self) -> impl Iterator<Item = &str> {
        self.own.iter().rev().map(|(card, _)| card.as_str())
    }

    /// Returns a card's position, and the way to turn it: each try another, all eight in turn.
    pub fn position(&self, card: &str) -> Option<(Position, u32)> {
        let (_, position) = self.own.iter().chain(&self.missed).find(|(name, _)| name == card)?;
        Some((position.clone(), self.progress(card).tries % 8 * 5 % 8))
    }

    /// Returns the card that takes the place of a fresh puzzle now, if one does.
    pub fn returning(&self) -> Option<&str> {
        let cards = self.missed.iter().map(|it| it.0.as_str()).chain(self.own());
        let due = cards.filter(|card| self.progress(card).due <= self.answered);
        let first =
            due.min_by_key(|card| (self.progress(card).tries == 0, self.progress(card).due));
        first.filter(|_| self.answered % SHARE == SHARE - 1)
    }

    /// Picks one of the player's own cards: a new one and one that is due in turn, or else the one
    /// that is due soonest. It picks `last` only if there is no other.
    pub fn next_own(&self, last: Option<&str>) -> Option<&str> {
        let urgency = |&card: &&str| {
            let CardProgress { tries, due, .. } = self.progress(card);
            let rank = match tries {
                0 => (1, 0),
                _ if due <= self.answered => (2 * (self.answered % 2), due),
                _ => (3, due),
            };
            (Some(card) == last, rank)
        };
        self.own().min_by_key(urgency)
    }
}
