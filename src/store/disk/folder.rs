//! The data folder with its lock held and its key at hand. Each visit reads afresh, since another
//! window may have been there in between.

use std::path::{Path, PathBuf};
use std::{fs, io};

use engine::analysis::PlayerId;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::damage::{self, Found};
use super::files::{self, WriteMode};
use super::key;
use super::lock::{self, Lock};
use super::paths::PlayerFolder;
use super::seal::{Keyring, RecordKind};
use crate::store::Notice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Changes nothing, and only tells of damage.
    Read,
    /// Mends damage too, if it gets the lock.
    Mend,
}

pub struct Folder<'a> {
    pub path: PathBuf,
    pub key: Keyring,
    pub notices: &'a mut Vec<Notice>,
    pub may_mend: bool,
    _lock: Option<Lock>,
}

impl<'a> Folder<'a> {
    /// Opens the folder for reading, even if it is read-only. It gives `None` if nothing is stored yet.
    pub fn open_to_read(
        path: &Path,
        access: Access,
        notices: &'a mut Vec<Notice>,
    ) -> Result<Option<Self>, Notice> {
        let lock = if access == Access::Mend { Lock::to_mend(path) } else { Lock::to_read(path) };
        let may_mend = access == Access::Mend && lock.is_ok();
        if access == Access::Read && lock.as_ref().is_err_and(lock::is_held) {
            notices.push(Notice::Locked { folder: path.into() });
        }
        let key = key::read(path, may_mend, notices)?;
        Ok(key.map(|key| Self { path: path.into(), key, notices, may_mend, _lock: lock.ok() }))
    }

    /// Opens the folder for writing, and makes it and its key if need be.
    pub fn open_to_write(path: &Path, notices: &'a mut Vec<Notice>) -> Result<Self, Notice> {
        let failed = |error| Notice::unwritable(path, &error);
        let lock = fs::create_dir_all(path).and_then(|()| Lock::to_write(path)).map_err(failed)?;
        let key = match key::read(path, true, notices)? {
            Some(key) => key,
            None => key::create(path, notices).map_err(failed)?,
        };
        Ok(Self { path: path.into(), key, notices, may_mend: true, _lock: Some(lock) })
    }

    /// Lets go of the lock before long reading, so that others need not wait.
    pub fn unlocked(self) -> Self {
        Self { may_mend: false, _lock: None, ..self }
    }

    pub fn home(&self, player: PlayerId) -> PlayerFolder {
        PlayerFolder::of(&self.path, player)
    }

    pub fn write(&self, path: &Path, kind: RecordKind, value: &impl Serialize) -> io::Result<()> {
        files::replace_with(WriteMode::Private, path, &self.key.seal(kind, value)?)
    }

    pub fn find<T: DeserializeOwned>(&self, path: &Path, kind: RecordKind) -> Found<T> {
        damage::find(path, |bytes| self.key.open(kind, bytes))
    }

    /// Reads a sealed file, and tells of any trouble.
    pub fn read<T: DeserializeOwned>(&mut self, path: &Path, kind: RecordKind) -> Option<T> {
        match self.find(path, kind) {
            Found::Good(value) => return Some(value),
            Found::Missing => {}
            Found::Damaged => self.note_damage(path),
            Found::Untouchable(notice) => self.notices.push(notice),
        }
        None
    }

    pub fn note_damage(&mut self, path: &Path) {
        self.notices.push(match self.may_mend {
            true => damage::set_aside(path),
            false => Notice::Damaged { file: path.into() },
        });
    }
}
