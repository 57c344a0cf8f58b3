//! A board as text that players pass round, on its own or saved in a file.

use encoding_rs::UTF_8;

use super::{hex, link};
use crate::analysis::Replay;
use crate::formats::read::replays::rawvf;
use crate::formats::read::{Likeness, Limit, MAX_BYTES, ReadError, Result};

/// Reads a board without play, from a PTTACG link or from MBF in hexadecimal.
pub fn read_text(text: &str) -> Result<Replay> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::Beyond(Limit::Bytes));
    }
    let text = text.trim_start_matches('\u{FEFF}');
    match link::read(text) {
        Err(ReadError::Foreign) => hex::read(text),
        board => board,
    }
}

pub fn likeness(file: &[u8]) -> Likeness {
    // A link in the header of a damaged RAWVF must not pass for the game.
    let is_board =
        read(file) != Err(ReadError::Foreign) && rawvf::likeness(file) == Likeness::Unlike;
    Likeness::of(is_board, || true)
}

pub fn read(file: &[u8]) -> Result<Replay> {
    match UTF_8.decode(file) {
        (text, _, false) if !text.contains('\0') => read_text(&text),
        _ => Err(ReadError::Foreign),
    }
}
