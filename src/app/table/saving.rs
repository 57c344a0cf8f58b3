//! When the game in play is saved, and with what.

use super::ending::{self, Replaced};
use super::{Outcome, Phase, Table, Turn};
use crate::store::Change;

/// A game left to itself is saved this often, so that a crash takes little off its clock.
const SAVE_SECONDS: u32 = 5;
/// A track with more samples takes long to write, so it is saved less often.
const LONG_TRACK: usize = 50_000;
const LONG_TRACK_SECONDS: u32 = 30;

impl Table {
    /// Saves the game, and gives up the one that it replaced.
    pub(in crate::app) fn leave(&mut self, turn: &mut Turn) {
        self.replaced.give_up(turn);
        self.save_with_track(turn);
    }

    /// Saves the game if the clock has come to a `second` for that.
    pub(super) fn save_if_due(&self, second: u32, turn: &mut Turn) {
        let is_long = self.round.track().is_some_and(|track| track.samples.len() > LONG_TRACK);
        if second.is_multiple_of(if is_long { LONG_TRACK_SECONDS } else { SAVE_SECONDS }) {
            self.save_with_track(turn);
        } else if second.is_multiple_of(SAVE_SECONDS) {
            self.save(turn);
        }
    }

    /// Saves or ends the game, after its board has changed.
    pub(super) fn save_or_end(&mut self, turn: &mut Turn) {
        self.replaced.follow(&self.round, turn);
        if self.round.phase == Phase::Over {
            ending::end(&mut self.round, turn);
        } else {
            self.save(turn);
        }
    }

    /// Tells whether there was a game to save.
    pub(super) fn save(&self, turn: &mut Turn) -> bool {
        let is_file_taken = matches!(self.replaced, Replaced::Saved(..));
        if is_file_taken || self.is_frozen() || self.round.phase == Phase::Over {
            return false;
        }
        let is_touched = self.round.is_touched();
        turn.report(Outcome::store(Change::Save(
            is_touched.then(|| self.round.stored(turn.time.now)),
        )));
        is_touched
    }

    pub(in crate::app) fn save_with_track(&self, turn: &mut Turn) -> bool {
        let is_saved = self.save(turn);
        if let Some(track) = self.round.track().filter(|_| is_saved) {
            turn.report(Outcome::store(Change::Track(self.id(), track.clone())));
        }
        is_saved
    }
}
