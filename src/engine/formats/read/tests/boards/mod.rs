//! Each module tests one form of a board without play.

mod grid;
pub mod mbf;
pub mod pasted;
