//! Trying the likeliest cells: each number that one can show, and the position that it leaves.
//!
//! A cell's score is the outlook after each of its numbers, weighed by the chance of that number.
//! So a riskier cell can win if its number is likely to make other cells safe.

use super::counted::CountedPosition;
use super::{ROUNDING, outlook};
use crate::solver::{Budget, SolveError};

const CANDIDATES: usize = 40;
/// How much the chance of showing no new mine counts in picking the candidates.
const OPENING: f64 = 0.2;
/// A number that is less likely is not worth following further.
const LIKELY: f64 = 0.03;

/// Returns the cell with the best outlook times its `worth`, among those that the budget allows
/// trying. Returns `None` if no cell can tell anything.
pub fn best(counted: &CountedPosition, worth: &[f64], budget: &mut Budget) -> Option<usize> {
    let safeties = counted.safeties();
    let (mut best, mut most) = (None, 0.0);
    for at in candidates(counted, &safeties, worth) {
        let Ok(score) = score(counted, &safeties, at, most / worth[at], budget) else {
            return best.or(Some(at));
        };
        if score * worth[at] > most + ROUNDING {
            (best, most) = (Some(at), score * worth[at]);
        }
    }
    best
}

/// Returns the safest cell that is safe whenever `at` is, and can tell something. Opening it first
/// adds no risk, and its number may show a better way on.
pub fn safer_first(counted: &CountedPosition, at: usize, budget: &mut Budget) -> Option<usize> {
    let (_, then) = counted.with(&[], &[at], budget).ok()??;
    let safeties = counted.safeties();
    let is_safer =
        |&other: &usize| safeties[other] > safeties[at] + ROUNDING && !counted.field.is_dead(other);
    outlook::telling(&then).filter(is_safer).max_by(|&a, &b| safeties[a].total_cmp(&safeties[b]))
}

/// Returns the most promising cells, best first.
fn candidates(counted: &CountedPosition, safeties: &[f64], worth: &[f64]) -> Vec<usize> {
    let field = &counted.field;
    let promise = |at| {
        let opening: f64 = field.unknown_around(at).map(|next| safeties[next]).product();
        (at, safeties[at] * worth[at] * (1.0 + OPENING * opening))
    };
    let mut cells: Vec<_> = counted.unknown().map(promise).collect();
    cells.sort_by(|a, b| b.1.total_cmp(&a.1));
    // Far from the numbers, cells with equally many neighbours are alike.
    let mut is_tried = [false; 9];
    let is_new = |&at: &usize| {
        counted.is_frontier(at)
            || field.unknown_around(at).any(|next| counted.is_frontier(next))
            || !std::mem::replace(&mut is_tried[field.room(at) as usize], true)
    };
    let living = cells.into_iter().map(|(at, _)| at).filter(|&at| !field.is_dead(at));
    living.filter(is_new).take(CANDIDATES).collect()
}

/// Returns the outlook after opening a cell, averaged over its numbers, with a mine as 0. An answer
/// that does not exceed `to_beat` is only an upper bound.
fn score(
    counted: &CountedPosition,
    safeties: &[f64],
    at: usize,
    to_beat: f64,
    budget: &mut Budget,
) -> Result<f64, SolveError> {
    let is_guess = counted.safe.is_empty();
    let safety = if is_guess { safeties[at] } else { 1.0 };
    // The likeliest numbers come first, so a poor cell is soon dropped.
    let expected: f64 = counted.field.unknown_around(at).map(|next| 1.0 - safeties[next]).sum();
    let mut numbers: Vec<i8> = counted.field.mines_around(at).collect();
    numbers.sort_by_key(|&number| ((f64::from(number) - expected).abs() * 1e3) as u32);
    let (mut score, mut untried) = (0.0, safety);
    for number in numbers {
        if untried < ROUNDING || score + untried <= to_beat {
            break;
        }
        let Some((chance, then)) = counted.opening(at, number, budget)? else { continue };
        // It is dead after all, and loses nothing by waiting.
        if is_guess && chance > safety * (1.0 - ROUNDING) && then.safe.is_empty() {
            return Ok(0.0);
        }
        untried -= chance;
        let outlook = match outlook::telling(&then).take(2).collect::<Vec<_>>()[..] {
            // A lone safe cell often leads nowhere, so see what it shows.
            [next] if is_guess && chance > LIKELY => {
                let to_beat = (to_beat - score - untried) / chance;
                self::score(&then, &then.safeties(), next, to_beat, budget)?
            }
            _ => outlook::of(&then),
        };
        score += chance * outlook;
    }
    Ok(score + untried)
}
