//! How a game leaves the table: at once if it is over, and after a time of grace if it was replaced.

use engine::analysis::GameId;
use engine::rules::{Game, Status, Track};

use super::round::Round;
use super::{Outcome, Turn};
use crate::app::Cue;
use crate::store::{Change, StoredGame};

/// A replaced game with this much on its clock outlasts the first clicks of the next.
const LONG_MS: u32 = 5000;
/// A replaced game is given up once the next has this much on its own clock.
const GRACE_MS: u32 = 10_000;

pub struct Ended {
    pub game: StoredGame,
    /// The game as its record leaves it, which is slow to work out again on a large board.
    pub played: Game,
    pub track: Track,
}

pub fn is_long(game: &StoredGame) -> bool {
    game.time_ms >= LONG_MS
}

pub fn end(round: &mut Round, turn: &mut Turn) {
    let game = StoredGame { ended: Some(turn.time.date), ..round.stored(turn.time.now) };
    round.finished_at = Some(turn.time.now);
    let ended = Ended { game, played: round.game.clone(), track: round.take_track() };
    turn.report(Outcome::Ended(Box::new(ended)));
}

/// The game that the one on the table took the place of, for as long as it can be taken back.
#[derive(Default)]
pub enum Replaced {
    #[default]
    Nothing,
    /// It was passed over at launch, and is still the saved game until a cell is opened.
    Saved(StoredGame, Track),
    /// It is on disk where only this window looks. After a kill, the next start abandons it.
    Kept {
        game: StoredGame,
        track: Track,
        /// The first game that was begun after it.
        next: Option<GameId>,
    },
}

impl Replaced {
    pub fn game(&self) -> Option<&StoredGame> {
        match self {
            Self::Nothing => None,
            Self::Saved(game, _) | Self::Kept { game, .. } => Some(game),
        }
    }

    /// Takes a game that has just been replaced. If there is one already, the shorter of the two ends.
    pub fn add(&mut self, round: &mut Round, turn: &mut Turn) {
        let game = round.stored(turn.time.now);
        if self.game().is_some_and(|kept| kept.time_ms > game.time_ms) {
            return end(round, turn);
        }
        if is_long(&game) {
            turn.cue(Cue::Replaced);
        }
        self.give_up(turn);
        self.keep(game, round.take_track(), turn);
    }

    fn keep(&mut self, game: StoredGame, track: Track, turn: &mut Turn) {
        let game = StoredGame { ended: Some(turn.time.date), ..game };
        turn.report(Outcome::store(Change::KeepReplaced(Some(game.clone()))));
        *self = Self::Kept { game, track, next: None };
    }

    /// Makes way in the saved game's file, if this game is still there.
    pub fn leave_the_save(&mut self, turn: &mut Turn) {
        match std::mem::take(self) {
            Self::Saved(game, track) => self.keep(game, track, turn),
            other => *self = other,
        }
    }

    /// Puts the game into the history, unless it is still the saved one.
    pub fn give_up(&mut self, turn: &mut Turn) {
        match std::mem::take(self) {
            Self::Kept { game, track, .. } => {
                let played = Game::from_record(&game.record);
                turn.report(Outcome::Ended(Box::new(Ended { game, played, track })));
                turn.report(Outcome::store(Change::KeepReplaced(None)));
            }
            other => *self = other,
        }
    }

    /// Gives the game up once the one on the table has got somewhere, or is the second after it.
    pub fn follow(&mut self, round: &Round, turn: &mut Turn) {
        let status = round.game.status();
        if status == Status::Ready {
            return;
        }
        self.leave_the_save(turn);
        let is_second = match self {
            Self::Kept { next, .. } => *next.get_or_insert(round.id) != round.id,
            _ => false,
        };
        if is_second
            || self.game().is_some_and(|game| !is_long(game))
            || round.clock.ms(turn.time.now) >= GRACE_MS
            || status == Status::Won
        {
            self.give_up(turn);
        }
    }

    pub fn take_back(&mut self) -> Option<(StoredGame, Track)> {
        let (Self::Saved(game, track) | Self::Kept { game, track, .. }) = std::mem::take(self)
        else {
            return None;
        };
        Some((StoredGame { ended: None, ..game }, track))
    }
}
