//! Opening another program's replay or board file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::analysis::Replay;
use crate::formats::{self, Limit, MAX_BYTES, ReadError};

/// The message leaves the path to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the file cannot be read: {0}")]
    Unreadable(String),
    #[error(transparent)]
    Format(#[from] ReadError),
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

pub fn read_replay_file(path: &Path) -> Result<Replay, ImportError> {
    // Asked before opening, since opening a pipe waits for a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        let cause = if metadata.is_dir() { "it is a folder" } else { "it is not a plain file" };
        return Err(ImportError::Unreadable(cause.into()));
    }
    if metadata.len() > MAX_BYTES as u64 {
        return Err(ReadError::Beyond(Limit::Bytes).into());
    }
    // The file may have grown since; one byte too many is enough for the reader to refuse it.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(formats::read(&bytes, path.extension().and_then(|extension| extension.to_str()))?)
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
            assert_eq!(read_replay_file(&path).unwrap().record.board.to_string(), "3x2/1");
        }
    }

    #[test]
    fn what_is_missing_huge_or_no_plain_file_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.evf");
        let unreadable = |path| matches!(read_replay_file(path), Err(ImportError::Unreadable(_)));
        assert!(unreadable(folder.path()) && unreadable(&path));

        File::create(&path).unwrap().set_len(MAX_BYTES as u64 + 1).unwrap();
        assert_eq!(read_replay_file(&path), Err(ReadError::Beyond(Limit::Bytes).into()));
    }
}
