//! Help with the game on the table: hints, the probability overlay, undo, the verdict on a loss,
//! and the solver at play, which shows each step with its reason for a moment and then takes it.

mod pace;
mod start;

use std::time::{Duration, Instant};

use engine::analysis::{Lesson, Moment, Pattern};
use engine::rules::{Action, Cell, Credit, Game, Sketch, Status};
use engine::solver::{self, Hint, Player, Solution};

use super::turn::{self, Lane, Part};
use super::{Cue, Phase, ProofCursor};
use crate::store::Settings;
use pace::{LONG_READING, SHORT_READING, SolverPace};
pub use start::Start;

const HINTS: Lane = Lane::latest_only("hints");
const ODDS: Lane = Lane::latest_only("odds");

/// Help is asked about first in a game with this much on its clock.
const LONG_GAME_MS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToCoach {
    /// Shows one step more, or asks for the next hint.
    Hint,
    StepBack,
    /// Puts the position on the analysis board, which during a game is help.
    Analyse,
    ToggleOverlay,
    ToggleSolver,
    /// Changes the solver's speed by so many notches.
    ChangeSpeed(isize),
    /// Holds the solver where it is, or lets it go on.
    ToggleHold,
    /// Has the solver take one step, and holds it there.
    StepSolver,
    Undo,
    /// The board's code gives the mines away, so during a game it is help like any other.
    RevealCode,
    RevealLink,
    /// Gives the help that was asked about.
    Agree,
    Dismiss,
}

pub enum Outcome {
    /// The player has been told that help costs the score.
    Warned,
    /// This help is to go on the game's record.
    Helped(Action),
    /// The code or the link of the board on the table has been given out.
    ShowedMines,
    Undo,
    SolverMoved {
        safe: Vec<Cell>,
        mines: Vec<Cell>,
    },
    Analyse(Sketch),
}

#[derive(Clone, Copy)]
pub struct Facts<'a> {
    /// The game on the table.
    pub game: &'a Game,
    pub phase: Phase,
    pub time_ms: u32,
    /// The last game that counted was won.
    pub has_streak: bool,
    pub cursor: Option<Cell>,
    pub settings: &'a Settings,
}

type Turn<'a> = turn::Turn<'a, Coach>;

/// What the strip says.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// No mines are laid yet. [`Start`] says where to begin, by the rules of the moment.
    Start,
    Thinking,
    Hint(Hint, ProofCursor),
    TooHard,
    Verdict(Moment, ProofCursor),
}

#[derive(Clone, Copy, Debug)]
enum Solver {
    Thinking,
    Showing { since: Instant, reading: Duration },
}

#[derive(Default)]
pub struct Coach {
    advice: Option<Advice>,
    /// Help that would cost the score, and waits for the player to agree.
    question: Option<ToCoach>,
    /// The player has agreed to give up this game's score.
    has_agreed: bool,
    /// Mines that hints have shown, which a player without flags need not be shown again.
    told: Vec<Cell>,
    overlay: bool,
    odds: Option<Solution>,
    solver: Option<Solver>,
    pace: SolverPace,
    /// The move that lost the game, once it has been judged.
    loss: Option<Moment>,
    wants_verdict: bool,
}

impl Part for Coach {
    type Facts<'a> = Facts<'a>;
    type Outcome = Outcome;
}

impl Coach {
    pub fn has_overlay(&self) -> bool {
        self.overlay
    }

    pub fn is_solver_playing(&self) -> bool {
        self.solver.is_some()
    }

    /// Returns `None` unless the solver is playing.
    pub fn solver_pace(&self) -> Option<SolverPace> {
        self.solver.map(|_| self.pace)
    }

    /// Returns the lesson that would have avoided the loss on the table.
    pub fn lesson(&self) -> Option<Lesson> {
        self.loss.as_ref()?.lesson()
    }

