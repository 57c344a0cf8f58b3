//! Finding out what state a sealed file is in, and mending or setting aside a damaged one.

use std::path::{Path, PathBuf};

use super::files::{self, WriteMode};
use super::seal::{MOST_BYTES, OpenError};
use crate::store::{Cause, Notice};

/// What there is where a sealed file should be.
pub enum Found<T> {
    Good(T),
    Missing,
    Damaged,
    /// The file is from a newer version or cannot be read, so it must never be replaced.
    Untouchable(Notice),
}

pub fn find<T>(path: &Path, open: impl FnOnce(&[u8]) -> Result<T, OpenError>) -> Found<T> {
    match files::read(path, MOST_BYTES).map(|bytes| bytes.map(|bytes| open(&bytes))) {
        Ok(Some(Ok(value))) => Found::Good(value),
        Ok(None) => Found::Missing,
        Ok(Some(Err(OpenError::Damaged))) => Found::Damaged,
        Ok(Some(Err(OpenError::Newer))) => Found::Untouchable(Notice::Newer { file: path.into() }),
        Err(error) => Found::Untouchable(Notice::unreadable(path, &error)),
    }
}

/// Reads a file that is kept twice, and if it may, mends one copy from the other. If neither is
/// good it changes nothing, and is `Missing` only if both are.
pub fn find_with_copy<T>(
    path: &Path,
    open: impl Fn(&[u8]) -> Result<T, OpenError>,
    may_mend: bool,
    notices: &mut Vec<Notice>,
) -> Found<T> {
    let copy = copy_of(path);
    let with_bytes = |bytes: &[u8]| open(bytes).map(|value| (value, bytes.to_vec()));
    let ((value, bytes), other, file) = match (find(path, with_bytes), find(&copy, with_bytes)) {
        (Found::Untouchable(notice), _) => return Found::Untouchable(notice),
        (Found::Good(good), other) => (good, other, copy),
        (other, Found::Good(good)) => (good, other, path.into()),
        (_, Found::Untouchable(notice)) => return Found::Untouchable(notice),
        (Found::Missing, Found::Missing) => return Found::Missing,
        _ => return Found::Damaged,
    };
    match other {
        Found::Good(_) => {}
        Found::Untouchable(notice) => notices.push(notice),
        _ if !may_mend => notices.push(Notice::Damaged { file }),
        Found::Missing | Found::Damaged => {
            notices.extend(matches!(other, Found::Damaged).then(|| set_aside(&file)));
            if !file.exists() && files::replace_with(WriteMode::Private, &file, &bytes).is_ok() {
                notices.push(Notice::Restored { file });
            }
        }
    }
    Found::Good(value)
}

pub fn copy_of(path: &Path) -> PathBuf {
    path.with_extension("bak")
}

/// A name under which to keep a damaged file.
pub fn name_for_damaged(path: &Path) -> PathBuf {
    files::first_unused(|n| path.with_added_extension(format!("damaged-{n}")))
}

/// Renames a damaged file, and tells how that went.
pub fn set_aside(path: &Path) -> Notice {
    let kept = name_for_damaged(path);
    match files::rename(path, &kept) {
        Ok(()) => Notice::SetAside { file: path.into(), kept },
        Err(_) => Notice::Unreadable { file: path.into(), cause: Cause::CannotSetAside.into() },
    }
}
