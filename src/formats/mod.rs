//! Other programs' replay and board files: bytes to a replay, and back.

mod read;
mod write;

pub use read::{EXTENSIONS, Limit, MAX_BYTES, ReadError, read};
pub use write::*;
