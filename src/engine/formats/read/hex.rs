//! The bytes of an MBF file in hexadecimal.

use super::board::{self, TELLING_MINES};
use super::{ReadError, Result, mbf};
use crate::analysis::Replay;

/// The size and the number of mines. Less is more likely a word, such as `face`.
const LEAST_BYTES: usize = 4;

pub fn read(text: &str) -> Result<Replay> {
    let words = text.split(|c: char| c.is_whitespace() || ",\"'`[]“”‘’".contains(c));
    let (mut bytes, mut whole) = (Vec::new(), true);
    for word in words {
        let word = ["0x", "0X"].iter().find_map(|mark| word.strip_prefix(mark)).unwrap_or(word);
        // A digit on its own is a byte without its leading zero.
        whole &= word.len() == 1 || word.len().is_multiple_of(2);
        for digits in word.as_bytes().chunks(2) {
            let add = |byte, &digit| Some(byte * 16 + char::from(digit).to_digit(16)? as u8);
            bytes.push(digits.iter().try_fold(0, add).ok_or_else(|| stray(&bytes))?);
        }
    }
    match (bytes.len(), whole) {
        (..LEAST_BYTES, _) => Err(ReadError::Foreign),
        (_, false) => Err(ReadError::BadHex("a byte lacks one of its two digits")),
        _ => mbf::read(&bytes).map_err(|error| match error {
            ReadError::CutOff => ReadError::BadHex("it is shorter than its list of mines"),
            ReadError::Inconsistent(how) => ReadError::BadHex(how),
            other => other,
        }),
    }
}

/// Of a character that is no digit. It is a slip only in a text that began as a board.
fn stray(before: &[u8]) -> ReadError {
    match board::leading_mines(before) {
        Some((seen, _)) if seen >= TELLING_MINES => ReadError::BadHex("a character is no digit"),
        _ => ReadError::Foreign,
    }
}
