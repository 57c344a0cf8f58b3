//! The lines after the grid.

use super::text::{digits, is, milliseconds, signed, split, word};
use crate::formats::read::UnsupportedMode;
use crate::formats::read::playback::event::{MouseEvent, MouseInput};
use crate::rules::Button;

pub enum EventLine {
    Mouse(MouseEvent),
    End {
        won: bool,
    },
    /// The mines change in this way, and a record has one layout.
    NewMines(UnsupportedMode),
    /// The line tells nothing that the mouse events do not.
    Other,
}

/// Returns `None` if the line makes no sense. `last` is the event before it.
pub fn event(line: &[u8], last: MouseEvent) -> Option<EventLine> {
    if line.first().is_none_or(u8::is_ascii_alphabetic) {
        return Some(match word(line).0 {
            name if is(name, "Board:") => EventLine::NewMines(UnsupportedMode::SeveralBoards),
            name if is(name, "reset") => EventLine::NewMines(UnsupportedMode::DealtAgain),
            _ => closing(line).unwrap_or(EventLine::Other),
        });
    }
    let (time, rest) = word(line);
    let (name, rest) = word(rest);
    let ms = milliseconds(time)?;
    let input = match *name {
        [first, second] => match &[first, second].map(|letter| letter.to_ascii_lowercase()) {
            b"mv" => MouseInput::Move,
            b"lc" => MouseInput::Down(Button::Left),
            b"lr" => MouseInput::Up(Button::Left),
            b"rc" => MouseInput::Down(Button::Right),
            b"rr" => MouseInput::Up(Button::Right),
            b"mc" => MouseInput::Down(Button::Middle),
            b"mr" => MouseInput::Up(Button::Middle),
            b"sc" => MouseInput::ShiftLeftDown,
            b"mt" => {
                return Some(EventLine::Mouse(MouseEvent {
                    input: MouseInput::SwitchMarks,
                    ms,
                    ..last
                }));
            }
            b"sx" | b"sy" => return Some(EventLine::Other),
            _ => return None,
        },
        _ if is(name, "start") => return Some(EventLine::Other),
        _ => return closing(name),
    };
    let (pixels, _) = split(split(rest, b'(')?.1, b')')?;
    let (x, y) = word(pixels.trim_ascii());
    let pixel = |text| i32::try_from(signed(text, digits)?).ok();
    Some(EventLine::Mouse(MouseEvent { input, ms, x: pixel(x)?, y: pixel(y)? }))
}

fn closing(name: &[u8]) -> Option<EventLine> {
    let words = ["won", "lost", "boom", "blast", "defeat", "nonstandard"];
    let word = words.into_iter().find(|word| is(name, word))?;
    Some(EventLine::End { won: word == "won" })
}
