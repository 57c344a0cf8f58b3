//! EVF version 4, Metasweeper's format.

use super::mouse::{Script, ScriptEvent, ScriptEventKind};
use super::plain::PlainGame;
use super::{VERSION, name};
use crate::analysis::{Mode, PROGRAM, Replay};
use crate::formats::notes::{COMFORTS, DEAL, FILTER, GUESSES, name_comforts};
use crate::rules::{Layout, Status};

const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

const STANDARD: u16 = 0;

const GAP: u8 = 255;

pub fn write(replay: &Replay, layout: &Layout) -> Vec<u8> {
    let plain = PlainGame::of(replay, layout);
    // EVF wants at least 5 pixels a cell, and 255 cells within 32,767 pixels.
    let side = if (5..=128).contains(&replay.track.cell) { replay.track.cell as u8 } else { 16 };
    let script = Script::new(&plain, &replay.track, side);
    let (board, mode) = (layout.board(), mode(replay));
    let size = board.size();
    let is_standard = mode == STANDARD && replay.record.rules.filter.is_none();

    let mut bytes = vec![4, result(&plain, &script, is_standard), 0, size.height, size.width];
    bytes.extend((board.mines() as u16).to_be_bytes());
    bytes.push(side);
    bytes.extend(mode.to_be_bytes());
    bytes.extend((layout.bbbv() as u16).to_be_bytes());
    bytes.extend(plain.time_ms().to_be_bytes());
    bytes.extend(b"XX");
    let ended = replay.ended.and_then(|ms| u64::try_from(ms).ok()).unwrap_or(0);
    for ms in [ended.saturating_sub(plain.time_ms().into()), ended] {
        bytes.extend(ms.saturating_mul(1000).to_be_bytes());
    }
    let ours = format!("{PROGRAM} {VERSION}");
    let programs = match &replay.source {
        // Next come the recorder, the converter, and the former encoding of the names, which may be
        // left out.
        Some(source) => {
            let encoding = name::original(replay).map_or("", |name| name.code_page);
            vec![name::text(&source.program), ours, encoding.into()]
        }
        None => vec![ours],
    };
    // The last two are a tournament key and a text to tell namesakes apart.
    for text in programs.iter().map(String::as_str).chain([&name::text(&replay.player), "", ""]) {
        bytes.extend(text.bytes().chain([0]));
    }
    bytes.extend([0, 0]); // There is no device identifier.

    let mut bitmap = vec![0_u8; size.area().div_ceil(8)];
    for index in size.cells().filter(|&cell| layout.is_mine(cell)).map(|cell| size.index(cell)) {
        bitmap[index / 8] |= 0x80 >> (index % 8);
    }
    bytes.extend(bitmap);
    // Our notes pass for custom statistics that never get a value.
    let notes = notes(replay, &plain);
    bytes.extend((notes.len() as u16).to_be_bytes());
    for note in notes {
        bytes.extend(note.bytes().chain([0]));
    }
    events(&script, &mut bytes);
    bytes.extend([0, 0, 0]); // The events end, and no checksum follows.
    bytes
}

fn mode(replay: &Replay) -> u16 {
    match replay.mode() {
        // EVF has no number for a race, which is never marked as fair.
        None | Some(Mode::Classic | Mode::Pvp) => STANDARD,
        Some(Mode::Upk) => 1,
        Some(Mode::Cheat) => 2,
        Some(Mode::Density) => 3,
        Some(Mode::Opening) => 4,
        Some(Mode::NoGuess) => 5,
        Some(Mode::Strict) => 7,
        Some(Mode::Forgiving) => 8,
        Some(Mode::Lucky) => 10,
    }
}

/// Lists what the mode leaves untold of the rules and the play.
fn notes(replay: &Replay, plain: &PlainGame) -> Vec<String> {
    let (deal, guesses) = (replay.record.rules.deal, replay.record.rules.guesses);
    let notes = match replay.mode() {
        Some(Mode::Opening | Mode::NoGuess) => [None, GUESSES.line(guesses)],
        Some(Mode::Forgiving | Mode::Strict) => [DEAL.line(deal), None],
        _ => [DEAL.line(deal), GUESSES.line(guesses)],
    };
    let filter = replay.record.rules.filter.map(|filter| format!("{FILTER}: {filter}"));
    let comforts = Some(plain.comforts).filter(|it| !it.is_empty());
    let comforts = comforts.map(|it| format!("{COMFORTS}: {}", name_comforts(it)));
    notes.into_iter().chain([filter, comforts]).flatten().collect()
}

fn result(plain: &PlainGame, script: &Script, is_standard: bool) -> u8 {
    let (won, played) = (plain.game.status() == Status::Won, plain.first_opening.is_some());
    let bits = [
        (WON, won),
        (OFFICIAL, won && script.may_be_official && is_standard),
        (FAIR, played && plain.fair),
        (NO_FLAGS, played && !plain.flagged),
        (CONVERTED, plain.converted),
    ];
    bits.iter().filter(|(_, is_set)| *is_set).map(|(bit, _)| bit).sum()
}

fn events(script: &Script, bytes: &mut Vec<u8>) {
    // ms_toollib needs a first event, even for a board without play.
    let idle = [ScriptEvent { ms: 0, kind: ScriptEventKind::Move, at: (0, 0) }];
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
