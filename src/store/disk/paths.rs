//! Where each of a player's files lies. No name that a person typed is ever part of a path.

use std::io;
use std::path::{Path, PathBuf};

use engine::analysis::{GameId, PlayerId};

use super::files;

pub const PLAYERS: &str = "players";
pub const KEYS: &str = "keys";
pub const TRASH: &str = "trash";
/// A backup is a zip file of a data folder, which begins with a file of this name.
pub const MANIFEST: &str = "surefoot-backup.json";
/// Windows that one player can have open at once.
const SEATS: u32 = 64;

/// The players that the data folder has a folder for.
pub fn player_ids(folder: &Path) -> io::Result<Vec<PlayerId>> {
    files::list(&folder.join(PLAYERS), |name| name.try_into().ok())
}

/// One player's folder.
#[derive(Clone, Debug)]
pub struct PlayerFolder(pub PathBuf);

impl PlayerFolder {
    pub fn of(folder: &Path, player: PlayerId) -> Self {
        Self(folder.join(PLAYERS).join(player.to_string()))
    }

    /// Where the trash keeps the deletion with this number.
    pub fn in_trash(folder: &Path, deletion: u64) -> Self {
        Self(folder.join(TRASH).join(format!("{deletion:016x}")))
    }

    pub fn all_in_trash(folder: &Path) -> io::Result<Vec<Self>> {
        let numbers = files::list(&folder.join(TRASH), |name| u64::from_str_radix(&name, 16).ok())?;
        Ok(numbers.into_iter().map(|number| Self::in_trash(folder, number)).collect())
    }

    pub fn profile(&self) -> PathBuf {
        self.0.join("profile")
    }

    /// The history, and where each version's games go while a newer one has that. Ours is last.
    pub fn histories(&self) -> [PathBuf; 3] {
        ["history", "history-v1", "history-v2"].map(|name| self.0.join(name))
    }

    pub fn history(&self) -> PathBuf {
        self.0.join("history")
    }

    pub fn index(&self) -> PathBuf {
        self.0.join("index")
    }

    pub fn seats(&self) -> impl Iterator<Item = SeatFiles> {
        (1..=SEATS).map(|number| {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let file = |name| self.0.join(format!("{name}{suffix}"));
            SeatFiles { save: file("save"), replaced: file("replaced"), lock: file("seat") }
        })
    }

    /// The log of boards whose mines the player could have seen.
    pub fn seen(&self) -> PathBuf {
        self.0.join("seen")
    }

    pub fn drills(&self) -> PathBuf {
        self.0.join("drills")
    }

    pub fn solved(&self) -> PathBuf {
        self.0.join("solved")
    }

    pub fn handling(&self) -> PathBuf {
        self.0.join("handling")
    }

    pub fn digests(&self) -> PathBuf {
        self.0.join("digests")
    }

    /// The list of the imported games.
    pub fn imports(&self) -> PathBuf {
        self.0.join("imports")
    }

    pub fn imports_index(&self) -> PathBuf {
        self.0.join("imports-index")
    }

    /// The note that says when the list last had every imported game.
    pub fn imports_checked(&self) -> PathBuf {
        self.0.join("imports-checked")
    }

    /// The file that an import holds locked.
    pub fn import_lock(&self) -> PathBuf {
        self.0.join("importing")
    }

    pub fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.0.join(match shelf {
            Shelf::Ended => "ended",
            Shelf::Replays => "replays",
            Shelf::Tracks => "tracks",
            Shelf::Imported => "imported",
        })
    }

    /// The games that a shelf has a file for, in order of id.
    pub fn games(&self, shelf: Shelf) -> io::Result<Vec<GameId>> {
        files::list(&self.shelf(shelf), |name| name.try_into().ok())
    }

    pub fn game(&self, shelf: Shelf, game: GameId) -> PathBuf {
        self.shelf(shelf).join(game.to_string())
    }
}

/// The files that belong to one window of a player.
#[derive(Clone)]
pub struct SeatFiles {
    pub save: PathBuf,
    /// The game that a new one replaced, for as long as it can be taken back.
    pub replaced: PathBuf,
    pub lock: PathBuf,
}

/// A folder with a file for each game.
#[derive(Clone, Copy)]
pub enum Shelf {
    /// Games that have ended and are not in the history yet.
    Ended,
    Replays,
    Tracks,
    Imported,
}

impl Shelf {
    pub const ALL: [Self; 4] = [Self::Ended, Self::Replays, Self::Tracks, Self::Imported];
}
