//! One game's files: saved, replaced, ended, and its pointer's track.

pub mod game;
pub mod replays;
pub mod seats;
