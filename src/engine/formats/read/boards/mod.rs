//! Each module reads one form of a board without play.

pub mod grid;
pub mod hex;
pub mod link;
pub mod mbf;
pub mod pasted;
