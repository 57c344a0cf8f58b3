//! A position as a short exercise: find all the cells that are certain, or else the safest.

use super::{Position, Theme, rating};
use crate::rules::{Cell, Size, View};
use crate::solver::{self, Chance, Pattern, Proof, Prover, Solution};

const MOST_ANSWERS: usize = 12;
const MOST_SHOWN: u8 = 18;
/// A board no longer than this is shown whole.
const WHOLE_SIDE: u8 = 11;
/// The cells shown around those that matter.
const MARGIN: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Each cell to find, with whether it is a mine, and the proof of them all.
    Certain(Vec<(Cell, bool)>, Proof),
    /// No cell is certain, and any of these is right.
    Safest(Vec<Cell>, Solution),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    pub view: View,
    pub flags: Vec<Cell>,
    pub task: Task,
    /// The cells that take an answer, unless all do.
    pub asked: Option<Vec<Cell>>,
    /// The part of the board that is shown.
    pub origin: Cell,
    pub shown: Size,
}

fn all_certain(mut prover: Prover, is_asked: impl Fn(Cell) -> bool) -> Option<Task> {
    let mut answers = prover.finish();
    answers.retain(|&(cell, _)| is_asked(cell));
    if answers.len() > MOST_ANSWERS {
        return None;
    }
    let proof = prover.proof_of(&answers.iter().map(|it| it.0).collect::<Vec<_>>())?;
    Some(Task::Certain(answers, proof))
}

/// The cells with the least risk.
pub(super) struct SafestCells {
    pub cells: Vec<Cell>,
    /// How much more the next safest cell risks.
    pub gap: f64,
}

pub(super) fn safest(odds: &Solution) -> SafestCells {
    let risks = || odds.covered().map(|(cell, chance)| (cell, chance.of_mine()));
    let least = risks().map(|it| it.1).fold(1.0, f64::min);
    let (best, others): (Vec<_>, Vec<_>) = risks().partition(|it| it.1 < least + 1e-9);
    let next = others.into_iter().map(|(_, risk)| risk).fold(1.0, f64::min);
    SafestCells { cells: best.into_iter().map(|(cell, _)| cell).collect(), gap: next - least }
}

impl Puzzle {
    /// Makes a puzzle of the position, turned in one of eight ways. Returns `None` if it asks
    /// nothing, or sprawls.
    pub fn of(position: &Position, way: u32) -> Option<Self> {
        let position = position.turned(way)?;
        let (size, focus) = (position.size()?, position.focus);
        let number = |cell| position.symbol(cell).to_digit(9).map(|n| n as u8);
        let view = View::new(size, position.mines, number);
        let solution = solver::solve(&view).ok()?;
        let is_found = |&cell: &Cell| {
            position.symbol(cell) == 'F' && solution.chance(cell) == Some(Chance::Mine)
        };
        let flags: Vec<Cell> = size.cells().filter(is_found).collect();
        let whole = match solution.chance(focus)? {
            _ if size.width.max(size.height) > WHOLE_SIDE => None,
            Chance::Maybe(_) if solution.safe_cells().next().is_some() => return None,
            Chance::Maybe(_) => Some(Task::Safest(safest(&solution).cells, solution.clone())),
            _ => all_certain(Prover::new(&view, &flags, focus)?, |_| true),
        };
        match whole {
            Some(task) => Some(Self {
                position,
                view,
                flags,
                task,
                asked: None,
                origin: Cell::new(0, 0),
                shown: size,
            }),
            None => Self::around_focus(position, view, flags, &solution),
        }
    }

