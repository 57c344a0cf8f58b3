//! Saved games, and the steps by which a game that ends becomes history and a replay.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::players::Profile;
use super::replays::TRACKS;
use super::seal::Kind;
use super::vault::{Vault, open_lock_file};
use super::{Notice, files, history};
use crate::analysis::{Id, Summary};
use crate::rules::{Game, Record};

const REPLAYS: &str = "replays";
/// Windows that one player can have open at once.
const SEATS: u32 = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    pub id: Id,
    pub time_ms: u32,
    /// Milliseconds since 1970; absent while the game goes on.
    pub ended: Option<i64>,
    pub record: Record,
}

impl StoredGame {
    pub fn summary(&self) -> Option<Summary> {
        Some(Summary::of(&Game::from_record(&self.record), self.id, self.time_ms, self.ended?))
    }
}

/// One window's claim to a saved-game file. A second window of the same player takes the next
/// seat, so neither plays or overwrites the other's game.
pub struct Seat {
    pub player: Id,
    pub save: PathBuf,
    _lock: Option<File>,
}

/// Each seat's saved game and lock file.
pub fn seats(home: &Path) -> impl Iterator<Item = (PathBuf, PathBuf)> {
    let numbers = (1..=SEATS).map(|n| if n == 1 { String::new() } else { format!("-{n}") });
    numbers.map(|n| (home.join(format!("save{n}")), home.join(format!("seat{n}"))))
}

pub fn replay_path(home: &Path, game: Id) -> PathBuf {
    home.join(REPLAYS).join(game.to_string())
}

impl Seat {
    fn claim(player: Id, (save, lock): (PathBuf, PathBuf)) -> Option<Self> {
        // Without a lock file the folder is read-only, and there is nothing to guard.
        let _lock = open_lock_file(&lock).ok();
        _lock.as_ref().is_none_or(|file| file.try_lock().is_ok()).then_some(Self {
            player,
            save,
            _lock,
        })
    }
}

impl Vault<'_> {
    /// Claims the player's saved game, if there is one that no other window has.
    pub fn take_saved_game(&mut self, player: Id) -> Option<(Seat, StoredGame)> {
        let home = self.home(player);
        seats(&home).filter(|(save, _)| save.exists()).find_map(|seat| {
            let seat = Seat::claim(player, seat)?;
            let game: StoredGame = self.read(&seat.save, Kind::Game)?;
            // An old copy of a game that has ended since.
            if replay_path(&home, game.id).exists() {
                let _ = files::remove(&seat.save);
                return None;
            }
            Some((seat, game))
        })
    }

    pub fn take_empty_seat(&self, player: Id) -> io::Result<Seat> {
        let home = self.home(player);
        let seat = seats(&home)
            .filter(|(save, _)| !save.exists())
            .find_map(|seat| Seat::claim(player, seat));
        seat.ok_or_else(|| io::Error::other("this player has too many windows open"))
    }

    /// The ended game replaces the save, is appended to the history, and moves to the replays.
    /// After a crash the save shows what is left to do; a line appended twice is read once.
    pub fn finish(
        &mut self,
        seat: &Seat,
        mut profile: Profile,
        game: &StoredGame,
        summary: &Summary,
    ) -> io::Result<()> {
        let home = self.home(seat.player);
        fs::create_dir_all(home.join(REPLAYS))?;
        self.write(&seat.save, Kind::Game, game)?;
        let [file, _] = history::paths(&home);
        // The new length is about to hide this from a survey that has not got there yet.
        if history::length(&file) < profile.history_bytes {
            self.notices.push(Notice::CutShort { file: file.clone() });
        }
        history::append(&home, &self.key, summary)?;
        fs::rename(&seat.save, replay_path(&home, game.id))?;
        profile.history_bytes = history::length(&file);
        // The game is safe, and a length that is too short raises no alarm.
        let _ = self.write_profile(&home, &profile);
        Ok(())
    }

    pub fn reset(&self, player: Id, mut profile: Profile) -> io::Result<()> {
        let home = self.home(player);
        (profile.resets, profile.history_bytes, profile.damaged_lines) =
            (profile.resets.wrapping_add(1), 0, 0);
        self.write_profile(&home, &profile)?;
        let (newer, ours): (Vec<_>, Vec<_>) =
            history::paths(&home).into_iter().partition(|path| history::is_newer(path, &self.key));
        ours.iter().try_for_each(|path| files::remove(path))?;
        let mut folders = [REPLAYS, TRACKS].into_iter().filter(|_| newer.is_empty());
        folders.try_for_each(|name| files::remove(&home.join(name)))
    }
}
