//! The installation's key. All of this happens under the folder's lock.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::Notice;
use super::files::{self, Found};
use super::players::PLAYERS;
use super::seal::Key;

const KEY: &str = "key";

/// `None` for a folder that holds nothing sealed yet.
pub fn read(folder: &Path, notices: &mut Vec<Notice>) -> Result<Option<Key>, Notice> {
    match files::find_twice(&folder.join(KEY), Key::from_line, notices) {
        Found::Good(key) => Ok(Some(key)),
        Found::Untouchable(notice) => Err(notice),
        Found::Missing | Found::Damaged => match files::names_in(&folder.join(PLAYERS)) {
            Ok(players) if players.is_empty() => Ok(None),
            _ => Err(Notice::KeyLost { folder: folder.into() }),
        },
    }
}

/// Only for a folder of which [`read`] said `None`.
pub fn create(folder: &Path, notices: &mut Vec<Notice>) -> io::Result<Key> {
    let (key, path) = (Key::random(), folder.join(KEY));
    let line = key.to_line();
    for file in [files::copy_of(&path), path] {
        notices.extend(file.exists().then(|| files::set_aside(&file)));
        files::replace_privately(&file, &line)?;
    }
    Ok(key)
}

/// Moves the sealed data into a subfolder, whose name it returns. The folder itself stays, as it
/// may hold files that are not ours.
pub fn set_data_aside(folder: &Path) -> io::Result<PathBuf> {
    let kept = files::unused(|n| folder.join(format!("set-aside-{n}")));
    fs::create_dir(&kept)?;
    for name in [PathBuf::from(PLAYERS), KEY.into(), files::copy_of(KEY.as_ref())] {
        if folder.join(&name).exists() {
            fs::rename(folder.join(&name), kept.join(&name))?;
        }
    }
    Ok(kept)
}
