//! The lines after the grid.

use super::text::{digits, is, milliseconds, signed, split, word};
use crate::formats::read::event::{Event, Input};
use crate::rules::Button;

pub enum Line {
    Event(Event),
    End {
        won: bool,
    },
    /// The mines change in this way, and a record has one layout.
    NewMines(&'static str),
    /// It tells nothing that the mouse events do not.
    Other,
}

/// Nothing if the line makes no sense. `last` is the event before it.
pub fn event(line: &[u8], last: Event) -> Option<Line> {
    if line.first().is_none_or(u8::is_ascii_alphabetic) {
        return Some(match word(line).0 {
            name if is(name, "Board:") => Line::NewMines("several boards in one file"),
            name if is(name, "reset") => Line::NewMines("mines that are dealt again after a blast"),
            _ => closing(line).unwrap_or(Line::Other),
        });
    }
    let (time, rest) = word(line);
    let (name, rest) = word(rest);
    let ms = milliseconds(time)?;
    let input = match *name {
        [first, second] => match &[first, second].map(|letter| letter.to_ascii_lowercase()) {
            b"mv" => Input::Move,
            b"lc" => Input::Down(Button::Left),
            b"lr" => Input::Up(Button::Left),
            b"rc" => Input::Down(Button::Right),
            b"rr" => Input::Up(Button::Right),
            b"mc" => Input::Down(Button::Middle),
            b"mr" => Input::Up(Button::Middle),
            b"sc" => Input::ShiftLeftDown,
            b"mt" => return Some(Line::Event(Event { input: Input::SwitchMarks, ms, ..last })),
            b"sx" | b"sy" => return Some(Line::Other),
            _ => return None,
        },
        _ if is(name, "start") => return Some(Line::Other),
        _ => return closing(name),
    };
    let (pixels, _) = split(split(rest, b'(')?.1, b')')?;
    let (x, y) = word(pixels.trim_ascii());
    let pixel = |text| i32::try_from(signed(text, digits)?).ok();
    Some(Line::Event(Event { input, ms, x: pixel(x)?, y: pixel(y)? }))
}

fn closing(name: &[u8]) -> Option<Line> {
    let words = ["won", "lost", "boom", "blast", "defeat", "nonstandard"];
    let word = words.into_iter().find(|word| is(name, word))?;
    Some(Line::End { won: word == "won" })
}
