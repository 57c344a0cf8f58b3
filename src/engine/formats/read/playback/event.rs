//! The mouse events that all formats come down to.

use crate::formats::read::error::MAX_EVENTS;
use crate::formats::read::{Limit, ReadError, Result};
use crate::rules::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseInput {
    Move,
    Down(Button),
    Up(Button),
    /// The button goes up if it is held, and otherwise down.
    Toggle(Button),
    /// The second of left and right goes down.
    BothDown,
    ShiftLeftDown,
    /// A flag was in place before the recording began.
    EarlyFlag,
    SwitchMarks,
}

impl MouseInput {
    /// Reads EVF's number for an input. RMV has the same first seven.
    pub fn numbered(number: u8) -> Option<Self> {
        Some(match number {
            1 => Self::Move,
            2 => Self::Down(Button::Left),
            3 => Self::Up(Button::Left),
            4 => Self::Down(Button::Right),
            5 => Self::Up(Button::Right),
            6 => Self::Down(Button::Middle),
            7 => Self::Up(Button::Middle),
            8 => Self::EarlyFlag,
            9 => Self::BothDown,
            10 => Self::Toggle(Button::Left),
            11 => Self::Toggle(Button::Right),
            12 => Self::Toggle(Button::Middle),
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct MouseEvent {
    pub input: MouseInput,
    /// The time is on the file's own clock.
    pub ms: i64,
    pub x: i32,
    pub y: i32,
}

impl MouseEvent {
    pub const ORIGIN: Self = Self { input: MouseInput::Move, ms: 0, x: 0, y: 0 };
}

#[derive(Debug, Default)]
pub struct MouseEvents(pub Vec<MouseEvent>);

impl MouseEvents {
    pub fn push(&mut self, event: MouseEvent) -> Result<()> {
        if self.0.len() == MAX_EVENTS {
            return Err(ReadError::Beyond(Limit::Events));
        }
        self.0.push(event);
        Ok(())
    }
}
