//! The data folder with its lock held and its key at hand. Each visit reads afresh, since another
//! window may have been there in between.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{self, Found};
use super::seal::{Key, Kind};
use super::{Notice, key};

/// A holder that takes longer is stuck, and we try again later.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Vault<'a> {
    pub folder: PathBuf,
    pub key: Key,
    pub notices: &'a mut Vec<Notice>,
    _lock: Option<File>,
}

pub fn open_lock_file(path: &Path) -> io::Result<File> {
    File::options()
        .append(true)
        .create(true)
        .open(path)
        .or_else(|error| File::open(path).map_err(|_| error))
}

pub fn lock(folder: &Path) -> io::Result<File> {
    let (file, began) = (open_lock_file(&folder.join("lock"))?, Instant::now());
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() < PATIENCE => {
                std::thread::sleep(Duration::from_millis(1));
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another Surefoot holds its lock"));
            }
            locked => return Ok(locked.map(|()| file)?),
        }
    }
}

pub fn unwritable(folder: &Path, error: &io::Error) -> Notice {
    Notice::Unwritable { folder: folder.into(), cause: error.to_string() }
}

impl<'a> Vault<'a> {
    /// For reading, which works in a read-only folder too. `None` if nothing is stored yet.
    pub fn visit(folder: &Path, notices: &'a mut Vec<Notice>) -> Result<Option<Self>, Notice> {
        let _lock = lock(folder).ok();
        Ok(key::read(folder, notices)?.map(|key| Self {
            folder: folder.into(),
            key,
            notices,
            _lock,
        }))
    }

    /// For writing: makes the folder and the key if need be.
    pub fn enter(folder: &Path, notices: &'a mut Vec<Notice>) -> Result<Self, Notice> {
        let failed = |error| unwritable(folder, &error);
        let lock = fs::create_dir_all(folder).and_then(|()| lock(folder)).map_err(failed)?;
        let key = match key::read(folder, notices)? {
            Some(key) => key,
            None => key::create(folder, notices).map_err(failed)?,
        };
        Ok(Self { folder: folder.into(), key, notices, _lock: Some(lock) })
    }

    pub fn write(&self, path: &Path, kind: Kind, value: &impl Serialize) -> io::Result<()> {
        files::replace_privately(path, &self.key.seal(kind, value)?)
    }

    /// Reads a sealed file. A damaged one is set aside, and any trouble is told.
    pub fn read<T: DeserializeOwned>(&mut self, path: &Path, kind: Kind) -> Option<T> {
        match files::find(path, |bytes| self.key.open(kind, bytes)) {
            Found::Good(value) => return Some(value),
            Found::Missing => {}
            Found::Damaged => self.notices.push(files::set_aside(path)),
            Found::Untouchable(notice) => self.notices.push(notice),
        }
        None
    }
}
