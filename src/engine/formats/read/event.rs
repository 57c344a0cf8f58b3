//! The mouse events that all formats come down to.

use super::error::MAX_EVENTS;
use super::{Limit, ReadError, Result};
use crate::rules::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Move,
    Down(Button),
    Up(Button),
    /// Up if it is held, or else down.
    Toggle(Button),
    /// The second of left and right goes down.
    BothDown,
    ShiftLeftDown,
    /// A flag that was in place before the recording began.
    EarlyFlag,
    SwitchMarks,
}

impl Input {
    /// As EVF numbers them, and RMV the first seven.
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

pub const UNKNOWN_EVENT: ReadError = ReadError::Inconsistent("an event is of an unknown type");

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub input: Input,
    /// On the file's own clock.
    pub ms: i64,
    pub x: i32,
    pub y: i32,
}

impl Event {
    pub const ORIGIN: Self = Self { input: Input::Move, ms: 0, x: 0, y: 0 };
}

#[derive(Debug, Default)]
pub struct Events(pub Vec<Event>);

impl Events {
    pub fn push(&mut self, event: Event) -> Result<()> {
        if self.0.len() == MAX_EVENTS {
            return Err(ReadError::Beyond(Limit::Events));
        }
        self.0.push(event);
        Ok(())
    }
}
