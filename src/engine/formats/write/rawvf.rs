//! RAWVF, the text format that replay converters and web players share.

use super::mouse::{Script, ScriptEvent, ScriptEventKind};
use super::plain::PlainGame;
use super::{VERSION, name};
use crate::analysis::{Mode, PROGRAM, Replay, seconds};
use crate::formats::notes::{COMFORTS, DEAL, FILTER, GUESSES, name_comforts};
use crate::rules::{Board, Guesses, Layout, Status};

/// flop-player and Rawparser take cells to be of this size, whatever a file says.
const SIDE: u8 = 16;

pub fn write(replay: &Replay, layout: &Layout) -> Vec<u8> {
    let plain = PlainGame::of(replay, layout);
    let script = Script::new(&plain, &replay.track, SIDE);
    let board = layout.board();
    let played = |value: String| if plain.first_opening.is_some() { value } else { String::new() };
    let ended = replay.ended.and_then(|ms| jiff::Timestamp::from_millisecond(ms).ok());
    let (status, last_word) = match plain.game.status() {
        Status::Won => ("won", Some("won")),
        Status::Lost => ("lost", Some("boom")),
        Status::Ready | Status::Playing => ("", None),
    };
    let rules = replay.record.rules;
    let is_official =
        script.may_be_official && rules.guesses == Guesses::Classic && rules.filter.is_none();
    // RAWVF states no encoding, so the original bytes leave the guess to whoever reads them.
    let player = match name::original(replay) {
        Some(name) => name.bytes.to_vec(),
        None => name::text(&replay.player).into_bytes(),
    };
    let opening = [
        ("RawVF_Version", "Rev7".as_bytes()),
        ("Program", PROGRAM.as_bytes()),
        ("Version", VERSION.as_bytes()),
        ("Player", &player),
    ];
    let header = [
        ("Timestamp", ended.map(|time| time.to_string()).unwrap_or_default()),
        ("Level", level(board).into()),
        ("Width", board.size().width.to_string()),
        ("Height", board.size().height.to_string()),
        ("Mines", board.mines().to_string()),
        ("SquareSize", SIDE.to_string()),
        ("Marks", "Off".into()),
        ("Mode", mode(replay, &plain).into()),
        // These six keys are our own, since one mode cannot tell all this.
        (DEAL.key, DEAL.word(rules.deal).unwrap_or_default().into()),
        (GUESSES.key, GUESSES.word(rules.guesses).unwrap_or_default().into()),
        (FILTER, rules.filter.map(String::from).unwrap_or_default()),
        ("Official", if is_official { "" } else { "No" }.into()),
        ("Fair", if plain.fair { "Yes" } else { "No" }.into()),
        (COMFORTS, name_comforts(plain.comforts)),
        ("Time", played(seconds(plain.time_ms()))),
        ("BBBV", layout.bbbv().to_string()),
        // By this a reader can tell a file that was cut between two lines.
        ("Status", status.into()),
    ];
    let header = header.iter().map(|(key, value): &(&str, String)| (*key, value.as_bytes()));
    let mut file = Vec::new();
    for (key, value) in opening.into_iter().chain(header).filter(|(_, value)| !value.is_empty()) {
        file.extend([key.as_bytes(), b": ", value, b"\n"].concat());
    }

    let mut lines = vec![String::from("Board:")];
    lines.extend(layout.rows().iter().map(|row| row.replace('.', "0")));
    lines.push("Events:".into());
    for (index, &event) in script.events.iter().enumerate() {
        lines.push(line(event, &script));
        lines.extend((script.start == Some(index)).then(|| "0.000 start".into()));
    }
    // Rawparser takes `won` for a mouse event if it has a time.
    lines.extend(last_word.map(String::from));
    file.extend((lines.join("\n") + "\n").bytes());
    file
}

fn level(board: Board) -> &'static str {
    match (board.size().width, board.size().height, board.mines()) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    }
}

/// An empty mode claims nothing. flop-player refuses `Cheat`, so help is told as prior knowledge.
fn mode(replay: &Replay, plain: &PlainGame) -> &'static str {
    match replay.mode() {
        _ if plain.helped => "UPK",
        Some(Mode::Cheat) => "UPK",
        Some(Mode::Classic) if !plain.fair || replay.record.rules.filter.is_some() => "",
        Some(Mode::Opening | Mode::Forgiving | Mode::Strict) => "Lucky",
        mode => mode.map_or("", Mode::name),
    }
}

fn line(ScriptEvent { ms, kind, at: at @ (x, y) }: ScriptEvent, script: &Script) -> String {
    let name = match kind {
        ScriptEventKind::Move => "mv",
        ScriptEventKind::LeftDown => "lc",
        ScriptEventKind::LeftUp => "lr",
        ScriptEventKind::RightDown => "rc",
        ScriptEventKind::RightUp => "rr",
        ScriptEventKind::MiddleDown => "mc",
        ScriptEventKind::MiddleUp => "mr",
    };
    // Rawparser rounds towards zero, and would take a click just outside for one on the edge.
    let [x, y] = [x, y]
        .map(|n| if n < 0 && kind != ScriptEventKind::Move { n.min(-i32::from(SIDE)) } else { n });
    let cell = script.grid.cell(at).map(|c| format!(" {} {}", c.x + 1, c.y + 1));
    format!("{} {name}{} ({x} {y})", seconds(ms), cell.unwrap_or_default())
}
