//! Recording the pointer, and choosing the games whose tracks are kept.

use std::time::Instant;

use super::App;
use crate::analysis::{Metrics, Summary, top_scores};
use crate::store::{Job, StoredGame};

/// Pointer tracks are kept for this many of a player's latest games, and for their ten best on
/// each board.
const RECENT_TRACKS: usize = 100;

impl App {
    /// Where the pointer is, in sixteenths of a cell from the board's top left corner.
    pub fn point_exactly(&mut self, at: (i32, i32)) {
        self.pointer = Some(at);
    }

    pub(super) fn sample(&mut self, now: Instant) {
        if let Some(at) = self.pointer.filter(|_| self.cursor().is_none()) {
            self.playing.sample(at, self.pressed(), now);
        }
    }

    /// After a game has gone into the history.
    pub(super) fn keep_track(&mut self, game: StoredGame, summary: &Summary) {
        let track = self.playing.take_track(game.id);
        if !track.samples.is_empty() {
            self.keeper.order(&self.player, Job::Track(game.id, track.clone()));
        }
        let (id, replay) = (game.id, game.into_replay(track, &self.player));
        self.metrics = Some(Metrics::of(&replay));
        self.replays.last = Some((id, replay));

        // The game that is recent no more, and the one that this has pushed out of the best.
        let history = self.ledger.history(self.player.id);
        let Some(older) = history
            .len()
            .checked_sub(RECENT_TRACKS)
            .and_then(|count| history[..count].split_last())
        else {
            return;
        };
        let own = [((), &history[..history.len() - 1])];
        let pushed_out = top_scores(own, summary.category(), false).last().map(|score| score.game);
        let stale = [
            Some(*older.0),
            pushed_out.filter(|game| summary.is_win() && game.ended <= older.0.ended),
        ];
        let is_kept = |game: &Summary| {
            game.is_win() && self.own_best(game.category(), false).contains(&game.id)
        };
        let stale =
            stale.into_iter().flatten().filter(|game| !is_kept(game)).map(|game| game.id).collect();
        self.keeper.order(&self.player, Job::DropTracks(stale));
    }
}
