//! What Remove, Reset and Delete imported take away. Each deletion is a folder like a player's,
//! with a note of what it is, and can be brought back for a month.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use engine::analysis::{Origins, PlayerId};
use serde::{Deserialize, Serialize};

use super::{BackupCounts, BackupError, Namesakes, Progress, merge};
use crate::dates;
use crate::store::disk::damage::Found;
use crate::store::disk::files;
use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::paths::{PlayerFolder, Shelf, TRASH};
use crate::store::disk::seal::RecordKind;
use crate::store::players::profiles::{self, Profile};
use crate::store::{Name, Notice, history};

pub const DAYS_KEPT: i64 = 30;
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// The note on a deletion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deleted {
    /// The random number that names its folder.
    pub number: u64,
    pub player: PlayerId,
    pub name: Name,
    /// Whether the player was removed, and not just games of theirs.
    pub is_whole_player: bool,
    pub played: usize,
    pub imported: usize,
    /// Milliseconds since 1970.
    pub date: i64,
}

impl Deleted {
    /// When it is deleted for good, in milliseconds since 1970.
    pub fn expiry(&self) -> i64 {
        self.date.saturating_add(DAYS_KEPT * DAY_MS)
    }

    fn of(
        home: &PlayerFolder,
        player: PlayerId,
        name: &Name,
        origins: Origins,
    ) -> io::Result<Self> {
        let count = |shelf, unless| match origins == unless {
            true => Ok(0),
            false => home.games(shelf).map(|games| games.len()),
        };
        Ok(Self {
            number: rand::random(),
            player,
            name: name.clone(),
            is_whole_player: false,
            played: count(Shelf::Replays, Origins::Imported)?,
            imported: count(Shelf::Imported, Origins::Played)?,
            date: dates::now(),
        })
    }
}

fn note_in(home: &PlayerFolder) -> PathBuf {
    home.0.join("deleted")
}

/// Moves a player's whole folder to the trash.
pub fn remove_player(folder: &Folder, player: PlayerId, name: &Name) -> io::Result<()> {
    let home = folder.home(player);
    if !home.0.exists() {
        return Ok(());
    }
    let note =
        Deleted { is_whole_player: true, ..Deleted::of(&home, player, name, Origins::Both)? };
    folder.write(&note_in(&home), RecordKind::Deleted, &note)?;
    fs::create_dir_all(folder.path.join(TRASH))?;
    files::rename(&home.0, &PlayerFolder::in_trash(&folder.path, note.number).0)
}

/// Moves a player's played or imported games to the trash.
pub fn remove_games(
    folder: &Folder,
    player: PlayerId,
    profile: Profile,
    origins: Origins,
) -> io::Result<()> {
    let home = folder.home(player);
    let note = Deleted::of(&home, player, &profile.name, origins)?;
    let trash = PlayerFolder::in_trash(&folder.path, note.number);
    fs::create_dir_all(&trash.0)?;
    profiles::write(folder, &trash, &profile.clone().renewed(0))?;
    folder.write(&note_in(&trash), RecordKind::Deleted, &note)?;
    let throw_away = |path: PathBuf| match path.file_name().filter(|_| path.exists()) {
        Some(name) => files::rename(&path, &trash.0.join(name)),
        None => Ok(()),
    };

    let history_bytes = if origins == Origins::Imported { profile.history_bytes } else { 0 };
    profiles::write(folder, &home, &profile.renewed(history_bytes))?;
    files::remove(&home.digests())?;
    if origins != Origins::Played {
        files::remove(&home.imports_index())?;
        files::remove(&home.imports_checked())?;
        // Were the list to outlast a crash, it would name games that are gone.
        throw_away(home.imports())?;
        throw_away(home.shelf(Shelf::Imported))?;
    }
    if origins == Origins::Imported {
        return Ok(());
    }
    files::remove(&home.handling())?;
    files::remove(&home.solved())?;
    files::remove(&home.index())?;
    let (newer, ours): (Vec<_>, Vec<_>) =
        home.histories().into_iter().partition(|path| history::is_newer(path, &folder.key));
    // The replays go first, or a crash would have the history rebuilt from them.
    if newer.is_empty() {
        throw_away(home.shelf(Shelf::Replays))?;
        throw_away(home.shelf(Shelf::Tracks))?;
    }
    ours.into_iter().try_for_each(throw_away)
}

fn notes(folder: &Folder) -> Vec<Deleted> {
    let read = |home: PlayerFolder| match folder.find(&note_in(&home), RecordKind::Deleted) {
        Found::Good(note) => Some(note),
        _ => None,
    };
    PlayerFolder::all_in_trash(&folder.path)
        .unwrap_or_default()
        .into_iter()
        .filter_map(read)
        .collect()
}

/// What can be brought back, from the latest.
pub fn list_deleted(folder: &Path, notices: &mut Vec<Notice>) -> Vec<Deleted> {
    let folder = Folder::open_to_read(folder, Access::Read, notices).ok().flatten();
    let mut all = folder.map(|folder| notes(&folder)).unwrap_or_default();
    all.sort_by_key(|note| Reverse(note.date));
    all
}

/// Deletes for good what has been in the trash for its time.
pub fn empty(folder: &Folder, now: i64) {
    for note in notes(folder).iter().filter(|note| note.expiry() < now) {
        // What stays is tried again at the next start.
        let _ = files::remove_whole(&PlayerFolder::in_trash(&folder.path, note.number).0);
    }
}

/// Adds a deletion to what its player has now, and returns how much that was.
pub fn bring_back(
    path: &Path,
    deleted: &Deleted,
    report: &dyn Fn(f32),
    notices: &mut Vec<Notice>,
) -> Result<BackupCounts, BackupError> {
    let home = PlayerFolder::in_trash(path, deleted.number);
    let profile =
        Folder::open_to_write(path, notices)?.read::<Profile>(&home.profile(), RecordKind::Profile);
    // Another window may have brought it back already.
    let Some(profile) = profile else { return Ok(BackupCounts::default()) };
    let mut progress = Progress::new(2 * deleted.played + deleted.imported, report);
    let newcomer = merge::Newcomer { home: home.clone(), id: deleted.player, profile, party: &[] };
    // Only a player who was removed can have another id than their namesake here.
    let merged = merge::merge(newcomer, Namesakes::DifferentPeople, path, &mut progress, notices)?;
    files::remove(&note_in(&PlayerFolder::of(path, merged.id)))?;
    files::remove_whole(&home.0)?;
    Ok(merged.added)
}
