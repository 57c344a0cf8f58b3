//! MBF and ABF: a board without play.

use crate::analysis::Replay;
use crate::formats::read::fields::board::{self, TELLING_MINES};
use crate::formats::read::fields::bytes::Bytes;
use crate::formats::read::playback::event::MouseEvents;
use crate::formats::read::playback::play::Recording;
use crate::formats::read::{Inconsistency, Likeness, Result};

/// An early MVF begins the same way, but has at least this much after its mines.
const LEAST_PLAY: usize = 15;

pub fn likeness(file: &[u8]) -> Likeness {
    let whole = matches!(*file, [_, _, high, low, ref mines @ ..]
        if mines.len() == 2 * usize::from(u16::from_be_bytes([high, low])));
    let mines = board::leading_mines(file);
    Likeness::of(whole || mines.is_some(), || {
        mines.is_some_and(|mines| {
            mines.seen >= TELLING_MINES && file.len() < 4 + 2 * mines.stated + LEAST_PLAY
        })
    })
}

pub fn read(file: &[u8]) -> Result<Replay> {
    let mut bytes = Bytes(file);
    let layout = board::listed(&mut bytes, 0)?;
    if !bytes.0.is_empty() {
        return Err(Inconsistency::TrailingBytes.into());
    }
    Recording::new(layout, MouseEvents::default()).play()
}
