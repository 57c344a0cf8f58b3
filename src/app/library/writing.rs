//! Starting writes, and telling the player how they went.

use std::time::{Duration, Instant};

use super::{Library, Turn, reading};
use crate::app::turn::Lane;
use crate::app::{Cue, SaveReport};
use crate::store::{Change, Notice};

pub const WRITES: Lane = Lane::every_before_exit("writes");
/// A player who wants to exit is asked what to do once the disk has taken this long.
const EXIT_PATIENCE: Duration = Duration::from_secs(2);

/// What the player has been told of the disk, and what they wait to hear.
#[derive(Default)]
pub struct Reports {
    told: Vec<Notice>,
    /// The batch that has the save that the player asked for.
    awaited_save: Option<u64>,
    /// The batch after which the program may exit.
    awaited_exit: Option<u64>,
    /// When to say that the exit has to wait.
    exit_deadline: Option<Instant>,
}

fn is_unwritable(notice: &Notice) -> bool {
    matches!(notice, Notice::Unwritable { .. })
}

impl Library {
    /// Queues a change for the player who is here.
    pub(in crate::app) fn store(&mut self, change: Change, now: Instant) {
        self.outbox.add(&self.player, change, None, now);
    }

    pub(in crate::app) fn report_next_write(&mut self, now: Instant) {
        self.reports.awaited_save = Some(self.outbox.next_number());
        self.outbox.write_by(now);
    }

    pub(in crate::app) fn prepare_to_exit(&mut self, turn: &mut Turn) {
        self.reports.awaited_exit = Some(self.outbox.next_number());
        self.reports.exit_deadline.get_or_insert(turn.time.now + EXIT_PATIENCE);
        self.outbox.write_by(turn.time.now);
    }

    pub(in crate::app) fn next_due(&self) -> Option<Instant> {
        self.outbox.due().into_iter().chain(self.reports.exit_deadline).min()
    }

    pub(in crate::app) fn tick(&mut self, turn: &mut Turn) {
        let now = turn.time.now;
        reading::take_in_late(self, turn);
        if self.outbox.due().is_some_and(|due| due <= now) {
            self.write_now(turn);
        }
        if self.reports.exit_deadline.take_if(|deadline| *deadline <= now).is_some() {
            turn.cue(Cue::ReadyToExit { is_all_saved: false });
        }
    }

    /// Starts a write even if one is in flight, for a job that must come after all that waits.
    pub(in crate::app) fn write_now(&mut self, turn: &mut Turn) {
        // While the players change, the options here may be those of one who has left.
        let seated =
            self.awaited_player.is_none().then(|| (self.player.id, self.options.stored().clone()));
        let batch = self.outbox.take(seated);
        let number = batch.number;
        turn.start_or_recover(
            WRITES,
            move |job| {
                let (is_all_written, holds_games) =
                    job.storage.write(|writer| (batch.write(writer), writer.holds_games()));
                job.answer(move |library, turn| {
                    library.note_write(number, is_all_written, holds_games, turn)
                });
            },
            move |library, turn| library.note_write(number, false, true, turn),
        );
    }

    fn note_write(
        &mut self,
        number: u64,
        is_all_written: bool,
        holds_games: bool,
        turn: &mut Turn,
    ) {
        self.outbox.note_end(number, is_all_written, turn.time.now);
        let reports = &mut self.reports;
        if is_all_written {
            reports.told.retain(|notice| !is_unwritable(notice));
        }
        if reports.awaited_save.take_if(|awaited| *awaited <= number).is_some() {
            turn.cue(Cue::Saved(if is_all_written {
                SaveReport::Saved
            } else {
                SaveReport::Failed
            }));
        }
        if reports.awaited_exit.is_some_and(|awaited| awaited <= number) {
            let is_first_word = reports.exit_deadline.take().is_some();
            reports.awaited_exit.take_if(|_| !holds_games);
            if is_first_word || !holds_games {
                turn.cue(Cue::ReadyToExit { is_all_saved: !holds_games });
            }
        }
    }

    /// Each thing is told once. A folder that takes no writes is told of again only after it did.
    pub(in crate::app) fn tell(&mut self, notice: Notice, turn: &mut Turn) {
        let is_same =
            |told: &Notice| *told == notice || (is_unwritable(told) && is_unwritable(&notice));
        if !self.reports.told.iter().any(is_same) {
            self.reports.told.push(notice.clone());
            turn.cue(Cue::Notice(notice));
        }
    }
}
