//! Restoring a backup. It is unpacked and checked whole before anything in the folder changes.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use engine::analysis::PlayerId;
use rawzip::{CompressionMethod, FileReader, ZipArchive};

use super::merge::{self, Merged, Newcomer};
use super::{BackupCounts, BackupError, Namesakes, Progress, VERSION};
use crate::store::Notice;
use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::lock::{self, Lock};
use crate::store::disk::paths::{MANIFEST, PlayerFolder};
use crate::store::disk::seal::Keyring;
use crate::store::disk::{files, key};
use crate::store::players::profiles;
use crate::store::settings::AllSettings;

/// The folder into which a backup is unpacked, and the file that is locked meanwhile.
const UNPACKED: &str = ".restoring";
const LOCK: &str = "restoring";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: BackupCounts,
    /// Who played last before the backup was made, by their id in this folder.
    pub last_player: Option<PlayerId>,
}

/// Adds to the folder what the backup has and it lacks. Nothing is removed, so a restore that was
/// cut off can simply be run again. Without an answer about `namesakes`, it stops if it needs one.
pub fn restore(
    folder: &Path,
    file: &Path,
    namesakes: Option<Namesakes>,
    report: &dyn Fn(f32),
    notices: &mut Vec<Notice>,
) -> Result<Restored, BackupError> {
    let zip = open(file)?;
    fs::create_dir_all(folder)?;
    let _lock = Lock::at_once(&folder.join(LOCK))
        .map_err(|error| if lock::is_held(&error) { BackupError::Busy } else { error.into() })?;
    let unpacked = folder.join(UNPACKED);
    files::remove(&unpacked)?;
    // Each file is a step as it is unpacked, and another as it is put in its place.
    let mut progress = Progress::new(2 * zip.entries_hint() as usize, report);
    let restored = unpack(&zip, file.metadata()?.len(), &unpacked, &mut progress)
        .and_then(|()| add_all(&unpacked, folder, namesakes, &mut progress, notices));
    let _ = files::remove(&unpacked);
    restored
}

/// Removes what a restore that was killed had unpacked.
pub fn remove_leftovers(folder: &Path) {
    let unpacked = folder.join(UNPACKED);
    if unpacked.exists()
        && let Ok(_lock) = Lock::at_once(&folder.join(LOCK))
    {
        let _ = files::remove(&unpacked);
    }
}

fn open(path: &Path) -> Result<ZipArchive<FileReader>, BackupError> {
    /// In a zip file, the name of the first entry begins here.
    const FIRST_NAME: usize = 30;
    let file = files::open(path)?.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
    let mut start = Vec::new();
    (&file).take((FIRST_NAME + MANIFEST.len()) as u64).read_to_end(&mut start)?;
    if start.get(FIRST_NAME..) != Some(MANIFEST.as_bytes()) {
        return Err(BackupError::NotABackup);
    }
    Ok(ZipArchive::from_file(file, &mut vec![0; rawzip::RECOMMENDED_BUFFER_SIZE])?)
}

impl From<rawzip::Error> for BackupError {
    fn from(_: rawzip::Error) -> Self {
        Self::Damaged
    }
}

/// Nothing in a backup is deflated, so it cannot unpack to more than its own `length`.
fn unpack(
    zip: &ZipArchive<FileReader>,
    mut length: u64,
    into: &Path,
    progress: &mut Progress,
) -> Result<(), BackupError> {
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let mut entries = zip.entries(&mut buffer);
    let mut count = 0;
    while let Some(entry) = entries.next_entry()? {
        let packed = zip.get_entry(entry.wayfinder())?;
        // No checksum covers a name, but the file has each one twice.
        let mut header = [0; 1024];
        let name = entry.file_path();
        let is_sound = entry.compression_method() == CompressionMethod::STORE
            && packed.local_header(&mut header)?.file_path().as_bytes() == name.as_bytes();
        let name = safe_path(name.as_bytes()).filter(|_| is_sound).ok_or(BackupError::Damaged)?;
        length = length.checked_sub(entry.compressed_size_hint()).ok_or(BackupError::Damaged)?;
        let path = into.join(&name);
        fs::create_dir_all(path.parent().unwrap_or(into))?;
        let mut file = files::create_private(&path)?;
        io::copy(&mut packed.verifying_reader(packed.reader()), &mut file).map_err(|error| {
            let is_bad_data =
                matches!(error.kind(), io::ErrorKind::InvalidData | io::ErrorKind::UnexpectedEof);
            if is_bad_data { BackupError::Damaged } else { error.into() }
        })?;
        // A game's file that a power cut spoils is set aside, and the next restore brings it again.
        if name.iter().count() <= 3 {
            files::sync(&file)?;
        }
        if count == 0 {
            check_version(&path)?;
        }
        count += 1;
        progress.advance(1);
    }
    if count == zip.entries_hint() { Ok(()) } else { Err(BackupError::Damaged) }
}

