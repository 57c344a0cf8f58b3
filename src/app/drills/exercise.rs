//! One puzzle being answered.

use engine::analysis::{Puzzle, Score, Task, TwoLayouts};
use engine::rules::Cell;
use engine::solver::{Hint, Step};

use crate::app::marks::{self, Mark, Marks};
use crate::app::{ProofCursor, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToExercise {
    /// Says what this cell is, or else the one under the cursor.
    Answer {
        cell: Option<Cell>,
        is_mine: bool,
    },
    /// Moves the cursor across and down.
    Step(i32, i32),
    /// Shows where to look. After that it gives up the puzzle, and walks through the proof.
    Explain {
        forwards: bool,
    },
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Open,
    Solved,
    Failed,
    GivenUp,
}

/// A wrong answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    pub cell: Cell,
    /// Whether the cell is a mine, if that is certain.
    pub truth: Option<bool>,
}

pub struct Exercise {
    pub puzzle: Puzzle,
    attempt: Attempt,
    /// So many wrong answers fail the puzzle.
    tries: usize,
    /// The right answers so far.
    given: Vec<(Cell, bool)>,
    slips: Vec<Slip>,
    /// Whether the last thing that the player did was to answer wrongly.
    has_just_slipped: bool,
    /// These stand in for the board after an answer that was not certain, until the next command.
    layouts: Option<TwoLayouts>,
    /// The numbers that a hint pointed to.
    nudge: Option<Vec<Cell>>,
    cursor: Option<Cell>,
    walk: ProofCursor,
}

