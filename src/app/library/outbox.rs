//! When changes go to the disk. One write is in flight at a time, and the rest gather behind it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use engine::analysis::{Moment, PlayerId};
use engine::rules::Record;

use crate::store::{Change, Player, Settings, Writer};

/// A save waits this long for more moves, so that fast play does not write at every click.
const SAVE_DELAY: Duration = Duration::from_millis(300);
const RETRY: Duration = Duration::from_secs(2);

/// A lost game. The coach and the history both need its verdict, which is worked out only once.
#[derive(Clone)]
pub struct Loss {
    record: Arc<Record>,
    verdict: Arc<OnceLock<Option<Moment>>>,
}

impl Loss {
    pub fn new(record: Record) -> Self {
        Self { record: Arc::new(record), verdict: Arc::default() }
    }

    /// The first call runs the solver, so only a job makes it.
    pub fn verdict(&self) -> Option<&Moment> {
        self.verdict.get_or_init(|| Moment::of_loss(&self.record)).as_ref()
    }
}

struct QueuedChange {
    player: Player,
    change: Change,
    /// If the change files a lost game, its line in the history is to have this one's verdict.
    loss: Option<Loss>,
}

/// All that one job writes.
pub struct Batch {
    /// Batches are numbered in order, from 1.
    pub number: u64,
    changes: Vec<QueuedChange>,
    seated: Option<(PlayerId, Settings)>,
}

impl Batch {
    /// Tells whether this batch and all before it are on disk.
    pub fn write(self, writer: &mut Writer) -> bool {
        for QueuedChange { player, mut change, loss } in self.changes {
            if let (Change::FinishSaved(_, summary), Some(loss)) = (&mut change, &loss) {
                // A solver that panics costs the verdict, and not the game.
                let verdict = panic::catch_unwind(AssertUnwindSafe(|| loss.verdict()));
                *summary = summary.judged(verdict.ok().flatten());
            }
            writer.push(player, change);
        }
        if let Some((player, settings)) = self.seated {
            writer.set_settings(player, settings);
        }
        writer.flush()
    }
}

#[derive(Default)]
pub struct Outbox {
    changes: Vec<QueuedChange>,
    due: Option<Instant>,
    last_begun: u64,
    last_ended: u64,
    /// The last batch that ended with everything on disk.
    last_whole: u64,
    /// The last batch that changes the list of players.
    last_to_change_players: u64,
}

impl Outbox {
    pub fn add(&mut self, player: &Player, change: Change, loss: Option<Loss>, now: Instant) {
        let is_save = |change: &Change| matches!(change, Change::Save(_));
        if is_save(&change) {
            self.changes.pop_if(|last| is_save(&last.change) && last.player.id == player.id);
            self.write_soon(now);
        } else {
            self.write_by(now);
        }
        if matches!(change, Change::Create | Change::Rename | Change::Claim(_)) {
            self.note_change_of_players();
        }
        self.changes.push(QueuedChange { player: player.clone(), change, loss });
    }

    /// Drops the changes of a player who has been removed, which would bring them back.
    pub fn forget(&mut self, player: PlayerId) {
        self.changes.retain(|waiting| waiting.player.id != player);
        self.note_change_of_players();
    }

    fn note_change_of_players(&mut self) {
        self.last_to_change_players = self.next_number();
    }

    pub fn next_number(&self) -> u64 {
        self.last_begun + 1
    }

    pub fn last_whole(&self) -> u64 {
        self.last_whole
    }

    /// Whether a reading that began after batch `number` has the players as they are here.
    pub fn were_players_written_by(&self, number: u64) -> bool {
        number >= self.last_to_change_players
    }

    pub fn write_soon(&mut self, now: Instant) {
        self.write_by(now + SAVE_DELAY);
    }

    pub fn write_by(&mut self, latest: Instant) {
        self.due = Some(self.due.map_or(latest, |due| due.min(latest)));
    }

    /// When to begin the next batch. Nothing is due while one is in flight.
    pub fn due(&self) -> Option<Instant> {
        self.due.filter(|_| self.last_begun == self.last_ended)
    }

    pub fn take(&mut self, seated: Option<(PlayerId, Settings)>) -> Batch {
        (self.last_begun, self.due) = (self.next_number(), None);
        Batch { number: self.last_begun, changes: std::mem::take(&mut self.changes), seated }
    }

    pub fn note_end(&mut self, number: u64, is_all_written: bool, now: Instant) {
        self.last_ended = number;
        if is_all_written {
            self.last_whole = number;
        } else {
            self.write_by(now + RETRY);
        }
    }
}
