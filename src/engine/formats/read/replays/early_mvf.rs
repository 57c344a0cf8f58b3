//! Minesweeper Clone's MVF up to version 0.96, which has neither a signature nor lengths.

use super::mvf::{Held, MouseSamples, PROGRAM};
use crate::analysis::Replay;
use crate::formats::read::fields::board::{self, TELLING_MINES};
use crate::formats::read::fields::bytes::Bytes;
use crate::formats::read::fields::name;
use crate::formats::read::playback::event::MouseEvent;
use crate::formats::read::playback::play::Recording;
use crate::formats::read::{Likeness, ReadError, Result};
use crate::rules::Status;

const NAME_LENGTH: usize = 100;
/// The last sample may lie this long before the stored time, if a button was held without moving.
const SLACK_MS: i64 = 2000;
/// A sample's seconds are one byte, so a longer game's samples stop about here.
const LONGEST_MS: i64 = 256_000;

pub fn likeness(file: &[u8]) -> Likeness {
    let mines = board::leading_mines(file);
    Likeness::of(mines.is_some(), || mines.is_some_and(|mines| mines.seen >= TELLING_MINES))
}

/// The trailer ends the file, and begins with the game's time.
struct Trailer {
    length: usize,
    has_name: bool,
}

fn trailer(rest: &[u8]) -> Trailer {
    let back = |count| &rest[rest.len().saturating_sub(count)..];
    let is_digit = |count| back(count).first().is_some_and(u8::is_ascii_digit);
    if !is_digit(22) && !is_digit(1) {
        Trailer { length: 125, has_name: true }
    } else if back(13).starts_with(b"   ") {
        Trailer { length: 113, has_name: true }
    } else {
        Trailer { length: 13, has_name: false }
    }
}

pub fn read(file: &[u8]) -> Result<Replay> {
    let mut bytes = Bytes(file);
    let layout = board::listed(&mut bytes, 0)?;
    let [marks, _] = bytes.array()?;
    let Trailer { length, has_name } = trailer(bytes.0);
    let samples = bytes.take(bytes.0.len().checked_sub(length).ok_or(ReadError::CutOff)?)?;
    let time = i64::from(bytes.u16()?) * 1000 + i64::from(bytes.u8()?) * 10;
    let player = bytes.take(if has_name { NAME_LENGTH } else { 0 })?;

    let (mut sampler, mut last) = (MouseSamples::default(), MouseEvent::ORIGIN);
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in samples.as_chunks().0 {
        let ms = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        if !(last.ms..=time).contains(&ms) {
            break;
        }
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|n| i16::from_be_bytes(n).into());
        let is_down = |mask: u8| buttons & mask != 0;
        sampler.add(ms, x, y, Held { left: is_down(1), right: is_down(4), middle: is_down(2) })?;
        last = MouseEvent { ms, x, y, ..last };
    }
    sampler.add(last.ms, last.x, last.y, Held::default())?;

    let recording = Recording {
        marks: marks != 0,
        program: Some(format!("{PROGRAM} 0.96 or earlier")),
        player: name::kept(player),
        ..Recording::new(layout, sampler.events)
    };
    let (replay, status) = recording.play_out()?;
    // A cut leaves other bytes where the trailer should be, and only their sense can tell.
    let on_time = time.min(LONGEST_MS) - last.ms <= SLACK_MS;
    // Without a name, the checksum is the text. Any sample holds a byte below a space.
    let is_text = if has_name { player } else { bytes.0 }.iter().all(|&byte| byte >= b' ');
    let whole = match status {
        Status::Ready => false,
        Status::Playing => on_time && is_text && last.ms > 0,
        Status::Won | Status::Lost => on_time || (has_name && is_text),
    };
    if whole { Ok(replay) } else { Err(ReadError::CutOff) }
}
