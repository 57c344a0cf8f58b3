//! Reading ended games back, and the pointer tracks that some of them keep.

use std::path::Path;
use std::{fs, io};

use super::games::{StoredGame, replay_path};
use super::seal::Kind;
use super::vault::Vault;
use super::{Notice, Player, files};
use crate::analysis::{Id, Replay};
use crate::rules::Track;

pub const TRACKS: &str = "tracks";

impl StoredGame {
    pub fn into_replay(self, track: Track, player: &Player) -> Replay {
        let Self { time_ms, ended, record, .. } = self;
        Replay {
            record,
            track,
            time_ms,
            player: Some(player.name.to_string()),
            ended,
            source: None,
        }
    }
}

pub fn read_own_replay(
    folder: &Path,
    player: &Player,
    game: Id,
    notices: &mut Vec<Notice>,
) -> Option<Replay> {
    let mut vault = Vault::visit(folder, notices).ok()??;
    let home = vault.home(player.id);
    let stored: StoredGame = vault.read(&replay_path(&home, game), Kind::Game)?;
    let track = vault.read(&home.join(TRACKS).join(game.to_string()), Kind::Track);
    Some(stored.into_replay(track.unwrap_or_default(), player))
}

impl Vault<'_> {
    pub fn write_track(&self, player: Id, game: Id, track: &Track) -> io::Result<()> {
        let folder = self.home(player).join(TRACKS);
        fs::create_dir_all(&folder)?;
        self.write(&folder.join(game.to_string()), Kind::Track, track)
    }

    /// Damaged and newer ones stay, like all such files.
    pub fn drop_tracks(&self, player: Id, games: &[Id]) -> io::Result<()> {
        let folder = self.home(player).join(TRACKS);
        for path in games.iter().map(|game| folder.join(game.to_string())) {
            if let files::Found::Good(_) =
                files::find(&path, |bytes| self.key.open::<Track>(Kind::Track, bytes))
            {
                files::remove(&path)?;
            }
        }
        Ok(())
    }
}
