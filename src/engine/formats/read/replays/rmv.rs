//! Viennasweeper's RMV, versions 1 and 2.

use crate::analysis::Replay;
use crate::formats::read::fields::bytes::Bytes;
use crate::formats::read::fields::{board, date, name};
use crate::formats::read::playback::event::{MouseEvent, MouseEvents, MouseInput};
use crate::formats::read::playback::play::{Recording, numbered_mode};
use crate::formats::read::{Inconsistency, Likeness, ReadError, Result};
use crate::rules::{Button, Size};

const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 measures from the window's corner, and the board begins at this point.
const CORNER: (i32, i32) = (12, 56);

pub fn likeness(file: &[u8]) -> Likeness {
    Likeness::of(file.starts_with(SIGNATURE) || SIGNATURE.starts_with(file), || file.len() >= 4)
}

struct Sections<'a> {
    program: &'a [u8],
    player: Bytes<'a>,
    board: Bytes<'a>,
    flags: Bytes<'a>,
    properties: &'a [u8],
    events: Bytes<'a>,
}

impl<'a> Sections<'a> {
    fn read(bytes: &mut Bytes<'a>, version: u16) -> Result<Self> {
        // This skips the program, and the file's size, which real files understate.
        bytes.skip(if version == 1 { 4 } else { 2 + 4 })?;
        let mut length = |present| if present { bytes.u16().map(usize::from) } else { Ok(0) };
        let (result, program) = (length(version == 1)?, length(true)?);
        let (player, board, flags) = (length(true)?, length(true)?, length(true)?);
        let (properties, extensions) = (length(true)?, length(version == 2)?);
        let (events, checksum) = (bytes.u32()? as usize, bytes.u16()?);

        bytes.skip(result)?;
        let program = bytes.take(program)?;
        let (player, board, flags) = (bytes.take(player)?, bytes.take(board)?, bytes.take(flags)?);
        let properties = bytes.take(properties)?;
        bytes.skip(extensions)?;
        let events = Bytes(bytes.take(events)?);
        bytes.skip(checksum.into())?;
        let [player, board, flags] = [player, board, flags].map(Bytes);
        Ok(Self { program, player, board, flags, properties, events })
    }
}

pub fn read(file: &[u8]) -> Result<Replay> {
    let bytes = &mut Bytes(file);
    bytes.skip(SIGNATURE.len())?;
    let version = bytes.u16()?;
    if !matches!(version, 1 | 2) {
        return Err(ReadError::UnsupportedVersion { format: "RMV", version });
    }
    // Every section is whole, so running out of bytes within one is no cut.
    play(Sections::read(bytes, version)?, version).map_err(|error| {
        if error == ReadError::CutOff { Inconsistency::ShortSection.into() } else { error }
    })
}

fn play(mut sections: Sections, version: u16) -> Result<Replay> {
    let created = sections.board.u32()?;
    let layout = board::listed(&mut sections.board, 0)?;
    let (marks, mode, cell) = match (version, sections.properties) {
        (1, &[marks, _, mode, ..]) => (marks, mode, 16),
        (_, &[marks, _, mode, _, _, _, cell, ..]) => (marks, mode, cell),
        _ => return Err(Inconsistency::ShortSection.into()),
    };
    let mut events = early_flags(sections.flags, layout.board().size(), cell)?;
    let claims_win = read_events(&mut sections.events, version, &mut events)?;
    let recording = Recording {
        cell: cell.into(),
        marks: marks != 0,
        mode: Some(numbered_mode(mode.into())?),
        program: name::program(sections.program),
        player: player(sections.player).unwrap_or_default(),
        claims_win,
        ..Recording::new(layout, events)
    };
    let replay = recording.play()?;
    let ended = date::after(date::plausible(i64::from(created) * 1000), replay.time_ms);
    Ok(date::dated(replay, ended))
}

fn player(mut fields: Bytes) -> Option<Vec<u8>> {
    fields.u16().ok().filter(|&count| count > 0)?;
    fields.short_field().ok().map(name::kept)
}

fn early_flags(mut bytes: Bytes, size: Size, cell: u8) -> Result<MouseEvents> {
    let mut events = MouseEvents::default();
    let count = if bytes.0.is_empty() { 0 } else { bytes.u16()? };
    for _ in 0..count {
        let place = bytes.array()?;
        if !size.contains(place.into()) {
            return Err(Inconsistency::FlagOutside.into());
        }
        let [x, y] = place.map(|index| i32::from(index) * i32::from(cell) + i32::from(cell / 2));
        events.push(MouseEvent { input: MouseInput::EarlyFlag, ms: 0, x, y })?;
    }
    Ok(events)
}

/// Tells whether the last event says that the game was won.
fn read_events(bytes: &mut Bytes, version: u16, events: &mut MouseEvents) -> Result<bool> {
    let (mut at, mut left_came) = (MouseEvent::ORIGIN, false);
    loop {
        match bytes.u8()? {
            0 if version == 1 => bytes.skip(4)?,
            kind @ 1..=7 => {
                at.input = MouseInput::numbered(kind).ok_or(Inconsistency::UnknownEvent)?;
                at.ms = bytes.u24()?.into();
                bytes.skip(1)?;
                (at.x, at.y) = (bytes.i16()?.into(), bytes.i16()?.into());
                if version == 1 {
                    (at.x, at.y) = (at.x - CORNER.0, at.y - CORNER.1);
                }
                // The first press is not stored.
                if !left_came && at.input == MouseInput::Up(Button::Left) {
                    events.push(MouseEvent { input: MouseInput::Down(Button::Left), ..at })?;
                }
                left_came |= matches!(
                    at.input,
                    MouseInput::Down(Button::Left) | MouseInput::Up(Button::Left)
                );
                events.push(at)?;
            }
            28 if version == 2 => {
                let [ms, step] = bytes.array()?;
                let (dx, dy) = (step.cast_signed() >> 4, (step << 4).cast_signed() >> 4);
                let (x, y) = (at.x + i32::from(dx), at.y + i32::from(dy));
                at = MouseEvent { input: MouseInput::Move, ms: at.ms + i64::from(ms), x, y };
                events.push(at)?;
            }
            9..=14 | 18..=27 => bytes.skip(2)?,
            kind @ 15..=17 => {
                // An unfinished game lasts until here.
                events.push(MouseEvent {
                    input: MouseInput::Move,
                    ms: bytes.u24()?.into(),
                    ..at
                })?;
                return Ok(kind == 16);
            }
            _ => return Err(Inconsistency::UnknownEvent.into()),
        }
    }
}
