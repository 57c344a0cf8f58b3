//! Ended games: handing one to the system, reading it back, and its pointer's track.

use std::path::Path;
use std::{fs, io};

use engine::analysis::{GameId, PlayerId};
use engine::rules::Track;

use crate::store::StoredGame;
use crate::store::disk::files::{self, WriteMode};
use crate::store::disk::folder::Folder;
use crate::store::disk::key;
use crate::store::disk::paths::{PlayerFolder, Shelf};
use crate::store::disk::seal::RecordKind;

/// Makes an ended game outlast the program, waiting for neither the lock nor the disk. It fails
/// for a player who has no folder yet.
pub fn hand_over(folder: &Path, player: PlayerId, game: &StoredGame) -> io::Result<()> {
    let key = key::read(folder, false, &mut Vec::new()).map_err(io::Error::other)?;
    let (key, home) = (key.ok_or(io::ErrorKind::NotFound)?, PlayerFolder::of(folder, player));
    // If this fails because it is there, all is well, and otherwise so does the next step.
    let _ = fs::create_dir(home.shelf(Shelf::Ended));
    files::replace_with(
        WriteMode::Unsynced,
        &home.game(Shelf::Ended, game.id),
        &key.seal(RecordKind::Game, game)?,
    )
}

/// The games that were handed over and are not in the history yet, the oldest first.
pub fn unfiled(folder: &mut Folder, home: &PlayerFolder) -> Vec<StoredGame> {
    let ids = home.games(Shelf::Ended).unwrap_or_default();
    let read = |id| folder.read(&home.game(Shelf::Ended, id), RecordKind::Game);
    let mut games: Vec<StoredGame> = ids.into_iter().filter_map(read).collect();
    games.sort_by_key(|game| game.ended);
    games
}

pub fn write_track(
    folder: &Folder,
    home: &PlayerFolder,
    game: GameId,
    track: &Track,
) -> io::Result<()> {
    fs::create_dir_all(home.shelf(Shelf::Tracks))?;
    folder.write(&home.game(Shelf::Tracks, game), RecordKind::Track, track)
}
