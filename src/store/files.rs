//! Reading, replacing and setting aside whole files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::Notice;
use super::seal::{Flaw, MOST_BYTES};

/// Opens a file for reading, or gives `None` if there is no such file.
pub fn open(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Err(error) if is_absent(&error) => Ok(None),
        // Opening a pipe would wait for ever.
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a plain file")),
        _ => File::open(path).map(Some),
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// It reads no more than one byte past `limit`, so a huge file fails whatever check comes next.
pub fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = open(path)? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// What there is where a sealed file should be.
pub enum Found<T> {
    Good(T),
    Missing,
    Damaged,
    /// Newer or unreadable, and so never to be replaced.
    Untouchable(Notice),
}

pub fn find<T>(path: &Path, open: impl FnOnce(&[u8]) -> Result<T, Flaw>) -> Found<T> {
    match read(path, MOST_BYTES).map(|bytes| bytes.map(|bytes| open(&bytes))) {
        Ok(Some(Ok(value))) => Found::Good(value),
        Ok(None) => Found::Missing,
        Ok(Some(Err(Flaw::Damaged))) => Found::Damaged,
        Ok(Some(Err(Flaw::Newer))) => Found::Untouchable(Notice::Newer { file: path.into() }),
        Err(error) => Found::Untouchable(Notice::unreadable(path, &error)),
    }
}

/// Reads a file that is kept twice, and mends one copy from the other. If neither is good it
/// changes nothing, and is `Missing` only if both are.
pub fn find_twice<T>(
    path: &Path,
    open: impl Fn(&[u8]) -> Result<T, Flaw>,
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
        Found::Missing | Found::Damaged => {
            notices.extend(matches!(other, Found::Damaged).then(|| set_aside(&file)));
            if !file.exists() && replace_privately(&file, &bytes).is_ok() {
                notices.push(Notice::Restored { file });
            }
        }
    }
    Found::Good(value)
}

pub fn copy_of(path: &Path) -> PathBuf {
    path.with_extension("bak")
}

/// Replaces the file, so that a crash leaves either the old bytes or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    commit(AtomicWriteFile::open(path)?, bytes)
}

/// Like [`replace`], for a file that only its owner may read.
pub fn replace_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut options = AtomicWriteFile::options();
    options.read(false);
    #[cfg(unix)]
    {
        use atomic_write_file::unix::OpenOptionsExt as _;
        use std::os::unix::fs::OpenOptionsExt as _;
        options.preserve_mode(false).mode(0o600);
    }
    commit(options.open(path)?, bytes)
}

fn commit(mut file: AtomicWriteFile, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    file.commit()
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) -> io::Result<()> {
    let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    removed.or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

/// The names in a folder, sorted; none if there is no such folder.
pub fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if is_absent(&error) => return Ok(Vec::new()),
        entries => entries?,
    };
    let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<String>>>()?;
    names.sort();
    Ok(names)
}

/// The first of `name(1)`, `name(2)` and so on that nothing has yet.
pub fn unused(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// Renames a damaged file, and tells how that went.
pub fn set_aside(path: &Path) -> Notice {
    let kept = unused(|n| path.with_added_extension(format!("damaged-{n}")));
    match fs::rename(path, &kept) {
        Ok(()) => Notice::SetAside { file: path.into(), kept },
        Err(error) => {
            let cause = format!("it is damaged, and cannot be set aside ({error})");
            Notice::Unreadable { file: path.into(), cause }
        }
    }
}
