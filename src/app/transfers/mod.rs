//! The long jobs that bring games in or take them out, and how far each has got.

mod backup;
mod import;

use std::path::PathBuf;

use engine::analysis::PlayerId;

use super::turn::{self, Part};
use crate::store::{self, Deleted, Namesakes, Player, Restored, Settings};
pub use backup::{BackupState, BackupTask, Backups};
pub use import::{Import, ImportState};

pub enum ToTransfers {
    /// Imports for the player who is here, unless an import is under way.
    Import(Vec<PathBuf>),
    StopImport,
    BackUp {
        file: PathBuf,
        may_replace: bool,
    },
    Restore {
        file: PathBuf,
        namesakes: Option<Namesakes>,
    },
    /// Looks at what the trash holds.
    ListDeleted,
    BringBack(Deleted),
}

pub enum Outcome {
    Imported,
    /// Players or games may have been added. A backup names who played last before it was made.
    Restored {
        last_player: Option<PlayerId>,
    },
}

pub struct Facts<'a> {
    pub player: &'a Player,
    pub settings: &'a Settings,
}

type Turn<'a> = turn::Turn<'a, Transfers>;

#[derive(Default)]
pub struct Transfers {
    import: Import,
    backups: Backups,
}

impl Part for Transfers {
    type Facts<'a> = Facts<'a>;
    type Outcome = Outcome;
}

impl Transfers {
    pub fn import(&self) -> &Import {
        &self.import
    }

    pub fn backups(&self) -> &Backups {
        &self.backups
    }

    pub(super) fn obey(&mut self, command: ToTransfers, turn: &mut Turn) {
        match command {
            ToTransfers::Import(paths) => self.import.begin(paths, turn),
            ToTransfers::StopImport => self.import.stop(),
            ToTransfers::BackUp { file, may_replace } => {
                self.backups.run(BackupTask::BackUp, turn, move |folder, report, notices| {
                    let added = store::back_up(folder, &file, may_replace, report, notices)?;
                    Ok(Restored { added, last_player: None })
                })
            }
            ToTransfers::Restore { file, namesakes } => {
                self.backups.run(BackupTask::Restore, turn, move |folder, report, notices| {
                    store::restore(folder, &file, namesakes, report, notices)
                })
            }
            ToTransfers::ListDeleted => self.backups.list_deleted(turn),
            ToTransfers::BringBack(deleted) => {
                self.backups.run(BackupTask::BringBack, turn, move |folder, report, notices| {
                    let added = store::bring_back(folder, &deleted, report, notices)?;
                    Ok(Restored { added, last_player: None })
                })
            }
        }
    }
}
