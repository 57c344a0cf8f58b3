//! Reasoning from the player's view: what is certain, why, and the exact odds of the rest.
//!
//! `field` holds what is known and finds what one or two numbers prove. `count` gives exact chances
//! for the rest. `proof` explains a certain cell in steps, `guess` chooses among the uncertain
//! ones, and `pocket` tells which guesses are forced.

mod conflict;
mod count;
mod deduce;
mod field;
mod guess;
mod hint;
mod patterns;
mod pocket;
mod proof;
mod risk;
mod telling;

#[cfg(test)]
pub mod tests;

use crate::rules::{Cell, Size, View};
pub use conflict::conflict;
pub use count::sample::Sampler;
pub use deduce::deduce;
use field::Settled;
pub use field::{Field, Known};
pub use guess::{Guess, GuessReason, Player, best_guess, chance_of_winning};
pub use hint::{Hint, hint};
pub use patterns::Pattern;
pub use pocket::Pockets;
pub use proof::{Amount, Clue, LETTERS, Part, Proof, Prover, Reason, Source, Step, prove};
pub use risk::joint_risk;
pub use telling::Telling;

/// What is known of a covered cell. Certainty never comes from rounding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    Safe,
    /// The chance of a mine, strictly between 0 and 1.
    Maybe(f64),
    Mine,
}

impl Chance {
    fn uncertain(of_mine: f64) -> Self {
        Self::Maybe(of_mine.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON))
    }

    pub fn of_mine(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Maybe(chance) => chance,
            Self::Mine => 1.0,
        }
    }
}

/// Writes a chance of a mine in percent with one decimal, which never rounds to certainty.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        ..0.05 => "<0.1".into(),
        99.95.. => ">99.9".into(),
        percent => format!("{percent:.1}"),
    }
}

/// Rounds a chance of a mine to a whole percentage from 1 to 99.
pub fn whole_percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error("no layout fits the number at {},{} (row {}, column {}) and those around it", .0.x, .0.y, u32::from(.0.y) + 1, u32::from(.0.x) + 1)]
    Contradiction(Cell),
    #[error(
        "no layout has that many mines: the numbers need at least {least} and leave room for at most {most}"
    )]
    MineCount { least: usize, most: usize },
    #[error("the position is too hard to count exactly within the solver's budget")]
    TooHard,
}

/// What is left to spend. It counts steps and not time, so every machine gives the same answer.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub steps: u64,
    /// The most that one count may hold at once.
    pub bytes: u64,
}

impl Budget {
    pub const POSITION: Self = Self { steps: 500_000_000, bytes: 256 << 20 };
    /// The work that a click can wait for.
    pub const CLICK: Self = Self { steps: 1_000_000, ..Self::POSITION };

    pub fn spend(&mut self, steps: usize) -> Result<(), SolveError> {
        let left = self.steps.checked_sub(steps as u64);
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(SolveError::TooHard)
    }

    fn hold(&mut self, bytes: usize) -> Result<(), SolveError> {
        self.bytes = self.bytes.checked_sub(bytes as u64).ok_or(SolveError::TooHard)?;
        Ok(())
    }
}

/// The chance of every covered cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    size: Size,
    chances: Vec<Option<Chance>>,
}

impl Solution {
    /// Returns `None` for an open cell.
    pub fn chance(&self, cell: Cell) -> Option<Chance> {
        self.chances[self.size.index(cell)]
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.covered().filter(|&(_, chance)| chance == Chance::Safe).map(|(cell, _)| cell)
    }

    pub fn covered(&self) -> impl Iterator<Item = (Cell, Chance)> {
        self.size.cells().zip(&self.chances).filter_map(|(cell, chance)| Some((cell, (*chance)?)))
    }

    /// Adapts the solution to a `view` whose number of mines is only a guess. The chances stay, but
    /// a cell is certain only if the open numbers alone prove it, and so for every count that fits.
    pub fn doubting_the_count(&self, view: &View) -> Result<Self, SolveError> {
        let mut field = Field::of(view)?;
        field.deduce_nearby()?;
        let clues = field.clues().to_vec();
        for Settled { at, is_mine } in
            count::Sweeps::new(&field, &clues, &mut { Budget::POSITION })?.certain()
        {
            field.learn(at, if is_mine { Known::Mine } else { Known::Safe });
        }
        let mut doubted = self.clone();
        for (cell, chance) in self.covered() {
            if field.known(field.index(cell)) == Known::Nothing {
                doubted.chances[self.size.index(cell)] = Some(Chance::uncertain(chance.of_mine()));
            }
        }
        Ok(doubted)
    }
}

pub fn solve(view: &View) -> Result<Solution, SolveError> {
    solve_within(view, &mut { Budget::POSITION })
}

/// Returns what single numbers and pairs say of a cell, which takes no counting.
pub fn at_a_glance(view: &View) -> Result<impl Fn(Cell) -> Known + use<>, SolveError> {
    let mut field = Field::of(view)?;
    field.deduce_nearby()?;
    Ok(move |cell| field.known(field.index(cell)))
}

pub fn solve_within(view: &View, budget: &mut Budget) -> Result<Solution, SolveError> {
    let mut field = Field::of(view)?;
    field.deduce_nearby()?;
    let clues = field.clues().to_vec();
    let counted = count::chances(&field, &clues, budget)?;
    let size = view.size();
    let known = |cell| match field.known(field.index(cell)) {
        Known::Number => None,
        Known::Safe => Some(Chance::Safe),
        Known::Mine => Some(Chance::Mine),
        Known::Nothing => Some(counted.elsewhere),
    };
    let mut chances: Vec<_> = size.cells().map(known).collect();
    for (at, chance) in counted.touching {
        chances[size.index(field.cell(at))] = Some(chance);
    }
    Ok(Solution { size, chances })
}

/// Returns all the mines that are certain or, beyond the budget, those that take no counting.
pub fn certain_mines(view: &View, mut budget: Budget) -> Vec<Cell> {
    let cells = view.size().cells();
    if let Ok(all) = solve_within(view, &mut budget) {
        return cells.filter(|&cell| all.chance(cell) == Some(Chance::Mine)).collect();
    }
    let Ok(known) = at_a_glance(view) else { return Vec::new() };
    cells.filter(|&cell| known(cell) == Known::Mine).collect()
}
