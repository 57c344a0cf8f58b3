//! Minesweeper Arbiter's AVF.

use crate::analysis::Replay;
use crate::formats::read::fields::bytes::Bytes;
use crate::formats::read::fields::{board, date, name};
use crate::formats::read::playback::event::{MouseEvent, MouseEvents, MouseInput};
use crate::formats::read::playback::play::Recording;
use crate::formats::read::{Inconsistency, Likeness, Limit, ReadError, Result};
use crate::rules::{Button, Cell, Layout};

const PROGRAM: &str = "Minesweeper Arbiter";
const MARKS_ON: u8 = 17;
/// Up to Arbiter 0.44, the left button that is left over from a chord still opened a cell.
const LAST_LAX_VERSION: u8 = 44;

pub fn likeness(file: &[u8]) -> Likeness {
    Likeness::of(matches!(file.get(5), None | Some(3..=6)), || {
        let mut bytes = Bytes(file);
        let listed = layout(&mut bytes).is_ok_and(|l| l.board().mines() >= board::TELLING_MINES);
        listed || bytes.0.windows(3).take(256).any(opens_summary)
    })
}

fn opens_summary(bytes: &[u8]) -> bool {
    matches!(bytes, [b'[', b'0'..=b'3', b'|'])
}

pub fn read(file: &[u8]) -> Result<Replay> {
    let bytes = &mut Bytes(file);
    let layout = layout(bytes)?;
    let marks = matches!(bytes.seek(opens_summary)?, [.., MARKS_ON, _]);
    // The summary's figures are sometimes wrong, and all follow from the events.
    let ended = ended(bytes.until(b']')?);
    // Filler comes before the first event. Only a wide board has that beyond 511 pixels.
    let far = layout.board().size().width / 16;
    bytes.seek(|start| match *start {
        [code, x_high, 1] => x_high <= 1 || (x_high <= far && input(code).is_some()),
        _ => false,
    })?;
    let events = events(bytes)?;
    let spent_left_opens = matches!(file, [..=LAST_LAX_VERSION, ..]);
    let (program, player) = (program(file), player(bytes)?);
    let recording =
        Recording { marks, program, player, spent_left_opens, ..Recording::new(layout, events) };
    Ok(date::dated(recording.play()?, ended))
}

fn ended(summary: &[u8]) -> Option<date::Stated> {
    // Some files have no bar between the end and the 3BV.
    let fields = summary.split(|byte| b"|B".contains(byte));
    let mut times = fields.filter(|field| field.contains(&b':'));
    date::arbiter_end(times.next()?, times.next()?)
}

/// The last line has the whole version, unless it is cut. The first byte has most of it.
fn program(file: &[u8]) -> Option<String> {
    let line = file.rsplit(|&byte| byte == b'\r').next().and_then(name::before_copyright);
    line.and_then(name::program).or_else(|| match file {
        [version @ 1..100, ..] => Some(format!("{PROGRAM} 0.{version:02}")),
        _ => Some(PROGRAM.into()),
    })
}

fn layout(bytes: &mut Bytes) -> Result<Layout> {
    bytes.skip(5)?;
    let (width, height, mines) = match bytes.u8()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => {
            let mut side = || bytes.u8()?.checked_add(1).ok_or(ReadError::Beyond(Limit::Side));
            (side()?, side()?, bytes.u16()?)
        }
        _ => return Err(ReadError::Foreign),
    };
    let cell = |[row, column]: [u8; 2]| Cell::new(column.wrapping_sub(1), row.wrapping_sub(1));
    board::mines(bytes, board::size(width, height)?, mines, cell)
}

fn input(code: u8) -> Option<MouseInput> {
    Some(match code {
        1 => MouseInput::Move,
        3 => MouseInput::Down(Button::Left),
        5 | 21 => MouseInput::Up(Button::Left),
        9 => MouseInput::Down(Button::Right),
        17 | 145 => MouseInput::Up(Button::Right),
        33 => MouseInput::Down(Button::Middle),
        65 | 193 => MouseInput::Up(Button::Middle),
        11 => MouseInput::ShiftLeftDown,
        _ => return None,
    })
}

fn events(bytes: &mut Bytes) -> Result<MouseEvents> {
    let mut events = MouseEvents::default();
    loop {
        let [code, x_high, s_low, x_low, hundredths, y_high, s_high, y_low] = bytes.array()?;
        let Some(seconds) = u16::from_be_bytes([s_high, s_low]).checked_sub(1) else {
            return Ok(events);
        };
        events.push(MouseEvent {
            input: input(code).ok_or(Inconsistency::UnknownEvent)?,
            ms: i64::from(seconds) * 1000 + i64::from(hundredths) * 10,
            // The position is signed, so that a pointer just left of or above the board stays near
            // it.
            x: i16::from_be_bytes([x_high, x_low]).into(),
            y: i16::from_be_bytes([y_high, y_low]).into(),
        })?;
    }
}

fn player(bytes: &mut Bytes) -> Result<Vec<u8>> {
    bytes.seek(|text| text == b"cs=")?;
    bytes.skip(3 + 17)?;
    let mut lines = bytes.0.rsplit(|&byte| byte == b'\r').skip(1);
    let line = lines.next().ok_or(ReadError::CutOff)?;
    // Without the last lines, one of the first two takes the name's place.
    if lines.count() < 2 && (line.starts_with(b"RealTime: ") || line.starts_with(b"Skin: ")) {
        return Err(ReadError::CutOff);
    }
    Ok(name::kept(line))
}