    /// Makes a puzzle of part of a board. It asks for the cells beside the numbers that prove the
    /// focus, by all that is in sight.
    fn around_focus(
        position: Position,
        view: View,
        mut flags: Vec<Cell>,
        solution: &Solution,
    ) -> Option<Self> {
        let (size, focus) = (view.size(), position.focus);
        let proof = solver::prove(&view, solution, &flags, focus, |cell| cell == focus)?;
        let real = proof.steps.iter().filter(|step| step.supposed.is_none());
        let leaned_on = real
            .flat_map(|step| &step.known)
            .filter(|(cell, is_mine)| *is_mine && !proof.mines.contains(cell));
        flags.extend(leaned_on.map(|&(cell, _)| cell));
        flags.sort_by_key(|&cell| size.index(cell));
        flags.dedup();

        let numbers: Vec<Cell> = proof.steps.iter().flat_map(|step| step.support.clone()).collect();
        let counts = proof.pattern() == Pattern::Count;
        let unknown =
            || size.cells().filter(|cell| view.number(*cell).is_none() && !flags.contains(cell));
        let is_beside = |cell: Cell| numbers.iter().any(|number| number.distance(cell) == 1);
        let asked: Vec<Cell> = unknown().filter(|&cell| counts || is_beside(cell)).collect();
        let span = |place: fn(&Cell) -> u8, side: u8| {
            if side <= WHOLE_SIDE {
                return Some((0, side));
            }
            let first = asked.iter().chain(&numbers).map(place).min()?.saturating_sub(MARGIN);
            let last = asked.iter().chain(&numbers).map(place).max()?.saturating_add(MARGIN);
            Some((first, last.min(side - 1) - first + 1))
        };
        let ((x, width), (y, height)) =
            (span(|cell| cell.x, size.width)?, span(|cell| cell.y, size.height)?);
        if width.max(height) > MOST_SHOWN {
            return None;
        }

        let is_shown =
            |cell: Cell| (x..x + width).contains(&cell.x) && (y..y + height).contains(&cell.y);
        let prover = Prover::new(&view, &flags, focus)?;
        let prover =
            if counts { prover } else { prover.within(|cell| size.neighbours(cell).all(is_shown)) };
        let task = all_certain(prover, |cell| asked.contains(&cell))?;
        let (origin, shown) = (Cell::new(x, y), Size { width, height });
        Some(Self { position, view, flags, task, asked: Some(asked), origin, shown })
    }

    /// Returns whether the board goes on beyond what is shown: to the left, above, to the right and
    /// below.
    pub fn cuts(&self) -> [bool; 4] {
        let (Cell { x, y }, board) = (self.origin, self.view.size());
        [x > 0, y > 0, x + self.shown.width < board.width, y + self.shown.height < board.height]
    }

    pub fn shows(&self, cell: Cell) -> bool {
        let within = cell.x.checked_sub(self.origin.x).zip(cell.y.checked_sub(self.origin.y));
        within.is_some_and(|(x, y)| self.shown.contains(Cell::new(x, y)))
    }

    pub fn takes_an_answer(&self, cell: Cell) -> bool {
        let is_unknown = || self.view.number(cell).is_none() && !self.flags.contains(&cell);
        self.view.size().contains(cell)
            && self.asked.as_ref().map_or_else(is_unknown, |it| it.contains(&cell))
    }

    pub fn answers(&self) -> &[(Cell, bool)] {
        if let Task::Certain(answers, _) = &self.task { answers } else { &[] }
    }

    pub fn proof(&self) -> Option<&Proof> {
        if let Task::Certain(_, proof) = &self.task { Some(proof) } else { None }
    }

    /// Returns `None` where the count can play no part, as some of the board is out of sight.
    pub fn mines_left(&self) -> Option<usize> {
        let counts = self.asked.is_none() || self.theme() == Theme::Count;
        counts.then(|| self.view.mines().saturating_sub(self.flags.len()))
    }

    pub fn theme(&self) -> Theme {
        self.proof().map_or(Theme::Guess, Theme::of)
    }

    pub fn rating(&self) -> u32 {
        match &self.task {
            Task::Certain(answers, proof) => rating::of_proof(proof, answers.len()),
            Task::Safest(_, odds) => rating::of_guess(safest(odds).gap),
        }
    }
}
