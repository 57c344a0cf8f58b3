//! What the player is told about the stored data.

use std::path::PathBuf;

use super::failure::Failure;

/// Something about the stored data that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("{} is damaged; it has been kept as {}", file.display(), kept.display())]
    SetAside { file: PathBuf, kept: PathBuf },
    #[error("{} has been restored from its copy", file.display())]
    Restored { file: PathBuf },
    #[error("{} is damaged; opening the window mends it or sets it aside", file.display())]
    Damaged { file: PathBuf },
    #[error("{} was damaged; games brought back from their replays: {games}", file.display())]
    Rebuilt { file: PathBuf, games: usize },
    #[error("the profile in {} is gone, and with it the name; the player is now {name}", folder.display())]
    NameLost { folder: PathBuf, name: String },
    #[error("{name} cannot be removed while playing in another window")]
    Playing { name: String },
    #[error("another Surefoot holds the lock on {}, so the latest games may be missing", folder.display())]
    Locked { folder: PathBuf },
    #[error("{} is damaged: games that it held are missing", file.display())]
    CutShort { file: PathBuf },
    #[error("{} cannot be read: {cause}", file.display())]
    Unreadable { file: PathBuf, cause: Failure },
    #[error("{} was written by a newer version of Surefoot and is left untouched", file.display())]
    Newer { file: PathBuf },
    #[error("{} does not open with this folder's key and is left untouched", folder.display())]
    Foreign { folder: PathBuf },
    #[error(
        "the key and its copies in {} are all missing or damaged, so the players' data cannot be \
         read; restore a backup, or open the window to set the data aside",
        folder.display()
    )]
    KeyLost { folder: PathBuf },
    #[error("{} has values that cannot be used, so their defaults apply: {values}", file.display())]
    BadSettings { file: PathBuf, values: String },
    #[error("a task in the background failed: {cause}")]
    JobFailed { cause: String },
    #[error("the unreadable data has been moved to {}", kept.display())]
    StartedAfresh { kept: PathBuf },
    #[error("nothing can be saved in {}: {cause}", folder.display())]
    Unwritable { folder: PathBuf, cause: Failure },
}

impl Notice {
    pub(in crate::store) fn unwritable(folder: impl Into<PathBuf>, error: &std::io::Error) -> Self {
        Self::Unwritable { folder: folder.into(), cause: error.into() }
    }

    pub(in crate::store) fn unreadable(file: impl Into<PathBuf>, error: &std::io::Error) -> Self {
        Self::Unreadable { file: file.into(), cause: error.into() }
    }
}
