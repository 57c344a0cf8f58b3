//! MBF and ABF: a board without play.

use super::board::{self, TELLING_MINES};
use super::bytes::Bytes;
use super::event::Events;
use super::play::Recording;
use super::{Likeness, ReadError, Result};
use crate::analysis::Replay;

/// An early MVF begins the same way, but has at least this much after its mines.
const LEAST_PLAY: usize = 15;

pub fn likeness(file: &[u8]) -> Likeness {
    let whole = matches!(*file, [_, _, high, low, ref mines @ ..]
        if mines.len() == 2 * usize::from(u16::from_be_bytes([high, low])));
    let mines = board::leading_mines(file);
    Likeness::of(whole || mines.is_some(), || {
        mines.is_some_and(|(seen, count)| {
            seen >= TELLING_MINES && file.len() < 4 + 2 * count + LEAST_PLAY
        })
    })
}

pub fn read(file: &[u8]) -> Result<Replay> {
    let mut bytes = Bytes(file);
    let layout = board::listed(&mut bytes, 0)?;
    if !bytes.0.is_empty() {
        return Err(ReadError::Inconsistent("it is longer than its list of mines"));
    }
    Recording::new(layout, Events::default()).play()
}
