//! Making a layout solvable by moving a mine wherever the player gets stuck.
//!
//! A move can undo an earlier deduction, so the board is played again until a whole round needs
//! none. Mines are taken from crowded places and put in empty ones, which keeps them even.

use super::trial::Trial;
use crate::rules::{Dice, Grade};
use crate::solver::{Budget, Known};

const ROUNDS: usize = 200;
/// This many cells are compared in choosing the other end of a move.
const CANDIDATES: usize = 3;
const DRAWS: usize = 60;

/// Mends the layout and returns its grade, or `None` if that fails.
pub fn until_solvable(
    trial: &mut Trial,
    most: Grade,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Grade> {
    for _ in 0..ROUNDS {
        trial.begin(budget)?;
        let grade = trial.play(most, budget)?;
        if trial.field.is_cleared() {
            return Some(grade);
        }
        let mut moves_left = trial.places.len();
        while !trial.field.is_cleared() {
            moves_left = moves_left.checked_sub(1)?;
            unstick(trial, dice, budget)?;
            trial.play(most, budget)?;
        }
    }
    None
}

fn unstick(trial: &mut Trial, dice: &mut Dice, budget: &mut Budget) -> Option<()> {
    let clues = trial.field.clues().to_vec();
    budget.spend(500 + 10 * clues.len()).ok()?;
    let field = &trial.field;
    let at = if clues.is_empty() {
        // Mines wall in what is left, so one of the wall goes.
        budget.spend(trial.places.len()).ok()?;
        let is_wall = |&at: &usize| field.known(at) == Known::Mine && field.room(at) > 0;
        pick(trial.places.iter().copied().filter(is_wall).collect(), dice)?
    } else {
        // One move settles a number that is one mine from empty or from full.
        let fill = dice.below(2) == 0;
        let moves = |at: usize| if fill { field.room(at) - field.need(at) } else { field.need(at) };
        let fewest = clues.iter().map(|&at| moves(at)).min()?;
        let clue = pick(clues.into_iter().filter(|&at| moves(at) == fewest).collect(), dice)?;
        pick(
            field
                .unknown_around(clue)
                .filter(|&at| trial.is_place[at] && trial.is_mine[at] != fill)
                .collect(),
            dice,
        )?
    };
    let other = other_end(trial, at, dice)?;
    trial.change(at);
    trial.change(other);
    Some(())
}

fn pick(cells: Vec<usize>, dice: &mut Dice) -> Option<usize> {
    (!cells.is_empty()).then(|| cells[dice.below(cells.len())])
}

/// Picks a cell to trade contents with `at`.
fn other_end(trial: &Trial, at: usize, dice: &mut Dice) -> Option<usize> {
    let taking = !trial.is_mine[at];
    let drawn = (0..DRAWS).map(|_| trial.places[dice.below(trial.places.len())]);
    let fitting = drawn.filter(|&other| trial.is_mine[other] == taking).take(CANDIDATES);
    // Crowding is scaled to 120 neighbours, so that edges and corners compare fairly.
    let crowding = |other: usize| {
        let neighbours =
            trial.field.neighbours(other).iter().filter(|&&next| trial.is_place[next]).count();
        120 * i32::from(trial.numbers[other]) / neighbours.max(1) as i32
    };
    fitting.min_by_key(|&other| if taking { -crowding(other) } else { crowding(other) })
}
