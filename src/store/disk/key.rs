//! The folder's keys. They are changed only under the folder's lock.
//!
//! `key` seals what is written. `keys/` has every key that the folder has ever had, each under a
//! name of its own, so copying one data folder over another replaces none of them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::damage::{self, Found};
use super::files::{self, WriteMode};
use super::paths::{KEYS, PLAYERS, TRASH};
use super::seal::{Key, Keyring};
use crate::store::Notice;

pub const KEY: &str = "key";

/// Reads the keys. A folder that holds nothing sealed yet has none.
pub fn read(
    folder: &Path,
    may_mend: bool,
    notices: &mut Vec<Notice>,
) -> Result<Option<Keyring>, Notice> {
    let file = folder.join(KEY);
    let found = damage::find_with_copy(&file, Key::from_line, may_mend, notices);
    let mut others = read_spares(folder, may_mend, notices);
    let current = match (found, others.first()) {
        (Found::Good(key), _) => key,
        (Found::Untouchable(notice), _) => return Err(notice),
        (Found::Missing | Found::Damaged, Some(spare)) => {
            let is_mended = may_mend && make_current(folder, spare, notices).is_ok();
            notices.push(if is_mended {
                Notice::Restored { file }
            } else {
                Notice::Damaged { file }
            });
            spare.clone()
        }
        (Found::Missing | Found::Damaged, None) => {
            return match files::names_in(&folder.join(PLAYERS)) {
                Ok(players) if players.is_empty() => Ok(None),
                _ => Err(Notice::KeyLost { folder: folder.into() }),
            };
        }
    };
    if may_mend && !others.contains(&current) {
        // A folder that takes no writes is told of by the first real one.
        let _ = add_spare(folder, &current);
    }
    others.retain(|key| *key != current);
    Ok(Some(Keyring { current, others }))
}

/// The keys in `keys/`.
pub fn read_spares(folder: &Path, may_mend: bool, notices: &mut Vec<Notice>) -> Vec<Key> {
    let spare =
        |name: String| u64::from_str_radix(&name, 16).is_ok().then(|| folder.join(KEYS).join(name));
    let mut keys = Vec::new();
    for file in files::list(&folder.join(KEYS), spare).unwrap_or_default() {
        match damage::find(&file, Key::from_line) {
            Found::Good(key) => keys.push(key),
            Found::Missing => {}
            Found::Damaged if may_mend => notices.push(damage::set_aside(&file)),
            Found::Damaged => notices.push(Notice::Damaged { file }),
            Found::Untouchable(notice) => notices.push(notice),
        }
    }
    keys
}

/// Where `keys/` has this key, below the data folder.
pub fn spare_name(key: &Key) -> String {
    format!("{KEYS}/{:016x}", key.fingerprint())
}

/// Lets the folder open what is sealed under `key`.
pub fn add_spare(folder: &Path, key: &Key) -> io::Result<()> {
    let file = folder.join(spare_name(key));
    if file.exists() {
        return Ok(());
    }
    fs::create_dir_all(folder.join(KEYS))?;
    files::replace_with(WriteMode::Private, &file, &key.to_line())
}

/// Makes the first key, in a folder for which [`read`] gave `None`.
pub fn create(folder: &Path, notices: &mut Vec<Notice>) -> io::Result<Keyring> {
    let key = Key::random();
    make_current(folder, &key, notices)?;
    add_spare(folder, &key)?;
    Ok(Keyring::new(key))
}

fn make_current(folder: &Path, key: &Key, notices: &mut Vec<Notice>) -> io::Result<()> {
    let (path, line) = (folder.join(KEY), key.to_line());
    for file in [damage::copy_of(&path), path] {
        notices.extend(file.exists().then(|| damage::set_aside(&file)));
        files::replace_with(WriteMode::Private, &file, &line)?;
    }
    Ok(())
}

/// Moves the sealed data into a subfolder, whose name it returns. The folder itself stays, as it
/// may hold files that are not ours.
pub fn set_data_aside(folder: &Path) -> io::Result<PathBuf> {
    let kept = files::first_unused(|n| folder.join(format!("set-aside-{n}")));
    fs::create_dir(&kept)?;
    for name in
        [PLAYERS.into(), TRASH.into(), KEYS.into(), KEY.into(), damage::copy_of(KEY.as_ref())]
    {
        if folder.join(&name).exists() {
            files::rename(&folder.join(&name), &kept.join(&name))?;
        }
    }
    Ok(kept)
}
