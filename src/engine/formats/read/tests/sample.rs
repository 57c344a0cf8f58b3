//! One small game, for every format to hold.

use crate::analysis::{Metrics, Replay};
use crate::formats::{ReadError, read};

pub const ROWS: [&str; 3] = ["...*", "....", ".*.."];
/// Each mine is a column and a row.
pub const MINES: [[u8; 2]; 2] = [[3, 0], [1, 2]];
pub const NAME: &str = "玩家 Zoë";
pub const TIME_MS: u32 = 1230;

// The kinds of event are numbered as in EVF.
pub const MV: u8 = 1;
pub const LC: u8 = 2;
pub const LR: u8 = 3;
pub const RC: u8 = 4;
pub const RR: u8 = 5;
pub const MC: u8 = 6;
pub const MR: u8 = 7;

/// An event is its kind, its time in ms, x and y.
pub type SampleEvent = (u8, u32, i16, i16);

/// The game is won by an opening, a flag, a chord and another opening.
pub const WIN: &[SampleEvent] = &[
    (LC, 0, 8, 8),
    (LR, 0, 8, 8),
    (MV, 200, 24, 40),
    (RC, 300, 24, 40),
    (RR, 400, 24, 40),
    (MV, 500, 24, 24),
    (LC, 600, 24, 24),
    (RC, 610, 24, 24),
    (LR, 700, 24, 24),
    (RR, 710, 24, 24),
    (MV, 1000, 56, 40),
    (LC, 1100, 56, 40),
    (LR, TIME_MS, 56, 40),
];

/// Returns the won game with other events for its chord.
pub fn chorded_by(kinds: &[u8]) -> Vec<SampleEvent> {
    let chord: Vec<SampleEvent> = kinds.iter().map(|&kind| (kind, 700, 24, 24)).collect();
    [&WIN[..6], &chord, &WIN[10..]].concat()
}

/// Returns the won game, but with its last click on a mine.
pub fn loss() -> Vec<SampleEvent> {
    [&WIN[..10], &[(LC, 1100, 56, 8), (LR, TIME_MS, 56, 8)]].concat()
}

/// Returns whether the game was won, the time, the solved 3BV, and the left, right and double
/// clicks.
pub fn figures(replay: &Replay) -> (bool, u32, u32, [u32; 3]) {
    let Metrics { won, time_ms, bbbv_solved, clicks, .. } = Metrics::of(replay);
    (won, time_ms, bbbv_solved, [clicks.left, clicks.right, clicks.double])
}

/// Reads a file that must hold the game as it was won.
#[track_caller]
pub fn won(file: &[u8]) -> Replay {
    let replay = read(file, None, "").unwrap();
    assert_eq!(replay.record.layout.as_ref().unwrap().rows(), ROWS);
    assert_eq!(figures(&replay), (true, TIME_MS, 3, [2, 1, 1]));
    replay
}

pub fn counts(replay: &Replay) -> bool {
    !replay.source.as_ref().unwrap().is_practice()
}

#[track_caller]
pub fn assert_lost(file: &[u8]) {
    assert_eq!(figures(&read(file, None, "").unwrap()), (false, TIME_MS, 2, [2, 1, 1]));
}

#[track_caller]
pub fn assert_inconsistent(file: &[u8], extension: &str, words: &str) {
    let result = read(file, Some(extension), "");
    let says_so =
        matches!(result, Err(ReadError::Inconsistent(flaw)) if flaw.to_string().contains(words));
    assert!(says_so, "{result:?}");
}

pub fn with_byte(file: &[u8], index: usize, byte: u8) -> Vec<u8> {
    [&file[..index], &[byte], &file[index + 1..]].concat()
}

/// Returns the last `length` bytes of the number, big-endian.
pub fn be(number: impl TryInto<i64>, length: usize) -> Vec<u8> {
    number.try_into().ok().unwrap().to_be_bytes()[8 - length..].to_vec()
}

/// Lists the width, the height, the count, and each mine's column and row from `origin`.
pub fn listed(origin: u8) -> Vec<u8> {
    [4, 3, 0, 2].into_iter().chain(MINES.concat().iter().map(|n| n + origin)).collect()
}
