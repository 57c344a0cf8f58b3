//! Other programs' replays: finding them, reading them and keeping them.

pub mod archive;
pub mod gather;
pub mod importer;
pub mod list;
pub mod reading;
pub mod replay_file;
