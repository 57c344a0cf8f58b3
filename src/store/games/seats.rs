//! Each window's claim to a saved-game file. A second window of the same player takes the next
//! seat, so neither plays, shows or overwrites the other's game.

use std::path::Path;
use std::{fs, io};

use engine::analysis::{GameId, PlayerId};

use crate::store::disk::files;
use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::lock::{self, Lock};
use crate::store::disk::paths::{PlayerFolder, SeatFiles, Shelf, player_ids};
use crate::store::disk::seal::RecordKind;
use crate::store::{Cause, StoredGame};

pub struct Seat {
    pub files: SeatFiles,
    _lock: Option<Lock>,
}

impl Seat {
    /// `None` if another window has the seat.
    pub fn claim(files: SeatFiles) -> Option<Self> {
        match Lock::at_once(&files.lock) {
            Err(error) if lock::is_held(&error) => None,
            // Without a lock file the folder is read-only, and there is nothing to guard.
            lock => Some(Self { files, _lock: lock.ok() }),
        }
    }

    /// Claims a saved game, if there is one that no other window has.
    pub fn with_game(folder: &mut Folder, home: &PlayerFolder) -> Option<(Self, StoredGame)> {
        let saved = home.seats().filter(|files| files.save.exists());
        saved.filter_map(Self::claim).find_map(|seat| {
            let game: StoredGame = folder.read(&seat.files.save, RecordKind::Game)?;
            if has_ended(home, game.id) {
                let _ = files::remove(&seat.files.save);
                return None;
            }
            Some((seat, game))
        })
    }

    pub fn empty(home: &PlayerFolder) -> io::Result<Self> {
        let is_empty = |files: &SeatFiles| !files.save.exists() && !files.replaced.exists();
        let seat = home.seats().filter(is_empty).find_map(Self::claim);
        Ok(seat.ok_or(Cause::TooManyWindows)?)
    }

    pub fn is_any_taken(home: &PlayerFolder) -> bool {
        home.seats().filter(|files| files.lock.exists()).any(|files| Self::claim(files).is_none())
    }
}

pub fn has_ended(home: &PlayerFolder, game: GameId) -> bool {
    [Shelf::Ended, Shelf::Replays].iter().any(|&shelf| home.game(shelf, game).exists())
}

/// The games that any player could go on with, in any window.
pub fn read_saved_games(folder: &Path) -> Vec<(PlayerId, StoredGame)> {
    let (mut notices, mut games) = (Vec::new(), Vec::new());
    let Ok(Some(mut folder)) = Folder::open_to_read(folder, Access::Read, &mut notices) else {
        return games;
    };
    for player in player_ids(&folder.path).unwrap_or_default() {
        let home = folder.home(player);
        let files = home.seats().flat_map(|files| [files.save, files.replaced]);
        games
            .extend(files.filter_map(|file| Some((player, folder.read(&file, RecordKind::Game)?))));
    }
    games
}

/// Ends, as abandoned, the replaced games of windows that were killed.
pub fn end_replaced_games(folder: &mut Folder, home: &PlayerFolder) -> io::Result<()> {
    for seat in home.seats().filter(|files| files.replaced.exists()).filter_map(Seat::claim) {
        let SeatFiles { save, replaced, .. } = &seat.files;
        let mut id_in =
            |path| folder.read::<StoredGame>(path, RecordKind::Game).map(|game| game.id);
        let Some(game) = id_in(replaced) else { continue };
        // A kill between the two writes of a replacing, or of a taking back, leaves it in both.
        if id_in(save) == Some(game) || has_ended(home, game) {
            files::remove(replaced)?;
        } else {
            fs::create_dir_all(home.shelf(Shelf::Ended))?;
            files::rename(replaced, &home.game(Shelf::Ended, game))?;
        }
    }
    Ok(())
}
