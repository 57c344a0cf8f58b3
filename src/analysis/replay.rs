//! A game to watch, measure or export: one of ours, or one read from another program's file.

use crate::rules::{Record, Track};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// It has a layout. A board without play has no entries.
    pub record: Record,
    /// Without samples if the pointer was not kept.
    pub track: Track,
    /// The game clock at the end, which for an unfinished game may be after the last entry.
    pub time_ms: u32,
    /// One line of plain text.
    pub player: Option<String>,
    /// Milliseconds since 1970.
    pub ended: Option<i64>,
    /// False if the file that it came from does not vouch for fair play. Our own games tell that
    /// by their record.
    pub vouched: bool,
}
