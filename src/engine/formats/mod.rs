//! Other programs' replay and board files: bytes to a replay, and back.

mod notes;
pub mod position;
pub mod probe;
mod read;
mod write;

pub use read::{
    EXTENSIONS, HexFlaw, Inconsistency, Limit, LinkFlaw, MAX_BYTES, ReadError, UnsupportedMode,
    count_in_set, decode_name, is_command, read, read_all, read_text,
};
pub use write::*;
