//! A counted position, and the positions that suppositions lead to.

use crate::solver::count::weight::Weight;
use crate::solver::field::Settled;
use crate::solver::{Budget, Chance, Field, Known, SolveError, count};

pub struct CountedPosition {
    /// The field has learnt every certain cell.
    pub field: Field,
    /// The cells that the count found safe.
    pub safe: Vec<usize>,
    /// The uncertain cells that touch a number, and their chances of being safe.
    pub frontier: Vec<(usize, f64)>,
    /// The same chance for each other unknown cell, if there is one.
    pub elsewhere: Option<f64>,
    pub layouts: Weight,
}

impl CountedPosition {
    pub fn of(mut field: Field, budget: &mut Budget) -> Result<Self, SolveError> {
        let clues = field.clues().to_vec();
        let chances = count::chances(&field, &clues, budget)?;
        let has_others = field.unknown > chances.touching.len();
        let (mut safe, mut frontier) = (Vec::new(), Vec::with_capacity(chances.touching.len()));
        let mut learn = |field: &mut Field, at, is_mine| {
            field.learn(at, if is_mine { Known::Mine } else { Known::Safe });
            if !is_mine {
                safe.push(at);
            }
        };
        let mut elsewhere = None;
        match chances.elsewhere {
            _ if !has_others => {}
            Chance::Maybe(chance) => elsewhere = Some(1.0 - chance),
            _ => {
                for Settled { at, is_mine } in chances.certain(&field) {
                    learn(&mut field, at, is_mine);
                }
            }
        }
        for (at, chance) in chances.touching {
            match chance {
                Chance::Maybe(chance) => frontier.push((at, 1.0 - chance)),
                _ if field.known(at) != Known::Nothing => {}
                _ => learn(&mut field, at, chance == Chance::Mine),
            }
        }
        Ok(Self { field, safe, frontier, elsewhere, layouts: chances.layouts })
    }

    pub fn unknown(&self) -> impl Iterator<Item = usize> {
        (0..self.field.extent()).filter(|&at| self.field.known(at) == Known::Nothing)
    }

    /// Returns each cell's chance of being safe. Only those of unknown cells have a meaning.
    pub fn safeties(&self) -> Vec<f64> {
        let mut safeties = vec![self.elsewhere.unwrap_or(0.0); self.field.extent()];
        for &(at, safety) in &self.frontier {
            safeties[at] = safety;
        }
        safeties
    }

    pub fn is_frontier(&self, at: usize) -> bool {
        self.field.neighbours(at).into_iter().any(|next| self.field.known(next) == Known::Number)
    }

    /// Supposes that a cell which is unknown or safe opens, with `hidden` of its unknown neighbours
    /// being mines.
    pub fn opening(&self, at: usize, hidden: i8, budget: &mut Budget) -> Supposed {
        let mut field = self.field.clone();
        let number = (hidden - field.need(at)) as u8;
        if field.known(at) == Known::Safe {
            field.forget(at, 0);
        }
        field.open(at, number);
        self.leading_to(field, budget)
    }

    /// Supposes what some unknown cells are.
    pub fn with(&self, mines: &[usize], safe: &[usize], budget: &mut Budget) -> Supposed {
        let mut field = self.field.clone();
        for &at in mines {
            field.learn(at, Known::Mine);
        }
        for &at in safe {
            field.learn(at, Known::Safe);
        }
        let is_broken = |at| {
            field.known(at) == Known::Number && !(0..=field.room(at)).contains(&field.need(at))
        };
        if mines.iter().chain(safe).flat_map(|&at| field.neighbours(at)).any(is_broken) {
            return Ok(None);
        }
        self.leading_to(field, budget)
    }

    fn leading_to(&self, field: Field, budget: &mut Budget) -> Supposed {
        budget.spend(field.extent())?;
        match Self::of(field, budget) {
            Ok(counted) => Ok(Some((counted.layouts.over(self.layouts), counted))),
            Err(SolveError::TooHard) => Err(SolveError::TooHard),
            Err(_) => Ok(None),
        }
    }
}

/// The chance that a supposition is true and the position then, or `None` if it cannot be true.
pub type Supposed = Result<Option<(f64, CountedPosition)>, SolveError>;
