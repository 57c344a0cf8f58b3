//! EVF version 4, Metasweeper's format.

use super::mouse::{Event, Kind, Script};
use super::plain::Plain;
use super::{PROGRAM, VERSION, player};
use crate::analysis::Replay;
use crate::rules::{Deal, Layout, Status};

const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;

const STANDARD: u16 = 0;
const KNOWN_BOARD: u16 = 1;
/// Its first click opens an area.
const WINDOWS_7: u16 = 4;
const NO_GUESS: u16 = 5;

const GAP: u8 = 255;

pub fn write(replay: &Replay, layout: &Layout) -> Vec<u8> {
    let plain = Plain::of(replay, layout);
    let script = Script::new(&plain, &replay.track);
    let (board, mode) = (layout.board(), mode(replay));
    let size = board.size();

    let mut bytes = vec![4, result(replay, &plain, mode), 0, size.height, size.width];
    bytes.extend((board.mines() as u16).to_be_bytes());
    bytes.push(script.grid.side);
    bytes.extend(mode.to_be_bytes());
    bytes.extend((layout.bbbv() as u16).to_be_bytes());
    bytes.extend(plain.time_ms().to_be_bytes());
    bytes.extend(b"XX");
    let ended = replay.ended.and_then(|ms| u64::try_from(ms).ok()).unwrap_or(0);
    for ms in [ended.saturating_sub(plain.time_ms().into()), ended] {
        bytes.extend(ms.saturating_mul(1000).to_be_bytes());
    }
    // The last two are a tournament key and a text to tell namesakes apart.
    for text in [&format!("{PROGRAM} {VERSION}"), &player(replay), "", ""] {
        bytes.extend(text.bytes().chain([0]));
    }
    bytes.extend([0, 0]); // No device identifier.

    let mut bitmap = vec![0_u8; size.area().div_ceil(8)];
    for index in size.cells().filter(|&cell| layout.is_mine(cell)).map(|cell| size.index(cell)) {
        bitmap[index / 8] |= 0x80 >> (index % 8);
    }
    bytes.extend(bitmap);
    bytes.extend([0, 0]); // No custom statistics.
    events(&script, &mut bytes);
    bytes.extend([0, 0, 0]); // The end of the events, and no checksum.
    bytes
}

fn mode(replay: &Replay) -> u16 {
    match replay.record.rules.deal {
        _ if replay.record.practice => KNOWN_BOARD,
        Deal::Classic => STANDARD,
        Deal::Opening => WINDOWS_7,
        Deal::NoGuess => NO_GUESS,
    }
}

fn result(replay: &Replay, plain: &Plain, mode: u16) -> u8 {
    let (won, played) = (plain.game.status() == Status::Won, plain.first_opening.is_some());
    let fair = played && replay.vouched && !replay.record.practice && !plain.aided;
    let bits = [
        (WON, won),
        (OFFICIAL, won && fair && mode == STANDARD),
        (FAIR, fair),
        (NO_FLAGS, played && !plain.flagged),
    ];
    bits.iter().filter(|(_, is_set)| *is_set).map(|(bit, _)| bit).sum()
}

fn events(script: &Script, bytes: &mut Vec<u8>) {
    // ms_toollib needs a first event, even for a board without play.
    let idle = [Event { ms: 0, kind: Kind::Move, at: (0, 0) }];
    let events = if script.events.is_empty() { &idle[..] } else { &script.events };
    let (mut ms, mut last) = (0, (0, 0));
    for event in events {
        let mut gap = event.ms - ms;
        while gap > u8::MAX.into() {
            let part = u16::try_from(gap).unwrap_or(u16::MAX);
            bytes.push(GAP);
            bytes.extend(part.to_be_bytes());
            gap -= u32::from(part);
        }
        let at = if script.grid.cell(event.at).is_some() { event.at } else { script.grid.corner() };
        bytes.extend([event.kind as u8, gap as u8]);
        bytes.extend(((at.0 - last.0) as i16).to_be_bytes());
        bytes.extend(((at.1 - last.1) as i16).to_be_bytes());
        (ms, last) = (event.ms, at);
    }
}
