//! Minesweeper Clone's MVF up to version 0.96, which has neither a signature nor lengths.

use super::board::{self, TELLING_MINES};
use super::bytes::Bytes;
use super::mvf::{PROGRAM, Sampler};
use super::play::Recording;
use super::{Likeness, ReadError, Result, name};
use crate::analysis::Replay;
use crate::rules::Status;

const NAME_LENGTH: usize = 100;
/// How long before the stored time the last sample may lie: a button held without moving.
const SLACK_MS: i64 = 2000;
/// A sample's seconds are one byte, so a longer game's samples stop about here.
const LONGEST_MS: i64 = 256_000;

pub fn likeness(file: &[u8]) -> Likeness {
    let mines = board::leading_mines(file);
    Likeness::of(mines.is_some(), || mines.is_some_and(|(seen, _)| seen >= TELLING_MINES))
}

/// How far from the end the time is, and whether a name follows it.
fn trailer(rest: &[u8]) -> (usize, bool) {
    let back = |count| &rest[rest.len().saturating_sub(count)..];
    let is_digit = |count| back(count).first().is_some_and(u8::is_ascii_digit);
    if !is_digit(22) && !is_digit(1) {
        (125, true)
    } else if back(13).starts_with(b"   ") {
        (113, true)
    } else {
        (13, false)
    }
}

pub fn read(file: &[u8]) -> Result<Replay> {
    let mut bytes = Bytes(file);
    let layout = board::listed(&mut bytes, 0)?;
    let [marks, _] = bytes.array()?;
    let (length, named) = trailer(bytes.0);
    let samples = bytes.take(bytes.0.len().checked_sub(length).ok_or(ReadError::CutOff)?)?;
    let time = i64::from(bytes.u16()?) * 1000 + i64::from(bytes.u8()?) * 10;
    let player = bytes.take(if named { NAME_LENGTH } else { 0 })?;

    let (mut sampler, mut last) = (Sampler::default(), (0, 0, 0));
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in samples.as_chunks().0 {
        let ms = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        if !(last.0..=time).contains(&ms) {
            break;
        }
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|n| i16::from_be_bytes(n).into());
        sampler.add(ms, x, y, [1, 4, 2].map(|mask| buttons & mask != 0))?;
        last = (ms, x, y);
    }
    sampler.add(last.0, last.1, last.2, [false; 3])?;

    let recording = Recording {
        marks: marks != 0,
        program: Some(format!("{PROGRAM} 0.96 or earlier")),
        player: name::kept(player),
        ..Recording::new(layout, sampler.events)
    };
    let (replay, status) = recording.play_out()?;
    // A cut leaves other bytes where the trailer should be, and only their sense can tell.
    let on_time = time.min(LONGEST_MS) - last.0 <= SLACK_MS;
    // Without a name, the checksum is the text. Any sample holds a byte below a space.
    let is_text = if named { player } else { bytes.0 }.iter().all(|&byte| byte >= b' ');
    let whole = match status {
        Status::Ready => false,
        Status::Playing => on_time && is_text && last.0 > 0,
        Status::Won | Status::Lost => on_time || (named && is_text),
    };
    if whole { Ok(replay) } else { Err(ReadError::CutOff) }
}