/// Our own names have only these signs, and none of them leads out of a folder.
fn safe_path(name: &[u8]) -> Option<PathBuf> {
    let is_plain = |part: &str| {
        part.starts_with(|sign: char| sign.is_ascii_alphanumeric())
            && part.chars().all(|sign| sign.is_ascii_alphanumeric() || ".-".contains(sign))
    };
    let parts = str::from_utf8(name).ok()?.split('/');
    parts.clone().all(is_plain).then(|| parts.collect())
}

fn check_version(manifest: &Path) -> Result<(), BackupError> {
    let manifest: serde_json::Value =
        serde_json::from_reader(File::open(manifest)?.take(4096)).unwrap_or_default();
    match manifest["version"].as_u64() {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => Err(BackupError::Newer),
        _ => Err(BackupError::Damaged),
    }
}

fn add_all(
    unpacked: &Path,
    folder: &Path,
    namesakes: Option<Namesakes>,
    progress: &mut Progress,
    notices: &mut Vec<Notice>,
) -> Result<Restored, BackupError> {
    let mut trouble = Vec::new();
    let backup = Folder::open_to_read(unpacked, Access::Read, &mut trouble).ok().flatten();
    let found = backup.and_then(|mut backup| Some((profiles::all(&mut backup).ok()?, backup.key)));
    let (players, keys) = match (found, trouble.first()) {
        (Some(found), None) => found,
        (_, Some(Notice::Newer { .. })) => return Err(BackupError::Newer),
        _ => return Err(BackupError::Damaged),
    };
    add_keys(folder, &keys, notices)?;
    let ids = players.iter().flat_map(|(id, profile)| profile.other_ids.iter().chain([id]));
    let party: Vec<PlayerId> = ids.copied().collect();
    let newcomer = |(id, profile)| Newcomer {
        home: PlayerFolder::of(unpacked, id),
        id,
        profile,
        party: &party,
    };
    let newcomers: Vec<_> = players.into_iter().map(newcomer).collect();
    for newcomer in newcomers.iter().filter(|_| namesakes.is_none()) {
        let counterpart = newcomer.counterpart(&mut Folder::open_to_write(folder, notices)?)?;
        if counterpart.is_some_and(|it| it.is_doubtful) {
            return Err(BackupError::Namesake);
        }
    }
    let namesakes = namesakes.unwrap_or(Namesakes::DifferentPeople);
    let (mut added, mut merged) = (BackupCounts::default(), Vec::new());
    for newcomer in newcomers {
        let id = newcomer.id;
        let player = merge::merge(newcomer, namesakes, folder, progress, notices)?;
        added.players += player.added.players;
        added.played += player.added.played;
        added.imported += player.added.imported;
        merged.push((id, player));
    }
    let last_player = add_settings(unpacked, folder, &merged, notices)?;
    Ok(Restored { added, last_player })
}

/// With the backup's keys the folder opens its records as they are, and its own if its key was lost.
fn add_keys(folder: &Path, keys: &Keyring, notices: &mut Vec<Notice>) -> Result<(), BackupError> {
    match Folder::open_to_write(folder, notices) {
        Ok(_) | Err(Notice::KeyLost { .. }) => {}
        Err(notice) => return Err(notice.into()),
    }
    let _lock = Lock::to_write(folder)?;
    Ok(keys.all().try_for_each(|key| key::add_spare(folder, key))?)
}

/// A player who had no games here gets their options from the backup. It returns who played last.
fn add_settings(
    unpacked: &Path,
    folder: &Path,
    merged: &[(PlayerId, Merged)],
    notices: &mut Vec<Notice>,
) -> Result<Option<PlayerId>, BackupError> {
    let theirs: Vec<PlayerId> = merged.iter().map(|&(id, _)| id).collect();
    let Some(backup) = AllSettings::load(unpacked, &theirs, &mut Vec::new()) else {
        return Ok(None);
    };
    let players: Vec<PlayerId> = profiles::all(&mut Folder::open_to_write(folder, notices)?)?
        .iter()
        .map(|&(id, _)| id)
        .collect();
    let before = AllSettings::load(folder, &players, notices).unwrap_or_default();
    let mut after = before.clone();
    for (id, player) in merged.iter().filter(|(_, player)| !player.had_games) {
        let settings = match before.last_player {
            Some(last) => backup.of(*id).with_shared(&before.of(last)),
            // The window's place and size suit only the monitor that they were chosen on.
            None => backup.of(*id).without_place(),
        };
        after.set(player.id, settings);
    }
    let last_player = merged.iter().find(|(id, _)| Some(*id) == backup.last_player);
    let last_player = last_player.map(|(_, player)| player.id);
    // The backup's last player takes over only from one who has yet to play here.
    let has_played = |&player: &PlayerId| merge::has_games(&PlayerFolder::of(folder, player));
    if let Some(player) = before.last_player.filter(has_played).or(last_player) {
        after.set(player, after.of(player));
    }
    if after != before {
        after.save(&before, folder, notices)?;
    }
    Ok(last_player)
}
