//! The next step: something that can be proved, or else the best guess.

use super::proof::{Search, confirm};
use super::{Chance, Field, Guess, Known, Proof, SolveError, best_guess, solve};
use crate::rules::{Cell, View};

/// With no cell safe, more unmarked mines than this are passed over: they only put off the guess.
const MINES_WORTH_TELLING: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Proof(Proof),
    /// No cell is certainly safe.
    Guess(Guess),
    /// Only mines are left.
    Cleared,
}

/// `marked` are the cells that the player takes for mines. They decide only what is worth saying:
/// a proof leans on one only if logic confirms it.
pub fn hint(view: &View, marked: &[Cell], near: Cell) -> Result<Hint, SolveError> {
    let solution = solve(view);
    let mut field = Field::of(view)?;
    let mut nearby = field.clone();
    match solution {
        Err(SolveError::TooHard) => nearby.deduce_nearby()?,
        Err(error) => return Err(error),
        Ok(_) => {}
    }
    let wrong =
        confirm(&mut field, marked, |cell| match (&solution, nearby.known(nearby.index(cell))) {
            (Ok(solution), _) => solution.chance(cell),
            (_, Known::Safe) => Some(Chance::Safe),
            (_, Known::Mine) => Some(Chance::Mine),
            _ => None,
        });
    let only_puts_off = solution.as_ref().is_ok_and(|solution| {
        let is_news = |&(cell, chance): &(Cell, Chance)| {
            chance == Chance::Mine && field.known(field.index(cell)) == Known::Nothing
        };
        solution.safe_cells().next().is_none()
            && solution.covered().filter(is_news).count() > MINES_WORTH_TELLING
    });
    if !only_puts_off && let Some(proof) = Search::new(view, &mut field, near, wrong).best() {
        return Ok(Hint::Proof(proof));
    }
    let solution = solution?;
    if solution.safe_cells().next().is_some() {
        return Err(SolveError::TooHard);
    }
    Ok(best_guess(view, &solution).map_or(Hint::Cleared, Hint::Guess))
}
