//! Other programs' replay and board files: bytes to a replay, and back.

mod read;
mod write;
