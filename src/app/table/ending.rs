//! How a game leaves the table: at once if it is over, and after a time of grace if it was replaced.

use engine::analysis::Id;
use engine::rules::{Action, Game, Record, Status, Track};

use super::Turn;
use super::round::Round;
use crate::app::effect::Effect;
use crate::app::{Cue, ToLibrary};
use crate::store::StoredGame;

/// A replaced game with this much on its clock outlasts the first clicks of the next...
const LONG_MS: u32 = 5000;
/// ...until that has this much on its own.
const GRACE_MS: u32 = 10_000;

/// After an undone loss it has its line in the history already.
fn hand_over(game: StoredGame, turn: &mut Turn) -> StoredGame {
    let game = StoredGame { ended: Some(turn.time.date), ..game };
    if !(game.record.has(Action::Undo) && Game::from_record(&game.record).outlived_a_loss()) {
        turn.effects.push(Effect::HandOver(game.clone()));
    }
    game
}

pub fn end(round: &mut Round, turn: &mut Turn) {
    let game = hand_over(round.stored(turn.time.now), turn);
    turn.send(ToLibrary::Ended(game, Box::new(round.game.clone()), round.take_track()));
}

/// The game that the one on the table took the place of, for as long as it can be taken back.
#[derive(Default)]
pub enum Replaced {
    #[default]
    Nothing,
    /// Passed over at launch. It is still the saved game, until a cell is opened.
    Saved(StoredGame, Track),
    /// It is on disk as abandoned, which the next start would put into the history.
    HandedOver(StoredGame, Track),
}

impl Replaced {
    pub fn game(&self) -> Option<&StoredGame> {
        match self {
            Self::Nothing => None,
            Self::Saved(game, _) | Self::HandedOver(game, _) => Some(game),
        }
    }

    /// Of two games, the longer is the one to keep.
    pub fn add(&mut self, round: &mut Round, turn: &mut Turn) {
        let game = round.stored(turn.time.now);
        if self.game().is_some_and(|kept| kept.time_ms > game.time_ms) {
            return end(round, turn);
        }
        if game.time_ms >= LONG_MS {
            turn.cue(Cue::Replaced);
        }
        self.give_up(turn);
        *self = Self::HandedOver(hand_over(game, turn), round.take_track());
    }

    /// Puts the game into the history, unless it is still the saved one.
    pub fn give_up(&mut self, turn: &mut Turn) {
        match std::mem::take(self) {
            Self::HandedOver(game, track) => {
                let played = Box::new(Game::from_record(&game.record));
                turn.send(ToLibrary::Ended(game, played, track))
            }
            other => *self = other,
        }
    }

    /// Gives the game up once the one on the table has got somewhere, or may show its mines.
    pub fn follow(&mut self, round: &Round, turn: &mut Turn) {
        let (now, status) = (round.game.record(), round.game.status());
        if status == Status::Ready {
            return;
        }
        if let Self::Saved(game, track) = self {
            *self = Self::HandedOver(hand_over(game.clone(), turn), std::mem::take(track));
        }
        let is_same = |then: &Record| {
            then.layout == now.layout || (then.recipe.is_some() && then.recipe == now.recipe)
        };
        if self.game().is_some_and(|game| game.time_ms < LONG_MS || is_same(&game.record))
            || round.clock.ms(turn.time.now) >= GRACE_MS
            || status == Status::Won
        {
            self.give_up(turn);
        }
    }

    /// Gives the game and the id that it was handed over under. Another window may have put that
    /// into the history by now, so it goes on under a new one.
    pub fn take_back(&mut self, turn: &mut Turn) -> Option<(StoredGame, Track, Id)> {
        let (Self::Saved(game, track) | Self::HandedOver(game, track)) = std::mem::take(self)
        else {
            return None;
        };
        let old = game.id;
        Some((StoredGame { id: Id(turn.dice.any()), ended: None, ..game }, track, old))
    }
}
