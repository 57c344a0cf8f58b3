//! Other programs' replay and board files: bytes to a replay, and back.

#[cfg(any(test, fuzzing))]
pub mod probe;
mod read;
mod write;

pub use read::{EXTENSIONS, Limit, MAX_BYTES, ReadError, is_command, read};
pub use write::*;
