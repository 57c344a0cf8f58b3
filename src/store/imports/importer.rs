//! Bringing other programs' games into a player's archive. Each is whole on disk before the next
//! is read, so an import can be stopped in any way and run again.

use std::collections::HashSet;
use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::{Path, PathBuf};

use engine::analysis::Replay;
use engine::formats::{self, ReadError};
use serde::Serialize;

use super::archive::{Added, Archive, Imported};
use super::archive::{Signature, is_written_by_surefoot, signature};
use super::gather::{self, Content};
use super::list::Listed;
use super::replay_file;
use crate::store::disk::folder::Folder;
use crate::store::players::profiles;
use crate::store::throttle::Throttle;
use crate::store::{Claims, ImportError, Notice, Player, history};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct ImportCounts {
    pub imported: u32,
    /// Games that the player has already.
    pub known: u32,
    /// The known games of which this import has given a better reading.
    pub corrected: u32,
    /// Files that hold no game.
    pub passed_over: u32,
    pub damaged: u32,
    /// How much is done, from 0 to 1.
    #[serde(skip)]
    pub share: f32,
}

/// Who waits for an import.
pub trait ImportWatcher {
    fn goes_on(&self) -> bool;
    fn progress(&self, counts: ImportCounts);
    fn damaged(&self, file: &Path, error: ImportError);
}

struct Importer<'a> {
    archive: Archive<'a>,
    player: Player,
    locale: &'a str,
    /// The games that were played here. They are read once a file of ours has come up.
    played: Option<HashSet<Signature>>,
    /// Whether a game has come up that was recorded under the player's own name.
    has_met_own_name: bool,
    counts: ImportCounts,
    watcher: &'a dyn ImportWatcher,
    throttle: Throttle,
}

/// The player is made if there is none of that name, and gains the claims that `player` has.
/// `locale` helps to read the names in the files.
pub fn import(
    folder: &Path,
    player: &Player,
    paths: &[PathBuf],
    locale: &str,
    watcher: &dyn ImportWatcher,
    notices: &mut Vec<Notice>,
) -> Result<ImportCounts, Notice> {
    let failed = |error| Notice::unwritable(folder, &error);
    let mut locked = Folder::open_to_write(folder, notices)?;
    let (id, _) = profiles::find_or_create(&mut locked, player).map_err(failed)?;
    profiles::claim(&mut locked, id, &player.claims).map_err(failed)?;
    let Some(archive) = Archive::open(locked, id, &|| watcher.goes_on()).map_err(failed)? else {
        return Ok(ImportCounts::default());
    };
    let (player, (played, has_met_own_name, counts, throttle)) =
        (Player { id, ..player.clone() }, Default::default());
    let mut importer =
        Importer { archive, player, locale, played, has_met_own_name, counts, watcher, throttle };
    let ended = gather::gather(paths, &|| watcher.goes_on(), |found| importer.take(found));
    let finished = importer.finish();
    ended.break_value().unwrap_or(Ok(())).and(finished).map_err(failed)?;
    Ok(importer.counts)
}

impl Importer<'_> {
    fn take(&mut self, found: gather::FoundFile) -> ControlFlow<io::Result<()>> {
        let path = found.path;
        self.counts.share = found.share;
        let (bytes, changed) = match found.content {
            Content::Bytes(bytes, changed) => (bytes, changed),
            Content::Other => {
                self.counts.passed_over += 1;
                return self.report();
            }
            Content::Failed(error) => return self.refuse(path, error),
        };
        let extension = path.extension().and_then(|extension| extension.to_str());
        let mut games = replay_file::games(&bytes, extension, self.locale).zip(1..).peekable();
        while let Some((game, number)) = games.next() {
            match game {
                Ok(replay) if replay.record.entries.is_empty() => self.counts.passed_over += 1,
                // It can be watched, but must not count as a game that was given up.
                Ok(replay) if replay.source.as_ref().is_some_and(|it| it.may_be_cut_off) => {
                    self.refuse(path, ReadError::CutOff.into())?
                }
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

    fn report(&mut self) -> ControlFlow<io::Result<()>> {
        if self.throttle.is_due() {
            self.watcher.progress(self.counts);
        }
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
                    | ReadError::BadGrid(_)
                    | ReadError::IsPosition
                    | ReadError::OnlineGame
                    | ReadError::WebAddress
                    | ReadError::Beyond(formats::Limit::Bytes)
            )
        );
        if is_unlike && path.is_file() && !gather::is_named_as_a_replay(path) {
            self.counts.passed_over += 1;
        } else {
            self.counts.damaged += 1;
            self.watcher.damaged(path, error);
        }
        self.report()
    }

    fn add(&mut self, replay: Replay, changed: i64) -> io::Result<()> {
        let name = replay.player.as_deref();
        self.has_met_own_name |= name.is_some_and(|name| self.player.is_called(name));
        let game = Imported::new(replay, self.player.id, changed);
        let added = match game.listed() {
            Some(listed) if !self.was_played_here(&listed) => self.archive.add(game, listed)?,
            _ => Added::Known,
        };
        match added {
            Added::New => self.counts.imported += 1,
            Added::Known | Added::Corrected => self.counts.known += 1,
        }
        self.counts.corrected += u32::from(added == Added::Corrected);
        Ok(())
    }

    /// An export of the player's own would otherwise count twice.
    fn was_played_here(&mut self, listed: &Listed) -> bool {
        let Archive { folder, home, .. } = &self.archive;
        let read = |file: PathBuf| history::read(&file, &folder.key, 0, u64::MAX).ok();
        let all = || home.histories().into_iter().filter_map(read).flat_map(|lines| lines.records);
        is_written_by_surefoot(listed.recorder.program.as_deref())
            && self
                .played
                .get_or_insert_with(|| all().map(|game| signature(&game)).collect())
                .contains(&signature(&listed.game))
    }

    /// The player's own name is claimed, so that its games still count after a change of name.
    fn finish(&mut self) -> io::Result<()> {
        self.archive.write_list()?;
        if !self.has_met_own_name {
            return Ok(());
        }
        let mut own = Claims::default();
        own.set(self.player.name.as_str(), true);
        let Folder { path, notices, .. } = &mut self.archive.folder;
        let mut locked = Folder::open_to_write(path, notices).map_err(io::Error::other)?;
        profiles::claim(&mut locked, self.player.id, &own)
    }
}
