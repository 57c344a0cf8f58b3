//! Whole players going out of the folder and coming back: backups, and the trash.

mod merge;
mod pack;
mod restore;
pub(super) mod trash;

use std::io;

use serde::Serialize;

use super::{Failure, Notice};
pub use pack::back_up;
pub(super) use restore::remove_leftovers;
pub use restore::{Restored, restore};
pub use trash::{DAYS_KEPT, Deleted, bring_back, list_deleted};

const VERSION: u64 = 1;

/// How much a backup holds, or a restore has added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BackupCounts {
    pub players: usize,
    pub played: usize,
    pub imported: usize,
}

/// Who two players are that both have games, and that share only the name that nobody chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namesakes {
    SamePerson,
    DifferentPeople,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("there are no players to back up")]
    NothingStored,
    #[error("the file exists already")]
    Exists,
    #[error("the file is not a Surefoot backup")]
    NotABackup,
    #[error("the backup is damaged or cut off, so nothing was restored")]
    Damaged,
    #[error("the backup or the data folder is from a newer version of Surefoot")]
    Newer,
    #[error("another restore is under way in this data folder")]
    Busy,
    #[error("the backup and the data folder each have a \"Player\" with games")]
    Namesake,
    #[error("{0}")]
    System(Failure),
    #[error(transparent)]
    Folder(#[from] Notice),
}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        Self::System((&error).into())
    }
}

/// Passes on how much of a job is done, from 0 to 1, but not too often.
struct Progress<'a> {
    report: &'a dyn Fn(f32),
    throttle: super::throttle::Throttle,
    done: usize,
    total: usize,
}

impl<'a> Progress<'a> {
    fn new(total: usize, report: &'a dyn Fn(f32)) -> Self {
        Self { report, throttle: Default::default(), done: 0, total }
    }

    fn advance(&mut self, steps: usize) {
        self.done += steps;
        if self.throttle.is_due() {
            (self.report)((self.done as f32 / self.total.max(1) as f32).min(1.0));
        }
    }
}
