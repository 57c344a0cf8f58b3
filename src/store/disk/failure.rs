//! Why a file could not be read or written, in a form that a window can translate.

use std::io::{self, ErrorKind};

/// An error of the system's, or one of our own that travels as such.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub cause: Cause,
    /// The error in English, for the terminal.
    message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the disk is full")]
    DiskFull,
    #[error("permission is denied")]
    NoPermission,
    #[error("the disk is read-only")]
    ReadOnly,
    #[error("there is no such file or folder")]
    Missing,
    #[error("it is a folder")]
    IsFolder,
    #[error("a file is in the way")]
    FileInTheWay,
    #[error("it is not a plain file")]
    NotPlainFile,
    #[error("another Surefoot holds its lock")]
    Locked,
    #[error("this player has too many windows open")]
    TooManyWindows,
    #[error("a newer version has the history")]
    NewerHistory,
    #[error("it is damaged, and cannot be set aside")]
    CannotSetAside,
    /// Anything else, with the system's number for it if there is one.
    #[error("it failed")]
    Other { code: Option<i32> },
}

impl From<Cause> for io::Error {
    fn from(cause: Cause) -> Self {
        let kind = if cause == Cause::Locked { ErrorKind::WouldBlock } else { ErrorKind::Other };
        Self::new(kind, cause)
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self { cause, message: cause.to_string() }
    }
}

impl From<&io::Error> for Failure {
    fn from(error: &io::Error) -> Self {
        let own = error.get_ref().and_then(|inner| inner.downcast_ref::<Cause>());
        let cause = own.copied().unwrap_or(match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::DiskFull,
            ErrorKind::PermissionDenied => Cause::NoPermission,
            ErrorKind::ReadOnlyFilesystem => Cause::ReadOnly,
            ErrorKind::NotFound => Cause::Missing,
            ErrorKind::IsADirectory => Cause::IsFolder,
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Cause::FileInTheWay,
            _ => Cause::Other { code: error.raw_os_error() },
        });
        Self { cause, message: error.to_string() }
    }
}

#[test]
fn our_own_errors_and_the_systems_keep_their_cause_and_their_words() {
    let locked = Failure::from(&io::Error::from(Cause::Locked));
    assert_eq!(
        (locked.cause, &*locked.to_string()),
        (Cause::Locked, "another Surefoot holds its lock")
    );
    let missing = std::fs::read("/no/such/file").unwrap_err();
    let failure = Failure::from(&missing);
    assert_eq!((failure.cause, failure.to_string()), (Cause::Missing, missing.to_string()));
}