impl Exercise {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            attempt: Attempt::Open,
            tries: 2,
            given: Vec::new(),
            slips: Vec::new(),
            has_just_slipped: false,
            layouts: None,
            nudge: None,
            cursor: None,
            walk: ProofCursor::default(),
        }
    }

    pub fn without_second_try(self) -> Self {
        Self { tries: 1, ..self }
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    /// Returns `None` while the puzzle is open.
    pub fn score(&self) -> Option<Score> {
        match self.attempt {
            Attempt::Open => None,
            Attempt::Solved if self.has_slipped() => Some(Score::SecondTry),
            Attempt::Solved if self.is_nudged() => Some(Score::Nudged),
            Attempt::Solved => Some(Score::Clean),
            Attempt::Failed | Attempt::GivenUp => Some(Score::Missed),
        }
    }

    pub fn walk(&self) -> ProofCursor {
        self.walk
    }

    pub fn is_nudged(&self) -> bool {
        self.nudge.is_some()
    }

    pub fn nudge(&self) -> Option<&[Cell]> {
        self.nudge.as_deref()
    }

    pub fn given(&self) -> &[(Cell, bool)] {
        &self.given
    }

    pub fn slips(&self) -> &[Slip] {
        &self.slips
    }

    pub fn has_slipped(&self) -> bool {
        !self.slips.is_empty()
    }

    /// The wrong answer that the board shows, until the player goes on.
    pub fn fresh_slip(&self) -> Option<Slip> {
        self.slips.last().copied().filter(|_| self.has_just_slipped)
    }

    pub fn layouts(&self) -> Option<&TwoLayouts> {
        self.layouts.as_ref()
    }

    /// The certain cells still to find.
    pub fn left(&self) -> usize {
        self.puzzle.answers().len().saturating_sub(self.given.len())
    }

    /// Returns the score if the command ends the puzzle.
    pub fn obey(&mut self, command: ToExercise) -> Option<Score> {
        let (was_open, was_covered) =
            (self.attempt == Attempt::Open, self.layouts.take().is_some());
        match command {
            ToExercise::GiveUp if was_open => self.attempt = Attempt::GivenUp,
            ToExercise::GiveUp => {}
            ToExercise::Answer { .. } | ToExercise::Step(..) if was_covered => {}
            ToExercise::Answer { cell, is_mine } => match cell.or(self.cursor) {
                Some(cell) => self.answer(cell, is_mine),
                None => self.step(0, 0),
            },
            ToExercise::Step(across, down) => self.step(across, down),
            ToExercise::Explain { forwards } => self.explain(forwards),
        }
        self.score().filter(|_| was_open)
    }

    fn is_given(&self, cell: Cell) -> bool {
        self.given.iter().any(|given| given.0 == cell)
    }

    fn answer(&mut self, cell: Cell, is_mine: bool) {
        if self.attempt != Attempt::Open
            || !self.puzzle.takes_an_answer(cell)
            || self.is_given(cell)
        {
            return;
        }
        let truth = match &self.puzzle.task {
            // A flag is no guess.
            Task::Safest(..) if is_mine => return,
            Task::Safest(best, _) => best.contains(&cell).then_some(false),
            Task::Certain(answers, _) => answers.iter().find(|it| it.0 == cell).map(|it| it.1),
        };
        self.has_just_slipped = truth != Some(is_mine);
        if self.has_just_slipped {
            return self.slip(Slip { cell, truth });
        }
        self.given.push((cell, is_mine));
        if self.left() == 0 {
            self.attempt = Attempt::Solved;
        } else if self.is_nudged() {
            self.nudge = Some(self.where_to_look());
        }
    }

    fn slip(&mut self, slip: Slip) {
        if slip.truth.is_none() && self.puzzle.proof().is_some() {
            self.layouts = TwoLayouts::of(&self.puzzle, slip.cell);
        }
        // A double click must not use up both tries.
        if self.slips.last() != Some(&slip) {
            self.slips.push(slip);
        }
        if self.slips.len() >= self.tries {
            self.attempt = Attempt::Failed;
        } else if slip.truth.is_some() {
            self.nudge = Some(self.where_to_look());
        }
    }

    fn explain(&mut self, forwards: bool) {
        if self.attempt == Attempt::Open {
            if !forwards {
                return;
            }
            self.has_just_slipped = false;
            if self.nudge.replace(self.where_to_look()).is_none() {
                return;
            }
            self.attempt = Attempt::GivenUp;
        }
        if let Some(proof) = self.puzzle.proof() {
            self.walk.go(forwards, proof);
        }
    }

    /// Returns the numbers of the first step that is still to take, or those beside the safest cell.
    fn where_to_look(&self) -> Vec<Cell> {
        let view = &self.puzzle.view;
        let steps = match &self.puzzle.task {
            Task::Certain(_, proof) => &proof.steps,
            Task::Safest(best, _) => {
                let around = best.iter().take(1).flat_map(|&cell| view.size().neighbours(cell));
                return around.filter(|&cell| view.number(cell).is_some()).collect();
            }
        };
        let is_taken = |step: &Step| {
            let mut settled = step.safe.iter().chain(&step.mines).peekable();
            settled.peek().is_some() && settled.all(|&cell| self.is_given(cell))
        };
        let mut clues = steps.iter().filter(|step| !is_taken(step)).map(Step::clues);
        let first = clues.find(|clues| !clues.is_empty()).unwrap_or_default();
        first.iter().map(|clue| clue.cell).collect()
    }

    /// The keyboard's cell.
    pub fn cursor(&self) -> Option<Cell> {
        self.cursor.filter(|_| self.attempt == Attempt::Open)
    }

    /// The first step only brings the cursor out, on a cell that takes an answer.
    fn step(&mut self, across: i32, down: i32) {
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
            _ if self.walk.0.is_none() && self.given.contains(&(cell, true)) => Tile::Flag,
            (_, Task::Safest(_, odds)) if self.attempt != Attempt::Open => {
                Tile::Covered.under_overlay(odds.chance(cell))
            }
            _ => Tile::Covered,
        }
    }

    pub fn marks(&self) -> Marks {
        if let Some(proof) = self.puzzle.proof().filter(|_| self.walk.0.is_some()) {
            return marks::of_hint(&Hint::Proof(proof.clone()), self.walk);
        }
        let is_open = self.attempt == Attempt::Open;
        let mut marks = Marks::new();
        if is_open {
            marks.extend(marks::all(self.nudge().unwrap_or_default(), Mark::Number(0)));
            let asked = marks::all(self.puzzle.asked.as_deref().unwrap_or_default(), Mark::Cell);
            marks.extend(asked.filter(|it| !self.is_given(it.0)));
        }
        for &(cell, is_mine) in if is_open { &self.given } else { self.puzzle.answers() } {
            // A mine that the player found has a real flag.
            if !(is_mine && self.is_given(cell)) {
                marks.push((cell, if is_mine { Mark::Mine } else { Mark::Safe }));
            }
        }
        marks
    }
}
