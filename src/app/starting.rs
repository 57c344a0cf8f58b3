//! Putting another game on the table.

use std::time::Instant;

use super::playing::Playing;
use super::{App, Effect};
use crate::audio::Sound;
use crate::rules::{Board, Game, Record};

impl App {
    pub fn new_game(&mut self, board: Board, now: Instant) {
        self.abandon(now);
        self.begin(board, None);
        self.save(now);
    }

    /// Starts the same layout again as practice, with the cursor on the cell that began it.
    pub fn retry(&mut self, now: Instant) {
        if self.game().layout().is_some() {
            self.play_again(self.game().record().clone(), now);
        }
    }

    pub(super) fn play_again(&mut self, record: Record, now: Instant) {
        let start = Game::from_record(&record).start().or(record.recipe.map(|recipe| recipe.start));
        self.abandon(now);
        self.begin(record.board, Some(record));
        if let Some(start) = start {
            self.controls.show_cursor_at(start);
        }
    }

    pub(super) fn begin(&mut self, board: Board, again: Option<Record>) {
        self.seed = self.seed.filter(|_| self.game().layout().is_none());
        let mut game = Game::new(board, self.rules());
        if let Some(Record { layout: Some(layout), recipe, rules, .. }) = again {
            game.lay(layout, true);
            game.note_deal(recipe, rules);
        }
        self.seat(Playing::new(game, self.seed));
        self.sound(Sound::Start);
    }

    /// Puts a game on the table.
    pub(super) fn seat(&mut self, playing: Playing) {
        let board = playing.game().board();
        self.playing = playing;
        self.playing.follow(self.rules());
        self.controls.reset(board.size());
        self.reset_assist();
        self.store_settings(|settings| settings.board = board);
        self.effects.push(Effect::NewGame);
    }
}
