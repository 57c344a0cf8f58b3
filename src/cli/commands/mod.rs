//! A module for each subcommand, or for a few that belong together.

pub mod analyze;
pub mod autoplay;
pub mod backup;
pub mod convert;
pub mod export;
pub mod generate;
pub mod import;
pub mod ladder;
pub mod manual;
pub mod puzzles;
pub mod results;
pub mod solve;
