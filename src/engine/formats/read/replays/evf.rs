//! Metasweeper's EVF, versions 0 to 4.

use encoding_rs::Encoding;

use crate::analysis::{Comforts, PROGRAM, Replay};
use crate::formats::notes::{COMFORTS, DEAL, FILTER, GUESSES, read_comforts, read_filter};
use crate::formats::read::fields::bytes::Bytes;
use crate::formats::read::fields::{board, date, name};
use crate::formats::read::playback::event::{MouseEvent, MouseEvents, MouseInput};
use crate::formats::read::playback::play::{Recording, numbered_mode};
use crate::formats::read::{Inconsistency, Likeness, ReadError, Result};
use crate::rules::{BoardFilter, Deal, Guesses, Size};

const NEWEST: u8 = 4;
/// Metasweeper names itself with this sign, before its version.
pub const METASWEEPER: &str = "元";

const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const CONVERTED: u8 = 0x08;
const UNUSED: u8 = 0x07;

/// Every version begins with these fields.
struct FixedFields {
    result: u8,
    size: Size,
    mines: usize,
    cell: u8,
    mode: u16,
}

impl FixedFields {
    fn read(bytes: &mut Bytes, version: u8) -> Result<Self> {
        let [_, result] = bytes.array()?;
        // The settings are skipped. Programs disagree on the bit for question marks, so those stay
        // off.
        bytes.skip(usize::from(version >= 3))?;
        let [height, width] = bytes.array()?;
        let (size, mines) = (board::size(width, height)?, bytes.u16()?.into());
        Ok(Self { result, size, mines, cell: bytes.u8()?, mode: bytes.u16()? })
    }
}

pub fn likeness(file: &[u8]) -> Likeness {
    let Some(&version) = file.first() else { return Likeness::Unlike };
    let sound = || {
        FixedFields::read(&mut Bytes(file), version).is_ok_and(|head| {
            head.result & UNUSED == 0
                && head.mines < head.size.area()
                && head.cell >= 5
                && numbered_mode(head.mode).is_ok()
        })
    };
    // A few versions to come are told from a foreign file if they keep the header.
    Likeness::of(version <= NEWEST || (version < 2 * NEWEST && sound()), || {
        version <= NEWEST && sound()
    })
}

pub fn read(file: &[u8]) -> Result<Replay> {
    match Bytes(file).u8()? {
        // One release of ms_toollib labels version 2 as 0.
        0 => read_version(file, 0).or_else(|error| match read_version(file, 2) {
            sound @ (Ok(_) | Err(ReadError::UnsupportedMode(_))) => sound,
            Err(_) => Err(error),
        }),
        version @ ..=NEWEST => read_version(file, version),
        version => Err(ReadError::UnsupportedVersion { format: "EVF", version: version.into() }),
    }
}

fn read_version(file: &[u8], version: u8) -> Result<Replay> {
    let bytes = &mut Bytes(file);
    let head = FixedFields::read(bytes, version)?;
    let Details { program, player, ended, converted } =
        if version == 4 { details(bytes, head.result)? } else { old_details(bytes, version)? };

    let bitmap = bytes.take(head.size.area().div_ceil(8))?;
    let mines = head.size.cells().filter(|&cell| {
        let index = head.size.index(cell);
        bitmap[index / 8] & (0x80 >> (index % 8)) != 0
    });
    let layout = board::layout(head.size, head.mines, mines)?;
    let Notes { deal, guesses, filter, comforts } =
        if version == 4 { notes(bytes)? } else { Notes::default() };
    let events = if version == 4 { events(bytes)? } else { old_events(bytes)? };

    let recording = Recording {
        cell: head.cell.into(),
        mode: Some(numbered_mode(head.mode)?),
        deal,
        guesses,
        filter,
        program: name::decode(program),
        comforts,
        unfair: head.result & FAIR == 0,
        copy: converted || program.starts_with(PROGRAM.as_bytes()),
        player,
        claims_win: head.result & WON != 0,
        ..Recording::new(layout, events)
    };
    Ok(date::dated(recording.play()?, ended))
}

struct Details<'a> {
    /// This program recorded the game, even if another one converted it.
    program: &'a [u8],
    player: Vec<u8>,
    ended: Option<date::Stated>,
    converted: bool,
}

