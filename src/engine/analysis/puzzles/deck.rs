//! A player's drills, and which comes when. Time is counted in puzzles answered, so a missed one
//! returns in the same sitting and a week away changes nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::own::Spot;
use super::{Deed, OwnPosition, Position, PuzzleStanding, Score, Theme};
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

impl CardProgress {
    fn solved(self) -> u32 {
        self.tries.saturating_sub(self.misses)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    answered: u32,
    /// The progress of each card, which is a lesson's name or a stored position's.
    progress: BTreeMap<String, CardProgress>,
    /// The positions from the player's games, the oldest first.
    own: Vec<(String, Position)>,
    /// What the player did in each of their own positions. Those of earlier releases have nothing.
    #[serde(default)]
    deeds: BTreeMap<String, Deed>,
    searched: Vec<GameId>,
    /// The dealt puzzles that were missed, the oldest first.
    missed: Vec<(String, Position)>,
    #[serde(flatten)]
    pub standing: PuzzleStanding,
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
    /// A dealt puzzle was answered. It is kept if an answer was wrong, or none was given.
    Rated {
        theme: Theme,
        difficulty: u32,
        position: Position,
        score: Score,
    },
    Rushed(u32),
    Climbed(ClimbChange),
    /// A stored position makes no puzzle.
    Dropped(String),
    /// A game was searched and gave these positions.
    Searched(GameId, Vec<OwnPosition>),
}

impl Deck {
    pub fn change(&mut self, change: &DeckChange) {
        match change {
            DeckChange::Answered { card, right } => self.note(card, *right),
            DeckChange::Rated { theme, difficulty, position, score } => {
                self.standing.note(*theme, *difficulty, *score);
                if score.is_faultless() {
                    self.answered = self.answered.saturating_add(1);
                } else {
                    self.keep(position.clone());
                }
            }
            DeckChange::Dropped(card) => {
                for all in [&mut self.own, &mut self.missed] {
                    all.retain(|it| it.0 != *card);
                }
                self.progress.remove(card);
                self.deeds.remove(card);
            }
            DeckChange::Climbed(change) => self.climb.change(change),
            DeckChange::Rushed(score) => self.best_rush = self.best_rush.max(*score),
            DeckChange::Searched(game, _) if self.has_searched(*game) => {}
            DeckChange::Searched(game, positions) => {
                self.own.retain(|(card, _)| Self::source(card).is_none_or(|it| it.0 != *game));
                self.searched.push(*game);
                self.searched.drain(..self.searched.len().saturating_sub(8 * GAMES_SEARCHED));
                for OwnPosition { entry, position, deed } in positions {
                    let card = format!("{game}-{entry}");
                    self.deeds.insert(card.clone(), *deed);
                    self.own.push((card, position.clone()));
                }
                // The best learned go first, and of those the oldest.
                while self.own.len() > MOST_OWN {
                    let learned = (0..self.own.len())
                        .rev()
                        .max_by_key(|&at| self.progress(&self.own[at].0).streak);
                    self.progress.remove(&self.own.remove(learned.unwrap_or(0)).0);
                }
                self.deeds.retain(|card, _| self.own.iter().any(|it| it.0 == *card));
            }
        }
    }

    /// Makes one deck from a player's two. The one that was used more gains the lessons and
    /// the puzzles that only the other has.
    pub fn joined(self, other: Self) -> Self {
        let climb = self.climb.clone().joined(&other.climb);
        let (mut deck, other) =
            if other.answered > self.answered { (other, self) } else { (self, other) };
        deck.climb = climb;
        deck.best_rush = deck.best_rush.max(other.best_rush);
        deck.standing = deck.standing.joined(other.standing.clone());
        for (card, &progress) in &other.progress {
            let is_lesson = other.position(card).is_none();
            if is_lesson && progress.solved() > deck.progress(card).solved() {
                deck.progress.insert(card.clone(), progress);
            }
        }
        for (card, position) in &other.own {
            if deck.own.len() < MOST_OWN && deck.position(card).is_none() {
                deck.own.push((card.clone(), position.clone()));
                deck.progress.insert(card.clone(), other.progress(card));
                deck.deeds.extend(other.deeds.get(card).map(|&deed| (card.clone(), deed)));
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
        let card = format!("missed{}", self.standing.rated);
        self.note(&card, false);
        self.missed.push((card, position));
        if self.missed.len() > MOST_MISSED {
            self.progress.remove(&self.missed.remove(0).0);
        }
    }

    pub fn rating(&self) -> u32 {
        self.standing.rating()
    }

    /// Returns the right answers in a lesson.
    pub fn solved(&self, lesson: Theme) -> u32 {
        self.progress(lesson.lesson()).solved()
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

    /// Returns the cards from the player's games, the newest first. Earlier releases stored a
    /// position again a move apart, and such repeats are left out.
    pub fn own(&self) -> impl Iterator<Item = &str> {
        let (mut cards, mut taken) = (Vec::new(), Vec::<(GameId, Spot)>::new());
        for (card, position) in &self.own {
            let Some((game, entry)) = Self::source(card) else { continue };
            let spot = Spot { entry, focus: position.focus };
            if !taken.iter().any(|it| it.0 == game && it.1.is_near(spot)) {
                taken.push((game, spot));
                cards.push(card.as_str());
            }
        }
        cards.into_iter().rev()
    }

    /// Returns what the player did in a card's position, turned as that is.
    pub fn deed(&self, card: &str) -> Option<Deed> {
        let (position, way) = self.position(card)?;
        self.deeds.get(card)?.turned(&position, way)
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
    /// that is due soonest. It passes over those in `seen`.
    pub fn next_own(&self, seen: &[String]) -> Option<&str> {
        let urgency = |&card: &&str| {
            let CardProgress { tries, due, .. } = self.progress(card);
            match tries {
                0 => (1, 0),
                _ if due <= self.answered => (2 * (self.answered % 2), due),
                _ => (3, due),
            }
        };
        self.own().filter(|card| seen.iter().all(|it| it != card)).min_by_key(urgency)
    }
}
