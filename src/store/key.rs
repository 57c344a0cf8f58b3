//! The installation's key. It is changed only under the folder's lock.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::Notice;
use super::damage::{self, Found};
use super::files::{self, Care};
use super::paths::PLAYERS;
use super::seal::Key;

const KEY: &str = "key";

/// `None` for a folder that holds nothing sealed yet.
pub fn read(
    folder: &Path,
    may_mend: bool,
    notices: &mut Vec<Notice>,
) -> Result<Option<Key>, Notice> {
    match damage::find_twice(&folder.join(KEY), Key::from_line, may_mend, notices) {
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
    for file in [damage::copy_of(&path), path] {
        notices.extend(file.exists().then(|| damage::set_aside(&file)));
        files::replace_with(Care::Private, &file, &line)?;
    }
    Ok(key)
}

/// Moves the sealed data into a subfolder, whose name it returns. The folder itself stays, as it
/// may hold files that are not ours.
pub fn set_data_aside(folder: &Path) -> io::Result<PathBuf> {
    let kept = files::unused(|n| folder.join(format!("set-aside-{n}")));
    fs::create_dir(&kept)?;
    for name in [PathBuf::from(PLAYERS), KEY.into(), damage::copy_of(KEY.as_ref())] {
        if folder.join(&name).exists() {
            files::rename(&folder.join(&name), &kept.join(&name))?;
        }
    }
    Ok(kept)
}
