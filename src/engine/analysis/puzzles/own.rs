//! Finding puzzles in a player's own game.

use super::{Position, Puzzle};
use crate::analysis::{Finding, Pattern, Review};
use crate::rules::{Game, Record};
use crate::solver::{self, Chance};

/// Beyond these a position makes no short puzzle.
const MOST_CELLS: usize = 2500;
const MOST_STEPS: usize = 12;
const MOST_FROM_A_GAME: usize = 3;

/// Finds the positions where the player died avoidably or hesitated over more than a single number,
/// each with its entry.
pub fn own_positions(record: &Record) -> Vec<(usize, Position)> {
    if record.board.size().area() > MOST_CELLS {
        return Vec::new();
    }
    let moments = Review::of(record).moments.into_iter().rev().filter(|moment| {
        let was_hard =
            moment.finding != Finding::Sound || moment.pattern() != Some(Pattern::Single);
        !moment.by_solver && (moment.fatal || (moment.hesitation_ms.is_some() && was_hard))
    });
    let positions = moments.filter_map(|moment| {
        let (proof, mut game) = (moment.proof?, Game::before(record));
        for &entry in &record.entries[..moment.entry] {
            game.apply(entry);
        }
        let (view, flags) = (game.view(), game.flagged());
        let solution = solver::solve(&view).ok()?;
        let focus = proof.cells().min_by_key(|cell| cell.distance(moment.cell))?;
        let is_found = |cell| proof.steps[0].known.contains(&(cell, true));
        let position =
            Position::draw(view.size(), view.mines(), focus, |cell| match view.number(cell) {
                Some(number) => char::from(b'0' + number),
                None if is_found(cell) => 'F',
                None if flags.contains(&cell) && solution.chance(cell) == Some(Chance::Mine) => 'F',
                None => '.',
            });
        let is_short =
            |puzzle: Puzzle| puzzle.proof().is_some_and(|it| it.steps.len() <= MOST_STEPS);
        (0..8)
            .all(|way| Puzzle::of(&position, way).is_some_and(is_short))
            .then_some((moment.entry, position))
    });
    positions.take(MOST_FROM_A_GAME).collect()
}
