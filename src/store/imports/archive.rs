//! A player's imported games: a file for each, named by its content, and a list of them all that
//! can be made again from the files.

use std::hash::Hasher;
use std::sync::Arc;
use std::{fs, io};

use engine::analysis::{Comforts, GameId, PlayerId, Replay, Source, Summary};
use engine::rules::{Board, Game, Track};
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::list::{self, Listed, Recorder};
use crate::store::disk::damage::{self, Found};
use crate::store::disk::files::{self, WriteMode};
use crate::store::disk::folder::Folder;
use crate::store::disk::lock::{self, Lock};
use crate::store::disk::paths::{PlayerFolder, Shelf};
use crate::store::disk::seal::RecordKind;
use crate::store::players::profiles;
use crate::store::{Player, StoredGame};

/// This goes up when the readers learn to get more of a file right, so that importing the file again
/// replaces what an earlier release made of it.
const READER_VERSION: u32 = 2;
/// The list is synced once for this many games.
const BATCH: usize = 200;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Imported {
    game: StoredGame,
    track: Track,
    /// The name in its file.
    player: Option<String>,
    source: Source,
    #[serde(default)]
    reader_version: u32,
    /// Whether its file has no date, so that the file's last change stands in.
    #[serde(default)]
    is_undated: bool,
}

impl Imported {
    /// `changed` is the date for a file that states none.
    pub fn new(replay: Replay, owner: PlayerId, changed: i64) -> Self {
        let id = fingerprint(&replay, owner);
        let Replay { record, track, time_ms, player, ended, source } = replay;
        Self {
            game: StoredGame {
                ended: ended.or(Some(changed)),
                ..StoredGame::new(id, time_ms, record)
            },
            track,
            player,
            source: source.unwrap_or_default(),
            reader_version: READER_VERSION,
            is_undated: ended.is_none(),
        }
    }

    /// The same game under the id that it has in another player's archive.
    pub fn for_owner(self, owner: PlayerId) -> Self {
        let (reader_version, date) = (self.reader_version, self.game.ended.unwrap_or_default());
        Self { reader_version, ..Self::new(self.into_replay(), owner, date) }
    }

    pub fn id(&self) -> GameId {
        self.game.id
    }

    pub fn listed(&self) -> Option<Listed> {
        let (practice, undated) = (self.source.is_practice(), self.is_undated);
        let Comforts { paused, chord_aid, assisted } = self.source.comforts;
        Some(Listed {
            game: Summary {
                practice,
                undated,
                paused,
                chord_aid,
                assisted,
                ..self.game.summary()?
            },
            recorder: Arc::new(Recorder {
                program: self.source.program.clone(),
                recorded_by: self.player.clone(),
            }),
            is_outdated: false,
        })
    }

    pub fn into_replay(self) -> Replay {
        let (StoredGame { time_ms, ended, record, .. }, source) = (self.game, Some(self.source));
        let ended = ended.filter(|_| !self.is_undated);
        Replay { record, track: self.track, time_ms, player: self.player, ended, source }
    }

    /// Of two files of one game, the greater by this is kept, whichever came first. A copy knows
    /// no more than its original, and a file that admits to unfair play is believed.
    fn authority(&self) -> impl Ord {
        let (source, date) = (&self.source, self.game.ended.filter(|_| !self.is_undated));
        let trust = (!source.is_copy(), self.reader_version, source.is_practice());
        let detail = (self.player.is_some(), date, self.track.samples.len());
        (trust, detail, &source.program, &source.name_bytes)
    }
}

/// What a game played here has in common with its export.
pub type Signature = (Board, u32, u32);

pub fn signature(game: &Summary) -> Signature {
    (game.board, game.time_ms, game.bbbv)
}

pub fn is_written_by_surefoot(program: Option<&str>) -> bool {
    program.is_some_and(|program| program.starts_with("Surefoot"))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Added {
    New,
    /// It has replaced a worse reading of the same game.
    Corrected,
    Known,
}

/// A player's imported games, open to be added to. Only one program has them open at a time.
pub struct Archive<'a> {
    /// The data folder, whose lock is taken only while the list is written.
    pub folder: Folder<'a>,
    pub home: PlayerFolder,
    owner: Option<Player>,
    unlisted: Vec<Listed>,
    _lock: Lock,
}

