//! Reading, replacing and moving whole files, in ways that hold on every system.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::store::Cause;

/// Opens a file for reading, or gives `None` if there is no such file.
pub fn open(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Err(error) if is_absent(&error) => Ok(None),
        // Opening a pipe would wait for ever.
        Ok(found) if !found.is_file() => Err(Cause::NotPlainFile.into()),
        _ => patiently(|| File::open(path)).map(Some),
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// On Windows a virus scanner or an indexer that has a file open keeps others from it for a moment.
pub fn patiently<T>(mut step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    /// Access denied, a sharing violation and a lock violation.
    const HELD: [i32; 3] = [5, 32, 33];
    let mut waits = (0..10).map(|n| Duration::from_millis(1 << n)).filter(|_| cfg!(windows));
    loop {
        match (step(), waits.next()) {
            (Err(error), Some(wait)) if HELD.contains(&error.raw_os_error().unwrap_or(0)) => {
                std::thread::sleep(wait)
            }
            (done, _) => return done,
        }
    }
}

/// Reads a file, but no more than one byte past `limit`, so a huge one fails whatever check comes next.
pub fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = open(path)? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteMode {
    /// The file keeps the permissions that it had.
    Plain,
    /// Only its owner may read it.
    Private,
    /// The file is private, and one of many whose folder is synced once, by [`sync_folder`].
    Batched,
    /// The file is private and is not synced, so it outlasts the program but not a power cut.
    Unsynced,
}

/// Replaces the file, so that a crash leaves either the old bytes or the new. A link stays, and
/// what it points to is replaced.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(WriteMode::Plain, path, bytes)
}

pub fn replace_with(mode: WriteMode, path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_by(mode, path, |file| file.write_all(bytes))
}

/// Replaces the file with what `write` puts into a draft beside it.
pub fn replace_by(
    mode: WriteMode,
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let before = match fs::metadata(path) {
        // A pipe or a device must stay one, and a folder gives the right error.
        Ok(found) if !found.is_file() => return write(&mut File::create(path)?),
        Err(error) if !is_absent(&error) => return Err(error),
        found => found.ok(),
    };
    let mut path = std::path::absolute(path)?;
    while let Ok(target) = fs::read_link(&path) {
        path.set_file_name(target);
    }
    let draft = path.with_file_name(format!("{DRAFT}{:016x}", rand::random::<u64>()));
    let mut file =
        if mode == WriteMode::Plain { File::create_new(&draft) } else { create_private(&draft) }?;
    // The lock tells `remove_drafts` that the writer is alive. Windows would keep readers out of
    // a locked file, so there the draft's age has to tell.
    if cfg!(unix) {
        let _ = file.try_lock();
    }
    if let Some(before) = before.filter(|_| cfg!(unix) && mode == WriteMode::Plain) {
        // Some file systems have no permissions.
        let _ = file.set_permissions(before.permissions());
    }
    let is_synced = mode != WriteMode::Unsynced;
    let written = write(&mut file).and_then(|()| if is_synced { sync(&file) } else { Ok(()) });
    let _locked_until_renamed = cfg!(unix).then_some(file);
    if let Err(error) = written.and_then(|()| rename(&draft, &path)) {
        let _ = fs::remove_file(&draft);
        return Err(error);
    }
    if let Some(folder) = path.parent().filter(|_| is_synced && mode != WriteMode::Batched) {
        sync_folder(folder);
    }
    Ok(())
}

/// Makes the contents for `path` in a file without a name, which not even a kill leaves behind.
/// It suits contents that are slow to make.
pub fn prepare(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<File> {
    let path = std::path::absolute(path)?;
    let mut file = io::BufWriter::new(tempfile::tempfile_in(path.parent().unwrap_or(&path))?);
    write(&mut file)?;
    let mut file = file.into_inner()?;
    file.rewind()?;
    Ok(file)
}

/// Replaces the file as [`replace`] does, with all that `contents` yields.
pub fn replace_from(path: &Path, contents: &mut dyn Read) -> io::Result<()> {
    replace_by(WriteMode::Plain, path, |file| io::copy(contents, file).map(drop))
}

/// Makes a new file that only its owner may read.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Waits until what was written to a file is on the disk.
#[cfg(not(target_vendor = "apple"))]
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Waits until the disk has what was written to a file, and will store it before any later write.
/// `sync_all` would flush the whole drive, which is slow and which network folders refuse.
#[cfg(target_vendor = "apple")]
pub fn sync(file: &File) -> io::Result<()> {
    let file = std::os::fd::AsRawFd::as_raw_fd(file);
    // SAFETY: the file is open, and neither call takes a pointer.
    let is_synced =
        unsafe { libc::fcntl(file, libc::F_BARRIERFSYNC) != -1 || libc::fsync(file) != -1 };
    if is_synced { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Asks that the folder's latest renames outlast a power cut. Windows and many network and FUSE
/// file systems cannot do that, and the files are in place all the same.
pub fn sync_folder(folder: &Path) {
    if cfg!(unix) {
        let _ = File::open(folder).and_then(|folder| sync(&folder));
    }
}

const DRAFT: &str = ".surefoot-";
/// A draft that nobody has written to for this long was left by a program that died.
const DRAFT_LIFE: Duration = Duration::from_secs(60);

/// Removes what a crash left of files that were being replaced, and spares those being written.
pub fn remove_drafts(folder: &Path) {
    let draft = |name: String| {
        let number = name.strip_prefix(DRAFT)?;
        u64::from_str_radix(number, 16).is_ok().then(|| folder.join(&name))
    };
    for path in list(folder, draft).unwrap_or_default() {
        if is_abandoned(&path).unwrap_or(false) {
            let _ = remove(&path);
        }
    }
}

fn is_abandoned(draft: &Path) -> io::Result<bool> {
    let Some(file) = open(draft)? else { return Ok(false) };
    let found = file.metadata()?;
    let is_old = found.modified()?.elapsed().is_ok_and(|age| age > DRAFT_LIFE);
    // An empty draft may be one that its writer is just about to lock.
    Ok(is_old || (cfg!(unix) && found.len() > 0 && file.try_lock().is_ok()))
}

/// On Windows a folder can be renamed only while no file in it is open.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) -> io::Result<()> {
    patiently(|| if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) })
        .or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

/// Removes a folder so that a crash leaves no half of it under its name.
pub fn remove_whole(folder: &Path) -> io::Result<()> {
    let doomed = folder.with_file_name(".removed");
    remove(&doomed)?;
    if folder.exists() {
        rename(folder, &doomed)?;
    }
    remove(&doomed)
}

/// The names in a folder, sorted; none if there is no such folder.
pub fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    list(folder, Some)
}

/// What `read` makes of the names in a folder, sorted.
pub fn list<T: Ord>(folder: &Path, read: impl Fn(String) -> Option<T>) -> io::Result<Vec<T>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if is_absent(&error) => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut found = Vec::new();
    for entry in entries {
        found.extend(read(entry?.file_name().to_string_lossy().into_owned()));
    }
    found.sort_unstable();
    Ok(found)
}

/// The first of `name(1)`, `name(2)` and so on that nothing has yet.
pub fn first_unused(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}