    pub fn question(&self) -> Option<ToCoach> {
        self.question
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn odds(&self) -> Option<&Solution> {
        self.odds.as_ref()
    }

    pub(super) fn next_due(&self) -> Option<Instant> {
        let Solver::Showing { since, reading } = self.solver? else { return None };
        Some(since + self.pace.wait(reading)?)
    }

    pub(super) fn obey(&mut self, command: ToCoach, turn: &mut Turn) {
        let Facts { game, phase, .. } = turn.facts;
        let asked = self.question.take();
        // The key for a hint also means "go on", so a second press is no slip.
        self.has_agreed = asked.is_some()
            && (command == ToCoach::Agree || (command, asked) == (ToCoach::Hint, Some(command)));
        let command = asked.filter(|_| self.has_agreed).unwrap_or(command);
        match command {
            ToCoach::Hint => self.hint(turn),
            ToCoach::StepBack => match &mut self.advice {
                Some(
                    Advice::Hint(Hint::Proof(proof), walk)
                    | Advice::Verdict(Moment { proof: Some(proof), .. }, walk),
                ) if self.solver.is_none() => walk.go(false, proof),
                _ => {}
            },
            ToCoach::Analyse => self.analyse(turn),
            ToCoach::ToggleOverlay if self.overlay || self.may_help(command, turn) => {
                (self.overlay, self.odds, self.advice) = (!self.overlay, None, None);
                self.renew_odds(turn);
            }
            ToCoach::ToggleSolver if self.is_solver_playing() => self.dismiss(),
            ToCoach::ToggleSolver if phase.is_live() && self.may_help(command, turn) => {
                self.start_solver(turn)
            }
            ToCoach::ChangeSpeed(by) => self.pace.change_speed(by),
            ToCoach::ToggleHold => self.pace.is_held = !self.pace.is_held,
            ToCoach::StepSolver => {
                self.pace.is_held = true;
                if phase.is_live() && matches!(self.solver, Some(Solver::Showing { .. })) {
                    self.take_step(turn);
                }
            }
            ToCoach::Undo
                if game.can_undo() && !phase.is_paused() && self.may_help(command, turn) =>
            {
                (self.advice, self.solver) = (None, None);
                self.told.clear();
                turn.report(Outcome::Undo);
            }
            ToCoach::RevealCode => self.reveal(command, game.record().recipe.map(Cue::Code), turn),
            ToCoach::RevealLink => {
                self.reveal(command, game.layout().cloned().map(Cue::Link), turn)
            }
            ToCoach::Dismiss => self.dismiss(),
            ToCoach::ToggleOverlay | ToCoach::ToggleSolver | ToCoach::Undo | ToCoach::Agree => {}
        }
    }

    /// Forgets all about the game before, as a new one is on the table.
    pub(super) fn start_over(&mut self, turn: &mut Turn) {
        *self = Self { pace: self.pace, ..Self::default() };
        turn.cancel(&[HINTS, ODDS]);
    }

    pub(super) fn tick(&mut self, turn: &mut Turn) {
        if turn.facts.phase.is_live() && self.next_due().is_some_and(|due| due <= turn.time.now) {
            self.take_step(turn);
        }
    }

    pub(super) fn stop_solver(&mut self) {
        if self.is_solver_playing() {
            self.dismiss();
        }
    }

    /// Takes the judgement of the move that lost the game on the table.
    pub(super) fn take_verdict(&mut self, loss: Moment) {
        self.loss = Some(loss);
        self.give_verdict();
    }

    /// Asks first if the help would cost a daily try, a long game's score or a streak, and the first
    /// time ever that it would cost any score.
    fn may_help(&mut self, help: ToCoach, turn: &mut Turn) -> bool {
        let Facts { game, phase, time_ms, has_streak, settings, .. } = turn.facts;
        let is_much = game.record().daily.is_some() || time_ms >= LONG_GAME_MS || has_streak;
        let asks = phase != Phase::Over
            && game.credit() == Credit::Full
            && (is_much || !settings.warned_of_help)
            && !self.has_agreed;
        if asks {
            turn.report(Outcome::Warned);
            turn.cue(Cue::Asked);
            self.question = Some(help);
        }
        !asks
    }

    fn dismiss(&mut self) {
        (self.solver, self.advice, self.question) = (None, None, None);
    }

    fn hint(&mut self, turn: &mut Turn) {
        let Facts { game, phase, .. } = turn.facts;
        self.stop_solver();
        match &mut self.advice {
            Some(Advice::Verdict(loss, walk)) => {
                if let Some(proof) = &loss.proof {
                    walk.go(true, proof);
                } else if loss.compares_guesses() {
                    walk.0 = walk.0.xor(Some(0));
                }
            }
            _ if game.status() == Status::Lost => {
                self.wants_verdict = true;
                self.give_verdict();
            }
            advice if !phase.is_live() || *advice == Some(Advice::Thinking) => {}
            Some(Advice::Hint(Hint::Proof(proof), walk)) if !walk.is_at_end(proof) => {
                walk.go(true, proof);
                self.told.extend(proof.mines.iter().filter(|_| walk.is_at_end(proof)));
            }
            _ if game.awaited_start().is_some() => {}
            advice if game.layout().is_none() => *advice = Some(Advice::Start),
            _ => {
                if self.may_help(ToCoach::Hint, turn) {
                    self.advice = Some(Advice::Thinking);
                    turn.report(Outcome::Helped(Action::Hint));
                    self.ask_for_hint(turn);
                }
            }
        }
    }

    fn ask_for_hint(&mut self, turn: &mut Turn) {
        let game = turn.facts.game;
        let mut marked = game.flagged();
        // The solver flags what it finds.
        marked.extend(self.told.iter().filter(|_| self.solver.is_none()));
        self.solver = self.solver.map(|_| Solver::Thinking);
        let near = game.last_cell().unwrap_or(game.size().centre());
        let view = game.view();
        turn.start_or_recover(
            HINTS,
            move |job| {
                let hint = solver::hint(&view, &marked, near).ok();
                job.answer(|coach, turn| coach.show_hint(hint, turn.time.now));
            },
            |coach, _| coach.dismiss(),
        );
    }

    /// There is no hint if the position is too hard.
    fn show_hint(&mut self, hint: Option<Hint>, now: Instant) {
        if self.is_solver_playing() {
            self.announce(hint, now);
        } else if self.advice == Some(Advice::Thinking) {
            self.advice = Some(
                hint.map_or(Advice::TooHard, |hint| Advice::Hint(hint, ProofCursor::default())),
            );
        }
    }

    fn give_verdict(&mut self) {
        if let Some(loss) = self.loss.clone().filter(|_| self.wants_verdict) {
            self.advice = Some(Advice::Verdict(loss, ProofCursor::default()));
        }
    }

    fn renew_odds(&self, turn: &mut Turn) {
        let game = turn.facts.game;
        if self.overlay && game.status() == Status::Playing {
            let view = game.view();
            turn.start(ODDS, move |job| {
                let odds = solver::solve(&view).ok();
                job.answer(|coach, _| coach.show_odds(odds));
            });
            if !game.was_helped() {
                turn.report(Outcome::Helped(Action::Odds));
            }
        }
    }

    /// There are no odds if the position is too hard.
    fn show_odds(&mut self, odds: Option<Solution>) {
        if self.overlay {
            if odds.is_none() {
                self.advice = Some(Advice::TooHard);
            }
            self.odds = odds;
        }
    }

    fn reveal(&mut self, command: ToCoach, mines: Option<Cue>, turn: &mut Turn) {
        let (game, Some(mines)) = (turn.facts.game, mines) else { return };
        if !game.status().is_over() && game.credit() != Credit::Practice {
            if !self.may_help(command, turn) {
                return;
            }
            self.advice = None;
        }
        turn.report(Outcome::ShowedMines);
        turn.cue(mines);
    }

    fn analyse(&mut self, turn: &mut Turn) {
        let game = turn.facts.game;
        if game.status() == Status::Playing {
            if !self.may_help(ToCoach::Analyse, turn) {
                return;
            }
            turn.report(Outcome::Helped(Action::Odds));
        }
        turn.report(Outcome::Analyse(Sketch::of(game)));
    }

    /// The old odds stay until the new ones come.
    pub(super) fn follow_move(&mut self, action: Action, turn: &mut Turn) {
        let solver = self.solver.filter(|_| turn.facts.phase != Phase::Over);
        self.dismiss();
        (self.solver, self.loss, self.wants_verdict) = (solver, None, turn.facts.settings.verdict);
        if !matches!(action, Action::Mark(_)) {
            turn.cancel(&[HINTS, ODDS]);
            self.renew_odds(turn);
        }
        if self.is_solver_playing() {
            self.ask_for_hint(turn);
        }
    }

    fn start_solver(&mut self, turn: &mut Turn) {
        (self.advice, self.solver) = (None, Some(Solver::Thinking));
        self.pace.is_held = false;
        turn.report(Outcome::Helped(Action::Hint));
        turn.cue(Cue::SolverPlays);
        let record = turn.facts.game.record();
        match turn.facts.phase {
            Phase::Playing => self.ask_for_hint(turn),
            Phase::Fresh => {
                // On a board that is played again, the cell that is known to be safe.
                let known = record.intended_start().or(turn.facts.cursor);
                let start = known
                    .filter(|_| record.layout.is_some())
                    .unwrap_or_else(|| Player::new(record.board, record.rules.deal).start());
                turn.report(Outcome::SolverMoved { safe: vec![start], mines: Vec::new() });
            }
            _ => {}
        }
    }

    fn announce(&mut self, hint: Option<Hint>, now: Instant) {
        let reading = match &hint {
            Some(Hint::Proof(proof)) if proof.pattern() == Pattern::Single => Some(SHORT_READING),
            Some(Hint::Proof(_) | Hint::Guess(_)) => Some(LONG_READING),
            Some(Hint::Cleared) | None => None,
        };
        self.solver = reading.map(|reading| Solver::Showing { since: now, reading });
        self.advice =
            Some(hint.map_or(Advice::TooHard, |hint| Advice::Hint(hint, ProofCursor(Some(0)))));
    }

    fn take_step(&mut self, turn: &mut Turn) {
        let (safe, mines) = match &mut self.advice {
            Some(Advice::Hint(Hint::Proof(proof), walk)) if !walk.is_at_end(proof) => {
                walk.go(true, proof);
                self.solver = Some(Solver::Showing { since: turn.time.now, reading: LONG_READING });
                return;
            }
            Some(Advice::Hint(Hint::Proof(proof), _)) => (proof.safe.clone(), proof.mines.clone()),
            Some(Advice::Hint(Hint::Guess(guess), _)) => (vec![guess.cell], Vec::new()),
            _ => return self.ask_for_hint(turn),
        };
        self.solver = Some(Solver::Thinking);
        turn.report(Outcome::SolverMoved { safe, mines });
    }
}
