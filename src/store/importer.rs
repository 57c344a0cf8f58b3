//! Bringing other programs' games into a player's archive. Each is whole on disk before the next
//! is read, so an import can be stopped in any way and run again.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::{Path, PathBuf};
use std::{fs, io};

use engine::analysis::{Id, Replay, Summary};
use engine::formats::{self, ReadError};
use engine::rules::Board;
use serde::Serialize;
use serde::de::IgnoredAny;

use super::archive::{self, Imported, Listed};
use super::damage::{self, Found};
use super::files::{self, Care};
use super::folder::Folder;
use super::gather::{self, Content};
use super::paths::{Home, Shelf};
use super::seal::Kind;
use super::{ImportError, Notice, Player, history, profiles};

/// The list is synced once for this many games.
const BATCH: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub imported: u32,
    /// Games that the player has already.
    pub known: u32,
    /// Files that hold no game.
    pub passed_over: u32,
    pub damaged: u32,
    /// How much is done, from 0 to 1.
    #[serde(skip)]
    pub share: f32,
}

/// Who waits for an import.
pub trait Watcher {
    fn goes_on(&self) -> bool;
    fn progress(&self, tally: Tally);
    fn damaged(&self, file: &Path, error: ImportError);
}

struct Importer<'a> {
    folder: Folder<'a>,
    player: Id,
    home: Home,
    unlisted: Vec<Listed>,
    /// What tells apart the games that were played here, once a file of ours has come up.
    played: Option<HashSet<(Board, u32, u32)>>,
    tally: Tally,
    watcher: &'a dyn Watcher,
}

/// The player is made if there is none of that name.
pub fn import(
    folder: &Path,
    player: &Player,
    paths: &[PathBuf],
    watcher: &dyn Watcher,
    notices: &mut Vec<Notice>,
) -> Result<Tally, Notice> {
    let failed = |error| Notice::unwritable(folder, &error);
    let mut locked = Folder::enter(folder, notices)?;
    let (player, _) = profiles::enrol(&mut locked, player).map_err(failed)?;
    let home = locked.home(player);
    fs::create_dir_all(home.shelf(Shelf::Imported)).map_err(failed)?;
    let (folder, (unlisted, played, tally)) = (locked.unlocked(), Default::default());
    let mut importer = Importer { folder, player, home, unlisted, played, tally, watcher };
    let ended = gather::gather(paths, &|| watcher.goes_on(), |found| importer.take(found));
    let listed = importer.list();
    ended.break_value().unwrap_or(Ok(())).and(listed).map_err(failed)?;
    Ok(importer.tally)
}

impl Importer<'_> {
    fn take(&mut self, found: gather::Found) -> ControlFlow<io::Result<()>> {
        let path = found.path;
        self.tally.share = found.share;
        let (bytes, changed) = match found.content {
            Content::Bytes(bytes, changed) => (bytes, changed),
            Content::Other => {
                self.tally.passed_over += 1;
                return self.report();
            }
            Content::Failed(error) => return self.refuse(path, error),
        };
        let extension = path.extension().and_then(|extension| extension.to_str());
        let mut games = super::import::games(&bytes, extension).zip(1..).peekable();
        while let Some((game, number)) = games.next() {
            match game {
                Ok(replay) if replay.record.entries.is_empty() => self.tally.passed_over += 1,
                Ok(replay) => {
                    self.add(replay, changed).map_or_else(|it| Break(Err(it)), Continue)?
                }
                Err(error) if number == 1 && games.peek().is_none() => {
                    self.refuse(path, error.into())?
                }
                Err(error) => {
                    self.refuse(format!("{}#{number}", path.display()).as_ref(), error.into())?
                }
            }
            self.report()?;
        }
        Continue(())
    }

    fn report(&self) -> ControlFlow<io::Result<()>> {
        self.watcher.progress(self.tally);
        if self.watcher.goes_on() { Continue(()) } else { Break(Ok(())) }
    }

    /// A file that was given by name may just be no replay.
    fn refuse(&mut self, path: &Path, error: ImportError) -> ControlFlow<io::Result<()>> {
        let is_unlike = matches!(
            error,
            ImportError::Format(
                ReadError::Empty
                    | ReadError::Foreign
                    | ReadError::BadLink(_)
                    | ReadError::BadHex(_)
                    | ReadError::Beyond(formats::Limit::Bytes)
            )
        );
        if is_unlike && path.is_file() && !gather::is_named_as_a_replay(path) {
            self.tally.passed_over += 1;
        } else {
            self.tally.damaged += 1;
            self.watcher.damaged(path, error);
        }
        self.report()
    }

    fn add(&mut self, replay: Replay, changed: i64) -> io::Result<()> {
        let game = Imported::new(replay, self.player, changed);
        let file = self.home.game(Shelf::Imported, game.id());
        let is_new = match self.folder.find::<IgnoredAny>(&file, Kind::Imported) {
            Found::Good(_) | Found::Untouchable(_) => false,
            Found::Missing => true,
            Found::Damaged => {
                self.folder.notices.push(damage::set_aside(&file));
                !file.exists()
            }
        };
        match is_new.then(|| game.listed()).flatten() {
            Some(listed) if !self.was_played_here(&listed) => {
                let sealed = self.folder.key.seal(Kind::Imported, &game)?;
                files::replace_with(Care::Batched, &file, &sealed)?;
                self.unlisted.push(listed);
                self.tally.imported += 1;
            }
            _ => self.tally.known += 1,
        }
        if self.unlisted.len() < BATCH { Ok(()) } else { self.list() }
    }

    /// An export of the player's own would otherwise count twice.
    fn was_played_here(&mut self, listed: &Listed) -> bool {
        let marks = |game: &Summary| (game.board, game.time_ms, game.bbbv);
        let read = |file: PathBuf| history::read(&file, &self.folder.key, 0, u64::MAX).ok();
        let all = || self.home.histories().into_iter().filter_map(read).flat_map(|it| it.games);
        listed.program.as_ref().is_some_and(|program| program.starts_with("Surefoot"))
            && self
                .played
                .get_or_insert_with(|| all().map(|game| marks(&game)).collect())
                .contains(&marks(&listed.game))
    }

    fn list(&mut self) -> io::Result<()> {
        if self.unlisted.is_empty() {
            return Ok(());
        }
        files::sync_folder(&self.home.shelf(Shelf::Imported));
        let locked =
            Folder::enter(&self.folder.path, self.folder.notices).map_err(io::Error::other)?;
        // A window may have deleted the imported games meanwhile.
        self.unlisted.retain(|it| self.home.game(Shelf::Imported, it.game.id).exists());
        archive::append(&locked, &self.home, &std::mem::take(&mut self.unlisted))
    }
}
