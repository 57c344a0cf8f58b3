//! Each window's claim to a saved-game file. A second window of the same player takes the next
//! seat, so neither plays or overwrites the other's game.

use std::io;
use std::path::{Path, PathBuf};

use super::folder::Folder;
use super::lock::{self, Lock};
use super::paths::{Home, Shelf};
use super::seal::Kind;
use super::{StoredGame, files};

pub struct Seat {
    pub save: PathBuf,
    _lock: Option<Lock>,
}

impl Seat {
    fn claim((save, lock): (PathBuf, PathBuf)) -> Option<Self> {
        match Lock::at_once(&lock) {
            Err(error) if lock::is_held(&error) => None,
            // Without a lock file the folder is read-only, and there is nothing to guard.
            lock => Some(Self { save, _lock: lock.ok() }),
        }
    }

    /// Claims a saved game, if there is one that no other window has.
    pub fn with_game(folder: &mut Folder, home: &Home) -> Option<(Self, StoredGame)> {
        home.seats().filter(|(save, _)| save.exists()).find_map(|seat| {
            let seat = Self::claim(seat)?;
            let game: StoredGame = folder.read(&seat.save, Kind::Game)?;
            // An old copy of a game that has ended since.
            if [Shelf::Ended, Shelf::Replays]
                .iter()
                .any(|&shelf| home.game(shelf, game.id).exists())
            {
                let _ = files::remove(&seat.save);
                return None;
            }
            Some((seat, game))
        })
    }

    pub fn of(home: &Home, save: &Path) -> Option<Self> {
        home.seats().find(|seat| seat.0 == save).and_then(Self::claim)
    }

    pub fn empty(home: &Home) -> io::Result<Self> {
        let seat = home.seats().filter(|(save, _)| !save.exists()).find_map(Self::claim);
        seat.ok_or_else(|| io::Error::other("this player has too many windows open"))
    }

    pub fn is_any_taken(home: &Home) -> bool {
        home.seats().filter(|(_, lock)| lock.exists()).any(|seat| Self::claim(seat).is_none())
    }
}
