//! The next step: something that can be proved, or else the best guess.

use std::collections::HashSet;

use super::{Chance, Guess, Known, Proof, Prover, SolveError, at_a_glance, best_guess, solve};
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

/// Finds the next step, as near to `near` as it can. `marked` are the cells that the player takes
/// for mines. They decide only what is worth saying: a proof leans on one only if logic confirms
/// it.
pub fn hint(view: &View, marked: &[Cell], near: Cell) -> Result<Hint, SolveError> {
    let solution = solve(view);
    let glance = match solution {
        Err(SolveError::TooHard) => Some(at_a_glance(view)?),
        Err(error) => return Err(error),
        Ok(_) => None,
    };
    let are = |chance: Chance, known: Known| {
        let is = |&cell: &Cell| match &solution {
            Ok(solution) => solution.chance(cell) == Some(chance),
            Err(_) => glance.as_ref().is_some_and(|glance| glance(cell) == known),
        };
        marked.iter().copied().filter(is).collect::<HashSet<Cell>>()
    };
    let (found, wrong) =
        (Vec::from_iter(are(Chance::Mine, Known::Mine)), are(Chance::Safe, Known::Safe));
    let only_puts_off = solution.as_ref().is_ok_and(|solution| {
        let mines = solution.covered().filter(|&(_, chance)| chance == Chance::Mine).count();
        solution.safe_cells().next().is_none()
            && !(1..=MINES_WORTH_TELLING).contains(&(mines - found.len()))
    });
    let prove = |wanted: &dyn Fn(Cell) -> bool| Prover::new(view, &found, near)?.any(wanted);
    // A wrong flag comes first, since it would lose the game.
    let of_a_flag = (!wrong.is_empty()).then(|| prove(&|cell| wrong.contains(&cell))).flatten();
    if let Some(proof) = of_a_flag.or_else(|| (!only_puts_off).then(|| prove(&|_| true))?) {
        return Ok(Hint::Proof(proof));
    }
    let solution = solution?;
    if solution.safe_cells().next().is_some() {
        return Err(SolveError::TooHard);
    }
    Ok(best_guess(view, &solution).map_or(Hint::Cleared, Hint::Guess))
}
