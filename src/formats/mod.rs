//! Other programs' replay and board files: bytes to a replay, and back.

pub mod position;
#[cfg(any(test, fuzzing))]
pub mod probe;
mod read;
mod write;

#[cfg(any(test, fuzzing))]
pub use read::read;
pub use read::{
    EXTENSIONS, Limit, MAX_BYTES, ReadError, count_in_set, is_command, read_all, read_text,
};
pub use write::*;
