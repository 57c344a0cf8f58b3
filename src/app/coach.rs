//! Help with the game on the table: hints, the probability overlay, undo, the verdict on a loss,
//! and the solver at play, which shows each step with its reason for a moment and then takes it.

use std::time::{Duration, Instant};

use engine::analysis::{Id, Moment, Pattern};
use engine::rules::{Action, Cell, Credit, Game, Sketch, Status};
use engine::solver::{Hint, Player, Solution};

use super::effect::{Effect, Job, Lane};
use super::{Cue, Phase, ToCoach, ToEditor, ToLibrary, ToTable, Walk};
use crate::store::Settings;

/// How long the solver shows a step: one that a single number proves, and one that takes reading.
const GLANCE: Duration = Duration::from_millis(350);
const READING: Duration = Duration::from_millis(2600);

/// Of the table, and the options.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub game: &'a Game,
    pub id: Id,
    pub phase: Phase,
    pub cursor: Option<Cell>,
    pub settings: &'a Settings,
}

type Turn<'a> = super::turn::Turn<'a, Facts<'a>>;

/// What the strip says.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// The help that was asked for would cost the score; asking again goes on.
    Warning,
    FirstClickIsSafe,
    Thinking,
    Hint(Hint, Walk),
    TooHard,
    Verdict(Moment, Walk),
}

#[derive(Clone, Copy, Debug)]
enum Solver {
    Thinking,
    Showing { until: Instant },
}

#[derive(Default)]
pub struct Coach {
    advice: Option<Advice>,
    /// Mines that hints have shown, which a player without flags need not be shown again.
    told: Vec<Cell>,
    overlay: bool,
    odds: Option<Solution>,
    solver: Option<Solver>,
    /// The move that lost the game, once it has been judged.
    loss: Option<Moment>,
    wants_verdict: bool,
}

impl Coach {
    pub fn has_overlay(&self) -> bool {
        self.overlay
    }

