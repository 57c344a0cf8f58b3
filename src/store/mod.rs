//! Everything that is kept on disk. `docs/data.md` describes the files.

mod csv;
mod desk;
mod drills;
mod files;
mod games;
mod history;
mod import;
mod keeper;
mod key;
mod ledger;
mod players;
mod replays;
mod seal;
mod settings;
mod survey;
mod vault;

#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use self::csv::{CSV_START, csv_line, csv_text, local_time, write_csv};
pub use desk::Job;
pub use drills::read_deck;
pub use files::replace as replace_file;
pub use games::StoredGame;
pub use import::{ImportError, read_replay_file};
pub use keeper::{Keeper, News, Opened};
pub use ledger::Ledger;
pub use players::{Name, NameError, Player};
pub use replays::read_own_replay;
pub use settings::{Language, Settings, Skin, Zoom};
pub use survey::read_ledger;

/// Something about the stored data that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("{} is damaged; it has been kept as {}", file.display(), kept.display())]
    SetAside { file: PathBuf, kept: PathBuf },
    #[error("{} has been restored from its copy", file.display())]
    Restored { file: PathBuf },
    #[error("{} is damaged in {count} of its lines, which stay in it and are skipped", file.display())]
    DamagedLines { file: PathBuf, count: u32 },
    #[error("{} is damaged: games that it held are missing", file.display())]
    CutShort { file: PathBuf },
    #[error("{} cannot be read: {cause}", file.display())]
    Unreadable { file: PathBuf, cause: String },
    #[error("{} was written by a newer version of Surefoot and is left untouched", file.display())]
    Newer { file: PathBuf },
    #[error("{} does not open with this folder's key and is left untouched", folder.display())]
    Foreign { folder: PathBuf },
    #[error(
        "the key and its copy in {} are both missing or damaged, so the players' data cannot be \
         read; put back `key` from a backup, or open the window to set the data aside",
        folder.display()
    )]
    KeyLost { folder: PathBuf },
    #[error("the unreadable data has been moved to {}", kept.display())]
    StartedAfresh { kept: PathBuf },
    #[error("nothing can be saved in {}: {cause}", folder.display())]
    Unwritable { folder: PathBuf, cause: String },
}

impl Notice {
    fn unreadable(file: impl Into<PathBuf>, error: &std::io::Error) -> Self {
        Self::Unreadable { file: file.into(), cause: error.to_string() }
    }
}
