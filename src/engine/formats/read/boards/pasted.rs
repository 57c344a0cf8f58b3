//! A board as text that players pass round, on its own or saved in a file.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use super::{grid, hex, link};
use crate::analysis::Replay;
use crate::formats::position::{self, Part, PositionError};
use crate::formats::read::replays::rawvf;
use crate::formats::read::{Likeness, Limit, MAX_BYTES, ReadError, Result};

/// Reads a board without play, from rows of text, a PTTACG link or MBF in hexadecimal. Of several
/// boards in rows, it gives the first.
pub fn read_text(text: &str) -> Result<Replay> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::Beyond(Limit::Bytes));
    }
    let text = text.trim_start_matches('\u{FEFF}');
    let mut results = [link::read, grid::read, hex::read].into_iter().map(|read| read(text));
    results.find(|result| *result != Err(ReadError::Foreign)).unwrap_or_else(|| {
        Err(match position::refusal_of_address(text) {
            Some(PositionError::OnlineGame) => ReadError::OnlineGame,
            Some(_) => ReadError::WebAddress,
            None => ReadError::Foreign,
        })
    })
}

pub fn likeness(file: &[u8]) -> Likeness {
    let is_board = decode(file).is_some_and(|text| match rawvf::likeness(file) {
        Likeness::Unlike => read_text(&text) != Err(ReadError::Foreign),
        // A link in the header of a damaged RAWVF must not pass for the game, but rows may well
        // stand under a line such as `mines: 10`.
        Likeness::Possible => grid::read(&text) != Err(ReadError::Foreign),
        Likeness::Likely => false,
    });
    Likeness::of(is_board, || true)
}

pub fn read(file: &[u8]) -> Result<Replay> {
    read_text(&decode(file).ok_or(ReadError::Foreign)?)
}

/// The text of one board among several.
pub struct Member {
    text: String,
    lines_before: usize,
}

impl Member {
    pub fn read(self) -> Result<Replay> {
        grid::read_part(Part { text: &self.text, lines_before: self.lines_before })
    }
}

/// Returns the boards of a file that has several, as `generate --count` prints them.
pub fn members(file: &[u8]) -> Option<Vec<Member>> {
    let text = decode(file).filter(|_| file.len() <= MAX_BYTES)?;
    let parts = position::split_layouts(&text);
    let is_set =
        parts.len() > 1 && !matches!(position::read_layout(parts[0]), Err(PositionError::Empty));
    let member = |part: Part| Member { text: part.text.into(), lines_before: part.lines_before };
    is_set.then(|| parts.into_iter().map(member).collect())
}

fn decode(file: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_damaged) = UTF_8.decode(file);
    Some(text).filter(|text| !is_damaged && !text.contains('\0'))
}
