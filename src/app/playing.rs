//! The game on the table, with its clock.

use std::time::{Duration, Instant};

use super::clock::Clock;
use crate::rules::{Action, Dice, Entry, Game, Rules, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Asked,
    /// Lasts until the window is back.
    Minimised,
}

#[derive(Debug)]
pub struct Playing {
    game: Game,
    dice: Dice,
    clock: Clock,
    pause: Option<Pause>,
}

impl Playing {
    pub fn new(game: Game, dice: Dice) -> Self {
        Self { game, dice, clock: Clock::default(), pause: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn amend(&mut self, rules: Rules) {
        self.game.amend(rules);
    }

    pub fn pause(&self) -> Option<Pause> {
        self.pause
    }

    /// Whether the board takes moves.
    pub fn is_live(&self) -> bool {
        self.pause.is_none() && !self.game.status().is_over()
    }

    /// Only a game whose clock has started can be paused.
    pub fn set_pause(&mut self, pause: Option<Pause>, now: Instant) {
        if self.game.status() == Status::Playing {
            let before = std::mem::replace(&mut self.pause, pause);
            if before.is_none() && pause.is_some() {
                self.perform(Action::Pause, now);
            }
            self.sync_clock(now);
        }
    }

    /// Plays an action, dealing first if need be, and tells whether the board changed.
    pub fn perform(&mut self, action: Action, now: Instant) -> bool {
        if let Some(start) = self.game.needs_layout(action) {
            let deal = self.game.record().rules.deal;
            self.game.lay(deal.lay(self.game.board(), start, &mut self.dice));
        }
        let changed = self.game.apply(Entry { ms: self.clock.ms(now), action });
        self.sync_clock(now);
        changed
    }

    fn sync_clock(&mut self, now: Instant) {
        self.clock.set_running(self.game.status() == Status::Playing && self.pause.is_none(), now);
    }

    pub fn ms(&self, now: Instant) -> u32 {
        self.clock.ms(now)
    }

    /// What the time counter shows: 1 from the moment the clock starts, as the original does.
    pub fn seconds(&self, now: Instant) -> u32 {
        if self.game.status() == Status::Ready { 0 } else { self.ms(now) / 1000 + 1 }
    }

    pub fn until_next_second(&self, now: Instant) -> Option<Duration> {
        self.clock.until_next_second(now)
    }
}