impl<'a> Archive<'a> {
    /// Waits for any other import of this player's. It gives `None` if `goes_on` says to stop.
    pub fn open(
        mut folder: Folder<'a>,
        player: PlayerId,
        goes_on: &dyn Fn() -> bool,
    ) -> io::Result<Option<Self>> {
        let owner = profiles::read(&mut folder, player).map(|it| it.into_player(player));
        let (home, folder) = (folder.home(player), folder.unlocked());
        fs::create_dir_all(home.shelf(Shelf::Imported))?;
        while goes_on() {
            match Lock::within_a_second(&home.import_lock()) {
                Err(error) if lock::is_held(&error) => {}
                lock => {
                    let lock = lock?;
                    // From here on, a kill may leave games that the list lacks.
                    files::remove(&home.imports_checked())?;
                    return Ok(Some(Self {
                        folder,
                        home,
                        owner,
                        unlisted: Vec::new(),
                        _lock: lock,
                    }));
                }
            }
        }
        Ok(None)
    }

    /// `listed` is the game's line.
    pub fn add(&mut self, mut game: Imported, listed: Listed) -> io::Result<Added> {
        let file = self.home.game(Shelf::Imported, game.id());
        let stored = match self.folder.find::<Imported>(&file, RecordKind::Imported) {
            Found::Good(stored) => Some(stored),
            Found::Missing => None,
            Found::Untouchable(_) => return Ok(Added::Known),
            Found::Damaged => {
                self.folder.notices.push(damage::set_aside(&file));
                None
            }
        };
        let write = |folder: &Folder, game: &Imported| {
            files::replace_with(
                WriteMode::Batched,
                &file,
                &folder.key.seal(RecordKind::Imported, game)?,
            )
        };
        let Some(stored) = stored else {
            if file.exists() {
                return Ok(Added::Known);
            }
            write(&self.folder, &game)?;
            self.unlisted.push(listed);
            if self.unlisted.len() == BATCH {
                self.write_list()?;
            }
            return Ok(Added::New);
        };
        if game.is_undated {
            game.game.ended = stored.game.ended;
        }
        // In another language the same bytes may read as another name, which must not lose the game.
        if game.source.name_bytes == stored.source.name_bytes
            && self.is_own(&stored)
            && !self.is_own(&game)
        {
            game.player.clone_from(&stored.player);
        }
        if game == stored || game.authority() < stored.authority() {
            return Ok(Added::Known);
        }
        let correction = game.listed().filter(|listed| Some(listed) != stored.listed().as_ref());
        let added = if correction.is_some() { Added::Corrected } else { Added::Known };
        if let Some(listed) = correction {
            // The line goes first, so that after a kill the next import still finds work to do.
            self.unlisted.push(listed);
            self.write_list()?;
        }
        write(&self.folder, &game).map(|()| added)
    }

    fn is_own(&self, game: &Imported) -> bool {
        let name = game.player.as_deref().unwrap_or_default();
        self.owner.as_ref().is_some_and(|owner| owner.owns(name) == Some(true))
    }

    /// Lists the games that have been added since the last call.
    pub fn write_list(&mut self) -> io::Result<()> {
        if self.unlisted.is_empty() {
            return Ok(());
        }
        files::sync_folder(&self.home.shelf(Shelf::Imported));
        let locked = Folder::open_to_write(&self.folder.path, self.folder.notices)
            .map_err(io::Error::other)?;
        // A window may have deleted the imported games meanwhile.
        self.unlisted.retain(|it| self.home.game(Shelf::Imported, it.game.id).exists());
        list::append(&locked, &self.home, &std::mem::take(&mut self.unlisted))
    }
}

/// A game's id is a hash of its mines and of when each cell opened, so it is the same in any format.
/// It must never change, or
/// games would come in a second time.
fn fingerprint(replay: &Replay, owner: PlayerId) -> GameId {
    let (mut hasher, mut game) =
        (SipHasher13::new_with_keys(owner.0, 0), Game::before(&replay.record));
    let size = game.size();
    let mut opened = vec![u32::MAX; size.area()];
    for &entry in &replay.record.entries {
        game.apply(entry);
        for &cell in game.touched().iter().filter(|&&cell| game.square(cell).is_open()) {
            opened[size.index(cell)] = opened[size.index(cell)].min(entry.ms);
        }
    }
    hasher
        .write(game.layout().map(|layout| layout.rows().join("/")).unwrap_or_default().as_bytes());
    for ms in opened {
        hasher.write(&ms.to_le_bytes());
    }
    GameId(hasher.finish())
}
