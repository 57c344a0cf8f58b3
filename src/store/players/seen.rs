//! The log of what a player could know of boards that may yet count. All of the player's windows
//! add to it at once, without the lock or a sync, and neither a kill nor a reset takes from it.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use engine::analysis::{GameId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::store::disk::paths::PlayerFolder;
use crate::store::disk::seal::{Keyring, RecordKind};
use crate::store::disk::{files, key, lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seen {
    /// The mines of the layout with this fingerprint were shown.
    Shown { layout: u64 },
    /// This game opened a cell of that layout.
    Played { layout: u64, game: GameId },
    /// This game had help, which its saved copy may not say yet.
    Helped { game: GameId },
}

/// One player's log, and how far this window has read it.
pub struct SeenLog {
    folder: PathBuf,
    pub player: PlayerId,
    read_bytes: u64,
}

impl SeenLog {
    pub fn new(folder: &Path, player: PlayerId) -> Self {
        Self { folder: folder.into(), player, read_bytes: 0 }
    }

    fn keys(&self) -> io::Result<Keyring> {
        let keys = key::read(&self.folder, false, &mut Vec::new()).map_err(io::Error::other)?;
        Ok(keys.ok_or(io::ErrorKind::NotFound)?)
    }

    /// Appends a line. That fails for a player who has no folder yet.
    pub fn add(&self, seen: Seen) -> io::Result<()> {
        append(&PlayerFolder::of(&self.folder, self.player), &self.keys()?, &[seen])
    }

    /// What has been added since the last call. A damaged line costs only itself.
    pub fn read_new(&mut self) -> io::Result<Vec<Seen>> {
        let path = PlayerFolder::of(&self.folder, self.player).seen();
        let length = lines::length(&path);
        if length == self.read_bytes {
            return Ok(Vec::new());
        }
        let from = if length < self.read_bytes { 0 } else { self.read_bytes };
        let found = lines::read(&path, &self.keys()?, RecordKind::Seen, (from, length))?;
        self.read_bytes = length;
        Ok(found.records)
    }
}

/// The system keeps apart the lines that several programs append.
pub fn append(home: &PlayerFolder, keys: &Keyring, seen: &[Seen]) -> io::Result<()> {
    let open = || File::options().append(true).create(true).open(home.seen());
    files::patiently(open)?.write_all(&lines::sealed(keys, RecordKind::Seen, seen)?)
}
