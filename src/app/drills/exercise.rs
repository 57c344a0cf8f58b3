//! One puzzle being answered.

use engine::analysis::{Puzzle, Task};
use engine::rules::Cell;

use crate::app::marks::{self, Mark, Marks};
use crate::app::{ProofCursor, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Open,
    Solved,
    /// The cell that was answered wrongly, and whether it is a mine, if that is certain.
    Wrong(Cell, Option<bool>),
    GivenUp,
}

pub struct Exercise {
    /// The puzzle's name in the player's deck. A freshly dealt one has none.
    pub card: Option<String>,
    pub puzzle: Puzzle,
    attempt: Attempt,
    /// The right answers so far.
    given: Vec<(Cell, bool)>,
    cursor: Option<Cell>,
    walk: ProofCursor,
}

impl Exercise {
    pub fn new(card: Option<String>, puzzle: Puzzle) -> Self {
        Self {
            card,
            puzzle,
            attempt: Attempt::Open,
            given: Vec::new(),
            cursor: None,
            walk: ProofCursor::default(),
        }
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub fn walk(&self) -> ProofCursor {
        self.walk
    }

    /// The certain cells still to find.
    pub fn left(&self) -> usize {
        self.puzzle.answers().len().saturating_sub(self.given.len())
    }

    pub(super) fn answer(&mut self, cell: Cell, is_mine: bool) {
        let is_given = self.given.iter().any(|given| given.0 == cell);
        if self.attempt != Attempt::Open || !self.puzzle.takes_an_answer(cell) || is_given {
            return;
        }
        let truth = match &self.puzzle.task {
            // A flag is no guess.
            Task::Safest(..) if is_mine => return,
            Task::Safest(best, _) => best.contains(&cell).then_some(false),
            Task::Certain(answers, _) => answers.iter().find(|it| it.0 == cell).map(|it| it.1),
        };
        if truth != Some(is_mine) {
            self.attempt = Attempt::Wrong(cell, truth);
            return;
        }
        self.given.push((cell, is_mine));
        if self.left() == 0 {
            self.attempt = Attempt::Solved;
        }
    }

    /// Walks through the proof. The first step forwards gives up a puzzle that is still open.
    pub(super) fn explain(&mut self, forwards: bool) {
        if self.attempt == Attempt::Open && forwards {
            self.attempt = Attempt::GivenUp;
        }
        if let Some(proof) = self.puzzle.proof() {
            self.walk.go(forwards, proof);
        }
    }

    /// The keyboard's cell, or the one that was answered wrongly.
    pub fn cursor(&self) -> Option<Cell> {
        match self.attempt {
            Attempt::Open => self.cursor,
            Attempt::Wrong(cell, _) => Some(cell).filter(|_| self.walk.0.is_none()),
            Attempt::Solved | Attempt::GivenUp => None,
        }
    }

    /// The first step only brings the cursor out, on a cell that takes an answer.
    pub(super) fn step(&mut self, across: i32, down: i32) {
        let Puzzle { origin, shown, ref view, .. } = self.puzzle;
        self.cursor = match self.cursor {
            Some(Cell { x, y }) => {
                let within = shown.step(
                    Cell::new(x.saturating_sub(origin.x), y.saturating_sub(origin.y)),
                    across,
                    down,
                );
                Some(Cell::new(origin.x + within.x, origin.y + within.y))
            }
            None => view.size().cells().find(|&cell| self.puzzle.takes_an_answer(cell)),
        };
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        match (self.puzzle.view.number(cell), &self.puzzle.task) {
            (Some(number), _) => Tile::Open(number),
            _ if self.puzzle.flags.contains(&cell) => Tile::Flag,
            (_, Task::Safest(_, odds)) if self.attempt != Attempt::Open => {
                Tile::Covered.under_overlay(odds.chance(cell))
            }
            _ => Tile::Covered,
        }
    }

    pub fn marks(&self) -> Marks {
        let judged =
            |&(cell, is_mine): &(Cell, bool)| (cell, if is_mine { Mark::Mine } else { Mark::Safe });
        let asked = marks::all(self.puzzle.asked.as_deref().unwrap_or_default(), Mark::Cell);
        match (self.attempt, self.puzzle.proof().and_then(|proof| self.walk.step(proof))) {
            (Attempt::Open, _) => asked.chain(self.given.iter().map(judged)).collect(),
            (_, Some(step)) => marks::of_step(step),
            (_, None) => self.puzzle.answers().iter().map(judged).collect(),
        }
    }
}
