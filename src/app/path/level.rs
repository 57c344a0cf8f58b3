//! One level being played.

use super::{Progress, Turn};

pub enum ToLevel {}

pub struct LevelRun {
    number: u32,
}

impl LevelRun {
    pub(super) fn begin(number: u32, _: &Progress, _: &mut Turn) -> Self {
        Self { number }
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub(super) fn obey(&mut self, command: ToLevel, _: &mut Progress, _: &mut Turn) {
        match command {}
    }
}
