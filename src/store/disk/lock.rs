//! Locks on files, which the system lets go of when their process ends.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::store::Cause;

/// A holder that takes longer is stuck. A writer tries again later; a reader goes on without.
const WRITERS_PATIENCE: Duration = Duration::from_secs(5);
const READERS_PATIENCE: Duration = Duration::from_secs(1);

pub struct Lock(File);

impl Lock {
    /// Fails with `WouldBlock` if someone else has it.
    pub fn at_once(path: &Path) -> io::Result<Self> {
        Self::take(create(path)?, File::try_lock, Duration::ZERO)
    }

    pub fn within_a_second(path: &Path) -> io::Result<Self> {
        Self::take(create(path)?, File::try_lock, Duration::from_secs(1))
    }

    pub fn to_write(folder: &Path) -> io::Result<Self> {
        Self::take(create(&folder.join("lock"))?, File::try_lock, WRITERS_PATIENCE)
    }

    pub fn to_mend(folder: &Path) -> io::Result<Self> {
        Self::take(create(&folder.join("lock"))?, File::try_lock, READERS_PATIENCE)
    }

    /// Takes a shared lock, and makes no file, since a command must not change the folder.
    pub fn to_read(folder: &Path) -> io::Result<Self> {
        Self::take(File::open(folder.join("lock"))?, File::try_lock_shared, READERS_PATIENCE)
    }

    fn take(
        file: File,
        try_lock: fn(&File) -> Result<(), TryLockError>,
        patience: Duration,
    ) -> io::Result<Self> {
        let began = Instant::now();
        loop {
            match try_lock(&file) {
                Ok(()) => return Ok(Self(file)),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(_) if began.elapsed() < patience => {
                    std::thread::sleep(Duration::from_millis(1))
                }
                Err(_) => return Err(Cause::Locked.into()),
            }
        }
    }
}

impl Drop for Lock {
    /// Windows may take its time over a lock that is merely closed.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

pub fn is_held(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::WouldBlock
}

/// Windows cannot lock a file that is open only to append.
fn create(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}
