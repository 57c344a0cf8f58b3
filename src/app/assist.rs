//! Help with the game on the table: hints, the probability overlay, undo and the verdict on a loss.

use std::time::Instant;

use super::autopilot::Turn;
use super::marks::{self, Marks};
use super::thinker::Question;
use super::{App, Step};
use crate::analysis::Moment;
use crate::rules::{Action, Cell, Recipe, Status};
use crate::solver::{Hint, Solution, SolveError};

/// What the strip below the board says.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// The help that was asked for would cost the score; asking again goes on.
    Warning,
    FirstClickIsSafe,
    Thinking,
    Hint(Hint, Step),
    TooHard,
    Verdict {
        loss: Moment,
        with_proof: bool,
    },
    /// Nothing in particular: the game has had help, or is practice.
    Idle,
}

#[derive(Default)]
pub struct Assist {
    /// Once there, the strip stays until the next game, so that the window keeps still.
    pub(super) advice: Option<Advice>,
    /// The hint that is being worked out.
    asked: usize,
    /// Mines that hints have shown, which a player without flags need not be shown again.
    told: Vec<Cell>,
    overlay: bool,
    odds: Option<Solution>,
    /// While the solver plays.
    pub(super) solver: Option<Turn>,
}

impl App {
    pub fn advice(&self) -> Option<&Advice> {
        self.assist
            .advice
            .as_ref()
            .map(|advice| if self.is_paused() { &Advice::Idle } else { advice })
    }

    pub fn has_overlay(&self) -> bool {
        self.assist.overlay
    }

    pub(super) fn odds(&self) -> Option<&Solution> {
        self.assist.odds.as_ref().filter(|_| self.playing.is_live())
    }

    /// The first time ever that help would cost a score, this says so instead of giving it.
    pub(super) fn may_help(&mut self) -> bool {
        let game = self.game();
        let costs = !game.status().is_over() && !game.record().practice && !game.was_helped();
        if costs && !self.settings.warned_of_help {
            self.store_settings(|settings| settings.warned_of_help = true);
            self.assist.advice = Some(Advice::Warning);
            return false;
        }
        true
    }

    pub(super) fn note_help(&mut self, help: Action, now: Instant) {
        self.playing.perform(help, now);
        self.save(now);
    }

    /// Shows one step more, or asks for the next hint.
    pub fn hint(&mut self, now: Instant) {
        self.stop_solver();
        if self.game().status() == Status::Lost {
            return match &mut self.assist.advice {
                Some(Advice::Verdict { with_proof, .. }) => *with_proof ^= true,
                _ => self.ask_for_verdict(),
            };
        }
        if !self.playing.is_live() || self.assist.advice == Some(Advice::Thinking) {
            return;
        }
        if let Some(Advice::Hint(Hint::Proof(proof), step @ (Step::Where | Step::Why))) =
            &mut self.assist.advice
        {
            *step = if *step == Step::Where { Step::Why } else { Step::Answer };
            self.assist.told.extend(proof.mines.iter().filter(|_| *step == Step::Answer));
        } else if self.game().layout().is_none() {
            self.assist.advice = Some(Advice::FirstClickIsSafe);
        } else if self.may_help() {
            self.ask_for_hint();
            self.assist.advice = Some(Advice::Thinking);
            self.note_help(Action::Hint, now);
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        let game = self.playing.game();
        let mut marked = game.flagged();
        // The solver flags what it finds.
        marked.extend(self.assist.told.iter().filter(|_| self.assist.solver.is_none()));
        let (view, near) = (game.view(), game.last_cell().unwrap_or(game.size().centre()));
        self.assist.asked += 1;
        self.thinker.ask(Question::Hint { view, marked, near, asked: self.assist.asked });
    }

    fn ask_for_verdict(&mut self) {
        self.thinker.ask(Question::Verdict(self.game().record().clone()));
    }

    pub(super) fn verdict_arrived(&mut self, loss: Option<Moment>) {
        if let Some(loss) = loss {
            self.assist.advice = Some(Advice::Verdict { loss, with_proof: false });
        }
    }

    pub fn dismiss_advice(&mut self) {
        self.assist.solver = None;
        self.assist.advice = self.assist.advice.take().map(|_| Advice::Idle);
    }

    pub(super) fn hint_arrived(
        &mut self,
        asked: usize,
        hint: Result<Hint, SolveError>,
        now: Instant,
    ) {
        if asked != self.assist.asked {
            return;
        }
        if self.is_solver_playing() {
            self.announce_move(hint.ok(), now);
        } else if self.assist.advice == Some(Advice::Thinking) {
            self.assist.advice =
                Some(hint.map_or(Advice::TooHard, |hint| Advice::Hint(hint, Step::Where)));
        }
    }

    pub fn toggle_overlay(&mut self, now: Instant) {
        if self.assist.overlay || self.may_help() {
            (self.assist.overlay, self.assist.odds) = (!self.assist.overlay, None);
            self.assist.advice = Some(Advice::Idle);
            self.renew_odds(now);
        }
    }

    fn renew_odds(&mut self, now: Instant) {
        if self.assist.overlay && self.game().status() == Status::Playing {
            self.thinker.ask(Question::Odds(self.game().view()));
            if !self.game().was_helped() {
                self.note_help(Action::Odds, now);
            }
        }
    }

    pub(super) fn odds_arrived(&mut self, odds: Result<Solution, SolveError>) {
        self.assist.odds = odds.ok().filter(|_| self.assist.overlay);
        if self.assist.overlay && self.assist.odds.is_none() {
            self.assist.advice = Some(Advice::TooHard);
        }
    }

    /// Takes back a move. After a loss, which stays on record, the game goes on as practice.
    pub fn undo(&mut self, now: Instant) {
        if self.game().can_undo() && !self.is_paused() && self.may_help() {
            self.assist.advice = Some(Advice::Idle);
            self.assist.told.clear();
            self.stop_solver();
            self.perform(Action::Undo, now);
        }
    }

    /// The board's code. It gives the mines away, so during a game it is help like any other.
    pub fn reveal_code(&mut self, now: Instant) -> Option<Recipe> {
        let recipe = self.game().record().recipe?;
        if self.game().status() == Status::Playing && !self.game().record().practice {
            self.may_help().then_some(())?;
            self.assist.advice = Some(Advice::Idle);
            self.note_help(Action::Peek, now);
        }
        Some(recipe)
    }

    /// After a move that changed the board. The old odds stay until the new ones come.
    pub(super) fn assist_move(&mut self, action: Action, now: Instant) {
        let solver = self.assist.solver.filter(|_| !self.game().status().is_over());
        self.dismiss_advice();
        self.assist.solver = solver;
        if !matches!(action, Action::Mark(_)) {
            self.thinker.forget();
            self.renew_odds(now);
        }
        if self.game().status() == Status::Lost && self.settings.verdict {
            self.ask_for_verdict();
        } else if self.is_solver_playing() {
            self.think_of_move();
        }
    }

    /// For another game, which gets no help unasked.
    pub(super) fn reset_assist(&mut self) {
        self.assist = Assist::default();
        self.is_dealing = false;
        self.thinker.forget();
    }

    /// What the advice lays over the board.
    pub fn marks(&self) -> Marks {
        match self.advice() {
            Some(Advice::Hint(hint, step)) => marks::of_hint(hint, *step),
            Some(Advice::Verdict { loss, with_proof }) => marks::of_moment(loss, *with_proof),
            _ => Vec::new(),
        }
    }
}
