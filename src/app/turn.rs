//! All that a part has while it handles one message.

use std::time::Instant;

use engine::rules::Dice;

use super::effect::{Effect, Job};
use super::{Cue, Message};

#[derive(Clone, Copy)]
pub struct Time {
    pub now: Instant,
    /// Milliseconds since 1970.
    pub date: i64,
}

pub struct Turn<'a, Facts> {
    pub time: Time,
    pub dice: &'a mut Dice,
    /// The values that the part needs and does not own.
    pub facts: Facts,
    pub effects: &'a mut Vec<Effect>,
}

impl<Facts> Turn<'_, Facts> {
    pub fn send(&mut self, message: impl Into<Message>) {
        self.effects.push(Effect::Send(message.into()));
    }

    pub fn cue(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }

    pub fn start(&mut self, job: Job) {
        self.effects.push(Effect::Start(job));
    }
}
