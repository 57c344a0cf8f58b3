//! Ended games: handing one to the system, reading it back, and its pointer's track.

use std::path::Path;
use std::{fs, io};

use engine::analysis::{Id, Replay};
use engine::rules::Track;

use super::archive::Imported;
use super::files::{self, Care};
use super::folder::{Access, Folder, ids_in};
use super::paths::{Home, Shelf};
use super::seal::Kind;
use super::{Notice, Player, StoredGame, key};

/// Makes an ended game outlast the program, waiting for neither the lock nor the disk. It fails
/// for a player who has no folder yet.
pub fn hand_over(folder: &Path, player: Id, game: &StoredGame) -> io::Result<()> {
    let key = key::read(folder, false, &mut Vec::new()).map_err(io::Error::other)?;
    let (key, home) = (key.ok_or(io::ErrorKind::NotFound)?, Home::of(folder, player));
    // If this fails because it is there, all is well, and otherwise so does the next step.
    let _ = fs::create_dir(home.shelf(Shelf::Ended));
    files::replace_with(
        Care::Hasty,
        &home.game(Shelf::Ended, game.id),
        &key.seal(Kind::Game, game)?,
    )
}

/// The games that were handed over and are not in the history yet, the oldest first.
pub fn unfiled(folder: &mut Folder, home: &Home) -> Vec<StoredGame> {
    let ids = ids_in(&home.shelf(Shelf::Ended)).unwrap_or_default();
    let read = |id| folder.read(&home.game(Shelf::Ended, id), Kind::Game);
    let mut games: Vec<StoredGame> = ids.into_iter().filter_map(read).collect();
    games.sort_by_key(|game| game.ended);
    games
}

pub fn read_own_replay(
    folder: &Path,
    player: &Player,
    game: Id,
    notices: &mut Vec<Notice>,
) -> Option<Replay> {
    let mut folder = Folder::visit(folder, Access::Read, notices).ok()??;
    let home = folder.home(player.id);
    let read = |shelf| folder.read(&home.game(shelf, game), Kind::Game);
    let Some(stored): Option<StoredGame> =
        [Shelf::Ended, Shelf::Replays].into_iter().find_map(read)
    else {
        return folder
            .read(&home.game(Shelf::Imported, game), Kind::Imported)
            .map(Imported::into_replay);
    };
    let track = folder.read(&home.game(Shelf::Tracks, game), Kind::Track);
    Some(stored.into_replay(track.unwrap_or_default(), player))
}

pub fn write_track(folder: &Folder, home: &Home, game: Id, track: &Track) -> io::Result<()> {
    fs::create_dir_all(home.shelf(Shelf::Tracks))?;
    folder.write(&home.game(Shelf::Tracks, game), Kind::Track, track)
}
