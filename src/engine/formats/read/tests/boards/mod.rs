//! Each module tests one form of a board without play.

pub mod mbf;
pub mod pasted;
