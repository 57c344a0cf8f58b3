//! Backing up, restoring and bringing back from the trash, and how far that has got.

use std::path::Path;

use super::{Outcome, Turn};
use crate::app::library::WRITES;
use crate::app::turn::Lane;
use crate::store::{self, BackupCounts, BackupError, Deleted, Notice, Restored};

const BACKUPS: Lane = Lane::every_before_exit("backups");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupTask {
    BackUp,
    Restore,
    BringBack,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum BackupState {
    #[default]
    Idle,
    /// `share` is how much is done, from 0 to 1.
    Running {
        task: BackupTask,
        share: f32,
    },
    Ended {
        task: BackupTask,
        result: Result<BackupCounts, BackupError>,
    },
}

#[derive(Default)]
pub struct Backups {
    pub state: BackupState,
    /// What the trash held when it was last looked at.
    pub deleted: Vec<Deleted>,
}

impl Backups {
    pub fn is_running(&self) -> bool {
        matches!(self.state, BackupState::Running { .. })
    }

    /// Runs `work` once the writes so far are done, unless another task is running. It is given the
    /// data folder, a way to report its progress, and a place for notices.
    pub(super) fn run(
        &mut self,
        task: BackupTask,
        turn: &mut Turn,
        work: impl FnOnce(&Path, &dyn Fn(f32), &mut Vec<Notice>) -> Result<Restored, BackupError>
        + Send
        + 'static,
    ) {
        if self.is_running() {
            return;
        }
        self.state = BackupState::Running { task, share: 0.0 };
        let begin = move |turn: &mut Turn| {
            turn.start_or_recover(
                BACKUPS,
                move |job| {
                    let report = |share| {
                        job.answer(move |it, _| {
                            it.backups.state = BackupState::Running { task, share }
                        })
                    };
                    let result =
                        job.storage.visit(|folder, notices| work(folder, &report, notices));
                    job.answer(move |transfers, turn| transfers.backups.end(task, result, turn));
                },
                |transfers, _| transfers.backups.state = BackupState::Idle,
            )
        };
        turn.start(WRITES, |job| job.answer(|_, turn| begin(turn)));
    }

    fn end(&mut self, task: BackupTask, result: Result<Restored, BackupError>, turn: &mut Turn) {
        if task != BackupTask::BackUp {
            let last_player = result.as_ref().ok().and_then(|restored| restored.last_player);
            turn.report(Outcome::Restored { last_player });
            self.list_deleted(turn);
        }
        self.state = BackupState::Ended { task, result: result.map(|restored| restored.added) };
    }

    /// Looks at the trash after the writes so far, as one of them may be a deletion.
    pub(super) fn list_deleted(&self, turn: &mut Turn) {
        turn.start(WRITES, |job| {
            let deleted = job.storage.visit(store::list_deleted);
            job.answer(|transfers, _| transfers.backups.deleted = deleted);
        });
    }
}
