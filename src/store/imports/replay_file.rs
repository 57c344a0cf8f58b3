//! Opening another program's replay or board file.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::iter;
use std::path::Path;

use engine::analysis::Replay;
use engine::formats::{self, Limit, MAX_BYTES, ReadError};

use crate::dates;
use crate::store::{Cause, Failure};

/// A zip may unpack to this many times its size, or to one file of the largest size. Real replays
/// shrink to a tenth at best.
pub const ZIP_RATIO: u64 = 100;

/// The message leaves the path to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the file cannot be read: {0}")]
    Unreadable(Failure),
    #[error(
        "the file cannot be read: it has no game {number}; the first is 1 and the last {count}"
    )]
    NoSuchGame { number: usize, count: usize },
    #[error(transparent)]
    Format(#[from] ReadError),
    #[error("it is a backup, which `surefoot restore` opens")]
    IsABackup,
    #[error("the zip file is damaged")]
    ZipDamaged,
    #[error(
        "the zip file unpacks to more than {ZIP_RATIO} times its size, or lies too deep in others"
    )]
    ZipLimit,
    #[error("it is encrypted, or packed by another method than Deflate")]
    ZipMethod,
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable((&error).into())
    }
}

/// What a path names: a file, or failing that a board as text, or one game of a set as `FILE#2`.
pub enum ReplayFile {
    Whole { bytes: Vec<u8>, extension: Option<String>, locale: String },
    One(Box<Replay>),
}

impl ReplayFile {
    /// `locale` helps to read the names in it.
    pub fn open(path: &Path, locale: &str) -> Result<Self, ImportError> {
        // Any failure, since a link may be too long for a file's name, or have signs that none may.
        if let (Err(_), Some(text)) = (fs::metadata(path), path.to_str()) {
            if let Some((set, number)) = numbered(text) {
                return pick(set, number, locale).map(|game| Self::One(game.into()));
            }
            match formats::read_text(text) {
                Err(ReadError::Foreign) => {}
                board => return Ok(Self::One(board?.into())),
            }
        }
        let extension = path.extension().map(|extension| extension.to_string_lossy().into());
        Ok(Self::Whole { bytes: read_bytes(path)?, extension, locale: locale.into() })
    }

    /// How many games it has, if it is a set of games.
    pub fn count_in_set(&self) -> Option<usize> {
        match self {
            Self::Whole { bytes, .. } => formats::count_in_set(bytes),
            Self::One(_) => None,
        }
    }

    /// Gives at least one result. Each game is read only when it is asked for.
    pub fn games(&self) -> Box<dyn Iterator<Item = Result<Replay, ReadError>> + '_> {
        match self {
            Self::Whole { bytes, extension, locale } => {
                Box::new(games(bytes, extension.as_deref(), locale))
            }
            Self::One(game) => Box::new(iter::once(Ok(Replay::clone(game)))),
        }
    }

    pub fn first(&self) -> Result<Replay, ReadError> {
        self.games().next().unwrap_or(Err(ReadError::Empty))
    }
}

/// A date without a zone is taken to be of this computer's, where it was most likely played.
pub fn games<'a>(
    bytes: &'a [u8],
    extension: Option<&str>,
    locale: &str,
) -> impl Iterator<Item = Result<Replay, ReadError>> + use<'a> {
    let zoned = |mut replay: Replay| {
        if replay.source.as_mut().is_some_and(|it| std::mem::take(&mut it.has_local_date)) {
            replay.ended = replay.ended.map(dates::from_local);
        }
        replay
    };
    formats::read_all(bytes, extension, locale).map(move |game| game.map(zoned))
}

/// The locale by which to guess the encoding of names, for a player with this language setting.
/// English says nothing of that, so then it is the system's.
pub fn locale_for_names(language: &str) -> String {
    match language {
        "system" | "en" => sys_locale::get_locale().unwrap_or_default(),
        chosen => chosen.into(),
    }
}

/// Reads a file's game, or the first of a set.
pub fn read_replay_file(path: &Path, locale: &str) -> Result<Replay, ImportError> {
    Ok(ReplayFile::open(path, locale)?.first()?)
}

fn numbered(text: &str) -> Option<(&Path, usize)> {
    let (name, number) = text.rsplit_once('#')?;
    Some((Path::new(name), number.parse().ok()?)).filter(|(set, _)| set.is_file())
}

fn pick(set: &Path, number: usize, locale: &str) -> Result<Replay, ImportError> {
    let bytes = read_bytes(set)?;
    let mut games = games(&bytes, set.extension().and_then(OsStr::to_str), locale);
    let game = number.checked_sub(1).and_then(|index| games.nth(index)).ok_or_else(|| {
        let count = formats::count_in_set(&bytes).unwrap_or(1);
        ImportError::NoSuchGame { number, count }
    })?;
    Ok(game?)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, ImportError> {
    // Asked before opening, since opening a pipe waits for a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        let cause = if metadata.is_dir() { Cause::IsFolder } else { Cause::NotPlainFile };
        return Err(ImportError::Unreadable(cause.into()));
    }
    if metadata.len() > MAX_BYTES as u64 {
        return Err(ReadError::Beyond(Limit::Bytes).into());
    }
    // The file may have grown since; one byte too many is enough for the reader to refuse it.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_whatever_its_name() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["board.MBF", "board.avf", "board"] {
            let path = folder.path().join(name);
            fs::write(&path, [3, 2, 0, 1, 2, 0]).unwrap();
            assert_eq!(read_replay_file(&path, "").unwrap().record.board.to_string(), "3x2/1");
        }
    }

    #[test]
    fn what_is_missing_huge_or_no_plain_file_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.evf");
        let unreadable =
            |path| matches!(read_replay_file(path, ""), Err(ImportError::Unreadable(_)));
        assert!(unreadable(folder.path()) && unreadable(&path));

        File::create(&path).unwrap().set_len(MAX_BYTES as u64 + 1).unwrap();
        assert_eq!(read_replay_file(&path, ""), Err(ReadError::Beyond(Limit::Bytes).into()));
    }
}
