//! Saving, resuming and recording the game on the table.

use std::time::Instant;

use super::playing::Playing;
use super::{App, Effect, SaveReport, Win};
use crate::analysis::{Standing, Summary};
use crate::rules::{Square, Status};
use crate::store::{Job, News, StoredGame};

impl App {
    pub(super) fn resume(&mut self, saved: &StoredGame) {
        self.seed = None;
        self.seat(Playing::resume(saved));
    }

    /// The board is on the screen, so a resumed game's clock runs on.
    pub fn shown(&mut self, now: Instant) {
        self.playing.go_on(now);
    }

    /// Reads the history, or what other windows have added to it.
    pub fn refresh(&self) {
        self.keeper.survey();
    }

    /// Whether the history has been read.
    pub fn is_loaded(&self) -> bool {
        self.loaded
    }

    /// Tells whether there was a game to save.
    pub(super) fn save(&mut self, now: Instant) -> bool {
        let game = self.game();
        if self.shelved.is_some() || game.status().is_over() {
            return false;
        }
        let touched = game.layout().is_some()
            || game.size().cells().any(|cell| game.square(cell) != Square::Covered);
        self.keeper.order(&self.player, Job::Save(touched.then(|| self.playing.stored(now))));
        touched
    }

    /// Saves, and reports once that is done.
    pub fn save_and_report(&mut self, now: Instant) {
        if self.save(now) {
            self.keeper.confirm();
        } else {
            self.effects.push(Effect::Saved(SaveReport::Nothing));
        }
    }

    /// Ends a game for good.
    pub(super) fn record(&mut self, mut game: StoredGame) -> Option<Summary> {
        // Never before the last game, so that a clock set back keeps the streaks in order.
        let last = self.ledger.history(self.player.id).last().map_or(0, |game| game.ended);
        game.ended = Some(jiff::Timestamp::now().as_millisecond().max(last));
        let summary = game.summary()?;
        self.ledger.add(self.player.id, vec![summary]);
        self.keeper.order(&self.player, Job::Finish(game.clone(), summary));
        self.keep_track(game, &summary);
        self.refresh();
        Some(summary)
    }

    /// After a move that changed the board.
    pub(super) fn keep_move(&mut self, now: Instant) {
        if self.game().status() != Status::Ready
            && let Some(shelved) = self.shelved.take()
        {
            self.record(shelved);
        }
        if !self.game().status().is_over() {
            self.save(now);
        } else if let Some(game) = self.record(self.playing.stored(now))
            && self.game().status() == Status::Won
        {
            let all = self.ledger.histories().flat_map(|(_, history)| history);
            let standing = Standing::of(&game, self.ledger.history(self.player.id), all)
                .filter(|_| self.loaded);
            self.effects.push(Effect::Won(Win {
                game,
                grade: self.game().record().rules.grade,
                standing,
            }));
        }
    }

    pub(super) fn abandon(&mut self, now: Instant) {
        if self.game().status() == Status::Playing {
            self.record(self.playing.stored(now));
        }
    }

    pub fn start_afresh(&self) {
        self.keeper.start_afresh();
    }

    pub(super) fn read_news(&mut self) {
        for news in self.keeper.news().collect::<Vec<_>>() {
            match news {
                News::Notice(notice) => self.effects.push(Effect::Notice(notice)),
                News::Confirmed(true) => self.effects.push(Effect::Saved(SaveReport::Saved)),
                News::Confirmed(false) => self.effects.push(Effect::Saved(SaveReport::Failed)),
                News::Survey(survey) => {
                    self.ledger.merge(survey);
                    // A file from the command line is shown before the history is read.
                    if !std::mem::replace(&mut self.loaded, true) {
                        self.fetch_rival();
                    }
                    self.follow_player();
                }
            }
        }
    }

    pub fn would_quitting_lose_games(&mut self, now: Instant) -> bool {
        self.save(now);
        self.keeper.are_games_at_risk()
    }

    /// Saves, and waits until everything is written.
    pub fn quit(mut self, now: Instant) {
        self.save(now);
    }
}
