//! When changes go to the disk, and which news from there is passed on.

use std::time::{Duration, Instant};

use crate::app::effect::Writes;
use crate::store::{Change, Notice, Player, Settings};

/// A save waits this long for more moves, so that fast play does not write at every click.
const SAVE_DELAY: Duration = Duration::from_millis(300);
const RETRY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Outbox {
    changes: Vec<(Player, Change)>,
    pub due: Option<Instant>,
    /// The numbers of the last write that was begun, of the last that is done, and of the last
    /// that changes the list of players.
    begun: u64,
    pub done: u64,
    changes_players: u64,
    told: Vec<Notice>,
}

impl Outbox {
    pub fn add(&mut self, player: &Player, change: Change, now: Instant) {
        match change {
            Change::Save(_) => self.write_soon(now),
            _ => self.write_by(now),
        }
        if matches!(change, Change::Enrol | Change::Rename) {
            self.note_change_of_players();
        }
        self.changes.push((player.clone(), change));
    }

    pub fn note_change_of_players(&mut self) {
        self.changes_players = self.begun + 1;
    }

    /// Whether a reading that began after write `number` has the players as they are here.
    pub fn were_players_written_by(&self, number: u64) -> bool {
        number >= self.changes_players
    }

    pub fn write_soon(&mut self, now: Instant) {
        self.write_by(now + SAVE_DELAY);
    }

    fn write_by(&mut self, latest: Instant) {
        self.due = Some(self.due.map_or(latest, |due| due.min(latest)));
    }

    pub fn take(&mut self, settings: Settings, report: bool) -> Writes {
        (self.begun, self.due) = (self.begun + 1, None);
        Writes { number: self.begun, changes: std::mem::take(&mut self.changes), settings, report }
    }

    pub fn written(&mut self, number: u64, is_whole: bool, now: Instant) {
        if !is_whole {
            return self.write_by(now + RETRY);
        }
        self.done = number;
        self.told.retain(|notice| !matches!(notice, Notice::Unwritable { .. }));
    }

    /// Each thing is told once; a folder that takes no writes, once until it does again.
    pub fn is_news(&mut self, notice: &Notice) -> bool {
        let is_unwritable = |notice: &Notice| matches!(notice, Notice::Unwritable { .. });
        let is_same = |told| told == notice || (is_unwritable(told) && is_unwritable(notice));
        let is_news = !self.told.iter().any(is_same);
        self.told.extend(is_news.then(|| notice.clone()));
        is_news
    }
}