    pub fn is_solver_playing(&self) -> bool {
        self.solver.is_some()
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn odds(&self) -> Option<&Solution> {
        self.odds.as_ref()
    }

    pub(super) fn next_due(&self) -> Option<Instant> {
        if let Solver::Showing { until } = self.solver? { Some(until) } else { None }
    }

    pub(super) fn update(&mut self, message: ToCoach, turn: &mut Turn) {
        let Facts { game, id, phase, .. } = turn.facts;
        match message {
            ToCoach::Hint => self.hint(turn),
            ToCoach::StepBack => match &mut self.advice {
                Some(
                    Advice::Hint(Hint::Proof(proof), walk)
                    | Advice::Verdict(Moment { proof: Some(proof), .. }, walk),
                ) if self.solver.is_none() => walk.go(false, proof),
                _ => {}
            },
            ToCoach::Analyse => self.analyse(turn),
            ToCoach::ToggleOverlay if self.overlay || self.may_help(turn) => {
                (self.overlay, self.odds, self.advice) = (!self.overlay, None, None);
                self.renew_odds(turn);
            }
            ToCoach::ToggleSolver | ToCoach::StopSolver if self.is_solver_playing() => {
                self.dismiss()
            }
            ToCoach::ToggleSolver if phase.is_live() && self.may_help(turn) => {
                self.start_solver(turn)
            }
            ToCoach::Undo if game.can_undo() && !phase.is_paused() && self.may_help(turn) => {
                (self.advice, self.solver) = (None, None);
                self.told.clear();
                turn.send(ToTable::Undo);
            }
            ToCoach::RevealCode => self.reveal(game.record().recipe.map(Cue::Code), turn),
            ToCoach::RevealLink => self.reveal(game.layout().cloned().map(Cue::Link), turn),
            ToCoach::Dismiss => self.dismiss(),
            ToCoach::NewGame => {
                *self = Self::default();
                turn.effects.extend([Lane::Hint, Lane::Odds].map(Effect::Cancel));
            }
            ToCoach::Moved(action) => self.follow_move(action, turn),
            ToCoach::Hinted(hint) if self.is_solver_playing() => {
                self.announce(hint.ok(), turn.time.now)
            }
            ToCoach::Hinted(hint) if self.advice == Some(Advice::Thinking) => {
                self.advice =
                    Some(hint.map_or(Advice::TooHard, |hint| Advice::Hint(hint, Walk::default())));
            }
            ToCoach::Solved(Ok(odds)) if self.overlay => self.odds = Some(odds),
            ToCoach::Solved(Err(_)) if self.overlay => {
                (self.odds, self.advice) = (None, Some(Advice::TooHard))
            }
            ToCoach::Judged(game, loss) if game == id => {
                self.loss = Some(loss);
                self.give_verdict();
            }
            ToCoach::Tick
                if phase.is_live() && self.next_due().is_some_and(|due| due <= turn.time.now) =>
            {
                self.take_step(turn)
            }
            ToCoach::ToggleOverlay
            | ToCoach::ToggleSolver
            | ToCoach::StopSolver
            | ToCoach::Undo
            | ToCoach::Hinted(_)
            | ToCoach::Solved(_)
            | ToCoach::Judged(..)
            | ToCoach::Tick => {}
        }
    }

    /// The first time ever that help would cost a score, this says so instead of giving it.
    fn may_help(&mut self, turn: &mut Turn) -> bool {
        let Facts { game, phase, settings, .. } = turn.facts;
        let warns =
            phase != Phase::Over && game.credit() == Credit::Full && !settings.warned_of_help;
        if warns {
            turn.send(ToLibrary::configure(|settings| settings.warned_of_help = true));
            self.advice = Some(Advice::Warning);
        }
        !warns
    }

    fn dismiss(&mut self) {
        (self.solver, self.advice) = (None, None);
    }

    fn hint(&mut self, turn: &mut Turn) {
        let Facts { game, phase, .. } = turn.facts;
        self.update(ToCoach::StopSolver, turn);
        match &mut self.advice {
            Some(Advice::Verdict(loss, walk)) => loss.proof.iter().for_each(|it| walk.go(true, it)),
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
            advice if game.layout().is_none() => *advice = Some(Advice::FirstClickIsSafe),
            _ => {
                if self.may_help(turn) {
                    self.advice = Some(Advice::Thinking);
                    turn.send(ToTable::Note(Action::Hint));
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
        turn.start(Job::Hint { view: game.view(), marked, near });
    }

    fn give_verdict(&mut self) {
        if let Some(loss) = self.loss.clone().filter(|_| self.wants_verdict) {
            self.advice = Some(Advice::Verdict(loss, Walk::default()));
        }
    }

    fn renew_odds(&self, turn: &mut Turn) {
        let game = turn.facts.game;
        if self.overlay && game.status() == Status::Playing {
            turn.start(Job::Odds(game.view()));
            if !game.was_helped() {
                turn.send(ToTable::Note(Action::Odds));
            }
        }
    }

    fn reveal(&mut self, mines: Option<Cue>, turn: &mut Turn) {
        let (game, Some(mines)) = (turn.facts.game, mines) else { return };
        if !game.status().is_over() && game.credit() != Credit::Practice {
            if !self.may_help(turn) {
                return;
            }
            self.advice = None;
            turn.send(ToTable::Note(Action::Peek));
        }
        turn.cue(mines);
    }

    fn analyse(&mut self, turn: &mut Turn) {
        let game = turn.facts.game;
        if game.status() == Status::Playing {
            if !self.may_help(turn) {
                return turn.cue(Cue::Warned);
            }
            self.advice.take_if(|advice| *advice == Advice::Warning);
            turn.send(ToTable::Note(Action::Odds));
        }
        turn.send(ToEditor::Load(Sketch::of(game)));
    }

    /// The old odds stay until the new ones come.
    fn follow_move(&mut self, action: Action, turn: &mut Turn) {
        let solver = self.solver.filter(|_| turn.facts.phase != Phase::Over);
        self.dismiss();
        (self.solver, self.loss, self.wants_verdict) = (solver, None, turn.facts.settings.verdict);
        if !matches!(action, Action::Mark(_)) {
            turn.effects.extend([Lane::Hint, Lane::Odds].map(Effect::Cancel));
            self.renew_odds(turn);
        }
        let Facts { game, id, .. } = turn.facts;
        if game.status() == Status::Lost && game.outlived_a_loss() {
            turn.start(Job::Judge(id, game.record().clone()));
        }
        if self.is_solver_playing() {
            self.ask_for_hint(turn);
        }
    }

    fn start_solver(&mut self, turn: &mut Turn) {
        (self.advice, self.solver) = (None, Some(Solver::Thinking));
        turn.send(ToTable::Note(Action::Hint));
        turn.cue(Cue::SolverPlays);
        let record = turn.facts.game.record();
        match turn.facts.phase {
            Phase::Playing => self.ask_for_hint(turn),
            Phase::Fresh => {
                // On a board that is played again, the cell that is known to be safe.
                let known = record.recipe.map(|recipe| recipe.start).or(turn.facts.cursor);
                let start = known
                    .filter(|_| record.layout.is_some())
                    .unwrap_or_else(|| Player::new(record.board, record.rules.deal).start());
                turn.send(ToTable::Solve { safe: vec![start], mines: Vec::new() });
            }
            _ => {}
        }
    }

    fn announce(&mut self, hint: Option<Hint>, now: Instant) {
        let wait = match &hint {
            Some(Hint::Proof(proof)) if proof.pattern() == Pattern::Single => Some(GLANCE),
            Some(Hint::Proof(_) | Hint::Guess(_)) => Some(READING),
            Some(Hint::Cleared) | None => None,
        };
        self.solver = wait.map(|wait| Solver::Showing { until: now + wait });
        self.advice = Some(hint.map_or(Advice::TooHard, |hint| Advice::Hint(hint, Walk(Some(0)))));
    }

    fn take_step(&mut self, turn: &mut Turn) {
        let (safe, mines) = match &mut self.advice {
            Some(Advice::Hint(Hint::Proof(proof), walk)) if !walk.is_at_end(proof) => {
                walk.go(true, proof);
                self.solver = Some(Solver::Showing { until: turn.time.now + READING });
                return;
            }
            Some(Advice::Hint(Hint::Proof(proof), _)) => (proof.safe.clone(), proof.mines.clone()),
            Some(Advice::Hint(Hint::Guess(guess), _)) => (vec![guess.cell], Vec::new()),
            _ => return self.ask_for_hint(turn),
        };
        self.solver = Some(Solver::Thinking);
        turn.send(ToTable::Solve { safe, mines });
    }
}
