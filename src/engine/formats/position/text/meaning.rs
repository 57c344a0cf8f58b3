//! What a grid's signs stand for in a position.

use std::collections::BTreeSet;

use super::grid::stray;
use super::line::{self, EMPTY};
use super::page::Page;
use crate::formats::position::error::PositionError;
use crate::rules::{Shown, Sketch};
use crate::solver::{self, Budget, SolveError};

/// A wrong reading nearly always fails at once, so little counting is worth its time.
const BUDGET: Budget = Budget { steps: 20_000_000, ..Budget::POSITION };

/// Some people write these for a covered cell, and others for a zero.
fn may_be_zero(symbol: char) -> bool {
    matches!(symbol, '.' | '·' | '-' | '_' | EMPTY) || line::is_square(symbol)
}

/// `given` is the number of mines, if it is known from elsewhere.
pub fn position(page: &Page, given: Option<usize>) -> Result<Sketch, PositionError> {
    let Page { grid, heading, .. } = page;
    let usual = |symbol| line::pasted(symbol).or(heading.and_then(|_| line::saved(symbol)));
    let reading = |zero: Option<char>| {
        let meaning = |it| if Some(it) == zero { Some(Shown::Open(0)) } else { usual(it) };
        let sketch = grid.sketch(meaning)?;
        let in_prose = page.mines.and_then(|it| it.total(sketch.flags().len()));
        Ok(Sketch { mines: given.or(heading.map(|it| it.mines)).or(in_prose), ..sketch })
    };

    let symbols: BTreeSet<char> = grid.signs.iter().map(|sign| sign.symbol).collect();
    let is_covered = |&it: &char| it == EMPTY || usual(it) == Some(Shown::Covered);
    let covered: Vec<char> = symbols.iter().copied().filter(is_covered).collect();
    let zeros: Vec<char> = covered.iter().copied().filter(|&it| may_be_zero(it)).collect();
    let sign = zeros.first().filter(|_| !symbols.contains(&'0'));
    let other = covered.iter().find(|&other| Some(other) != sign);
    let (Some(&sign), Some(&other)) = (sign, other) else { return reading(None) };

    if let Some(&unknown) =
        grid.signs.iter().find(|it| it.symbol != EMPTY && usual(it.symbol).is_none())
    {
        return Err(stray(unknown));
    }
    let choices = zeros.into_iter().map(Some).chain([None]);
    let mut fitting = choices.filter_map(|zero| reading(zero).ok()).filter(may_have_layout);
    match (fitting.next(), fitting.next()) {
        (Some(only), None) => Ok(only),
        _ if sign == EMPTY => reading(None),
        _ => {
            let line = grid.signs.iter().find(|it| it.symbol == sign).map_or(1, |it| it.line);
            Err(PositionError::ZeroOrCovered { line, sign, other })
        }
    }
}

fn may_have_layout(sketch: &Sketch) -> bool {
    let solve = |mines| solver::solve_within(&sketch.view(mines), &mut { BUDGET });
    match solve(sketch.mines.unwrap_or(0)) {
        Ok(_) | Err(SolveError::TooHard) => true,
        Err(SolveError::MineCount { .. }) => sketch.mines.is_none(),
        Err(SolveError::Contradiction(_)) => false,
    }
}
