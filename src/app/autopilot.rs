//! "Watch the solver": it shows each step with its reason for a moment, and then takes it.

use std::time::{Duration, Instant};

use super::{Advice, App, Step};
use crate::analysis::Pattern;
use crate::rules::{Action, Cell, Square, Status};
use crate::solver::{Hint, Player};

/// How long a step is shown: one that a single number proves, and one that takes reading.
const GLANCE: Duration = Duration::from_millis(350);
const READING: Duration = Duration::from_millis(1900);

#[derive(Clone, Copy, Debug)]
pub enum Turn {
    Thinking,
    Showing { until: Instant },
}

impl App {
    pub fn is_solver_playing(&self) -> bool {
        self.assist.solver.is_some()
    }

    pub fn toggle_solver(&mut self, now: Instant) {
        if self.is_solver_playing() {
            return self.stop_solver();
        }
        if !self.playing.is_live() || !self.may_help() {
            return;
        }
        self.assist.advice = Some(Advice::Idle);
        self.note_help(Action::Hint, now);
        self.assist.solver = Some(Turn::Thinking);
        if self.game().status() == Status::Playing {
            self.think_of_move();
        } else if !self.is_dealing {
            let start = self.first_move();
            self.take_steps(&[start], &[], now);
        }
    }

    pub(super) fn stop_solver(&mut self) {
        if self.is_solver_playing() {
            self.dismiss_advice();
        }
    }

    /// On a board that is played again, the cell that is known to be safe.
    fn first_move(&self) -> Cell {
        let record = self.game().record();
        let known = record.recipe.map(|recipe| recipe.start).or(self.cursor());
        known
            .filter(|_| record.layout.is_some())
            .unwrap_or_else(|| Player::new(record.board, record.rules.deal).start())
    }

    pub(super) fn think_of_move(&mut self) {
        self.assist.solver = Some(Turn::Thinking);
        self.ask_for_hint();
    }

    pub(super) fn announce_move(&mut self, hint: Option<Hint>, now: Instant) {
        let wait = match &hint {
            Some(Hint::Proof(proof)) if Pattern::from(proof.reason) == Pattern::Single => {
                Some(GLANCE)
            }
            Some(Hint::Proof(_) | Hint::Guess(_)) => Some(READING),
            Some(Hint::Cleared) | None => None,
        };
        self.assist.solver = wait.map(|wait| Turn::Showing { until: now + wait });
        self.assist.advice =
            Some(hint.map_or(Advice::TooHard, |hint| Advice::Hint(hint, Step::Answer)));
    }

    pub(super) fn until_solver_moves(&self, now: Instant) -> Option<Duration> {
        match self.assist.solver.filter(|_| self.playing.is_live())? {
            Turn::Showing { until } => Some(until.saturating_duration_since(now)),
            Turn::Thinking => None,
        }
    }

    pub(super) fn drive_solver(&mut self, now: Instant) {
        if self.until_solver_moves(now) != Some(Duration::ZERO) {
            return;
        }
        match self.assist.advice.clone() {
            Some(Advice::Hint(Hint::Proof(proof), _)) => {
                self.take_steps(&proof.safe, &proof.mines, now)
            }
            Some(Advice::Hint(Hint::Guess(guess), _)) => self.take_steps(&[guess.cell], &[], now),
            _ => self.think_of_move(),
        }
    }

    fn take_steps(&mut self, safe: &[Cell], mines: &[Cell], now: Instant) {
        let wanted =
            mines.iter().map(|&cell| (cell, true)).chain(safe.iter().map(|&cell| (cell, false)));
        let mut last = None;
        for (cell, is_mine) in wanted {
            // A question mark may lie between a blank and a flag.
            while (self.game().square(cell) == Square::Flag) != is_mine
                && self.playing.perform(Action::Mark(Some(cell)), now)
            {
                last = last.or(Some(Action::Mark(Some(cell))));
            }
            let open = Action::Open(Some(cell));
            if let Some(recipe) = self.playing.recipe_for(open) {
                return self.deal(recipe, now);
            }
            if !is_mine && self.playing.perform(open, now) {
                last = Some(open);
            }
        }
        match last {
            Some(action) => self.after_move(action, now),
            None => self.stop_solver(),
        }
    }
}
