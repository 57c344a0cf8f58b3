//! The bytes of an MBF file in hexadecimal.

use super::mbf;
use crate::analysis::Replay;
use crate::formats::read::fields::board::{self, TELLING_MINES};
use crate::formats::read::{HexFlaw, ReadError, Result};

/// The size and the number of mines take four bytes. Less is more likely a word, such as `face`.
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
        (_, false) => Err(ReadError::BadHex(HexFlaw::HalfByte)),
        _ => mbf::read(&bytes).map_err(|error| match error {
            ReadError::CutOff => ReadError::BadHex(HexFlaw::MinesCutOff),
            ReadError::Inconsistent(flaw) => ReadError::BadHex(HexFlaw::Board(flaw)),
            other => other,
        }),
    }
}

/// Returns the error for a character that is no digit. It is a slip only in a text that began as a
/// board.
fn stray(before: &[u8]) -> ReadError {
    match board::leading_mines(before) {
        Some(mines) if mines.seen >= TELLING_MINES => ReadError::BadHex(HexFlaw::StrayCharacter),
        _ => ReadError::Foreign,
    }
}