fn details<'a>(bytes: &mut Bytes<'a>, result: u8) -> Result<Details<'a>> {
    // The 3BV, the time, the country and the start are not needed.
    bytes.skip(2 + 4 + 2 + 8)?;
    let ended = date::plausible(i64::from_be_bytes(bytes.array()?) / 1000);
    let program = bytes.cstr()?;
    let converted = result & CONVERTED != 0;
    let (converter, encoding) =
        if converted { (bytes.cstr()?, bytes.cstr()?) } else { Default::default() };
    let mut player = name::kept(bytes.cstr()?);
    // Our converter's encoding was only a guess, so it is undone and made anew.
    if converter.starts_with(PROGRAM.as_bytes()) {
        player = encoded(&player, encoding).unwrap_or(player);
    }
    // The tournament key and the extra text are not needed.
    skip_strings(bytes, 2)?;
    let _device = bytes.long_field()?;
    Ok(Details { program, player, ended, converted })
}

/// Turns a name in UTF-8 into the encoding that has this label.
fn encoded(name: &[u8], label: &[u8]) -> Option<Vec<u8>> {
    let (bytes, _, failed) = Encoding::for_label(label)?.encode(str::from_utf8(name).ok()?);
    (!failed).then(|| name::kept(&bytes))
}

fn old_details<'a>(bytes: &mut Bytes<'a>, version: u8) -> Result<Details<'a>> {
    let (_bbbv, _time) = (bytes.u16()?, bytes.u24()?);
    let program = bytes.cstr()?;
    let player = name::kept(bytes.cstr()?);
    // The tournament key and the extra text are not needed.
    skip_strings(bytes, 2)?;
    let (start, end) = (bytes.cstr()?, bytes.cstr()?);
    // A converted file may keep the notation of its original.
    let ended = date::written(end).or_else(|| date::arbiter_end(start, end));
    // The country follows, and from version 2 on the device.
    skip_strings(bytes, if version >= 2 { 2 } else { 1 })?;
    // These versions have no bit for it, but a converter names the program of the original.
    let converted = !program.starts_with(METASWEEPER.as_bytes());
    Ok(Details { program, player, ended, converted })
}

fn skip_strings(bytes: &mut Bytes, count: u16) -> Result<()> {
    for _ in 0..count {
        bytes.cstr()?;
    }
    Ok(())
}

#[derive(Default)]
struct Notes {
    deal: Deal,
    guesses: Guesses,
    filter: Option<BoardFilter>,
    comforts: Comforts,
}

/// Our notes stand among the names of the custom statistics.
fn notes(bytes: &mut Bytes) -> Result<Notes> {
    let mut notes = Notes::default();
    for _ in 0..bytes.u16()? {
        let line = bytes.cstr()?;
        let value_of = |key: &str| line.strip_prefix(key.as_bytes())?.strip_prefix(b":");
        notes.deal = DEAL.read_line(line).unwrap_or(notes.deal);
        notes.guesses = GUESSES.read_line(line).unwrap_or(notes.guesses);
        notes.filter = value_of(FILTER).map_or(notes.filter, read_filter);
        notes.comforts = value_of(COMFORTS).map_or(notes.comforts, read_comforts);
    }
    Ok(notes)
}

fn events(bytes: &mut Bytes) -> Result<MouseEvents> {
    let (mut events, mut at) = (MouseEvents::default(), MouseEvent::ORIGIN);
    loop {
        let kind = bytes.u8()?;
        at.ms += match kind {
            0 => break,
            255 => i64::from(bytes.u16()?),
            _ => i64::from(bytes.u8()?),
        };
        match kind {
            81..=83 | 99 | 255 => {}
            100..=121 => bytes.skip(2)?,
            200 => bytes.skip(2 + 8)?,
            201 => {
                bytes.skip(2)?;
                bytes.cstr()?;
            }
            _ => {
                at.input = MouseInput::numbered(kind).ok_or(Inconsistency::UnknownEvent)?;
                at.x = at.x.saturating_add(bytes.i16()?.into());
                at.y = at.y.saturating_add(bytes.i16()?.into());
                events.push(at)?;
            }
        }
    }
    let _checksum = bytes.long_field()?;
    Ok(events)
}

fn old_events(bytes: &mut Bytes) -> Result<MouseEvents> {
    let mut events = MouseEvents::default();
    loop {
        match bytes.u8()? {
            // This ending has a checksum after it.
            0 => return bytes.skip(32).map(|()| events),
            255 => return Ok(events),
            kind => events.push(MouseEvent {
                input: MouseInput::numbered(kind).ok_or(Inconsistency::UnknownEvent)?,
                ms: bytes.u24()?.into(),
                x: bytes.u16()?.into(),
                y: bytes.u16()?.into(),
            })?,
        }
    }
}
