//! Keeping the side panel's figures up to date.

use engine::analysis::{GameId, QUICK_RESTART_MS};
use engine::rules::Game;

use super::Parts;
use crate::app::turn::Turn;
use crate::app::{LastGame, Scoreboard, scoreboard};

impl Parts {
    /// A race has the panel even for a player who has it off.
    pub fn has_side_panel(&self) -> bool {
        self.library.settings().has_panel() || self.table.race().is_some()
    }

    pub(in crate::app) fn with_scoreboard(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Scoreboard, &mut Turn<Scoreboard>),
    ) {
        let library = &self.library;
        let is_wanted = library.settings().has_panel() && library.is_loaded();
        let history = is_wanted.then(|| library.history());
        turn.lend(
            scoreboard::Facts { player: library.player().id, history },
            |turn| act(&mut self.scoreboard, turn),
            |parts, turn, answer| parts.with_scoreboard(turn, answer),
        );
    }

    /// Keeps the figures of the library's latest game, which was just won or lost.
    pub(super) fn keep_finished_game(&mut self, id: GameId) {
        let metrics = self.has_side_panel().then(|| self.library.metrics(id)).flatten();
        let last = metrics.map(|&metrics| LastGame::Finished { id, metrics, fewest: None });
        self.scoreboard.set_last_game(last);
    }

    /// A quick restart says nothing, so the game before it stays.
    pub(super) fn keep_left_game(&mut self, game: &Game, time_ms: u32) {
        if time_ms < QUICK_RESTART_MS {
            return;
        }
        let last = self.has_side_panel().then(|| LastGame::left(game, time_ms));
        self.scoreboard.set_last_game(last);
    }
}
