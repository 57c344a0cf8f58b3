//! Dealing the board of a recipe, which for a no-guess board takes a search.
//!
//! Seeds and board codes are promised to deal the same board in every release, so nothing here may
//! change what it draws from the dice, or when it gives up. The tests pin some boards.
//!
//! A no-guess board is one that a player who never guesses can clear. Layouts are dealt again until
//! that player clears one (`trial`). Where that would take too long, mines are moved wherever the
//! player is stuck (`mend`).

pub mod daily;
pub mod fair;
pub mod ladder;
pub mod medals;
mod mend;
mod trial;

#[cfg(test)]
mod tests;

use crate::rules::{Board, Deal, Dice, Grade, Layout, Recipe};
use crate::solver::Budget;
use trial::Trial;

/// The budget for one board, in the solver's steps.
const BUDGET: Budget = Budget { steps: 600_000_000, bytes: 64 << 20 };
/// On boards other than the standard three, dealing again gives way to mending after about this
/// many cells have been dealt.
const CELLS_TO_REDEAL: usize = 4000;
/// Above this share of mines, dealing again is hopeless on any but tiny boards.
const HOPELESS_DENSITY: f64 = 0.25;
/// A board of more cells than this is mended for easier reasoning.
const LARGE: usize = 10_000;
/// A board of at most this many cells gets a limited number of attempts.
const TINY: usize = 12;
/// This is many times the layouts that a tiny board has.
const TINY_ATTEMPTS: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt {
    pub layout: Layout,
    /// Only a no-guess board has a grade.
    pub grade: Option<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no board that needs no guess was found within the budget")]
pub struct NotFound;

/// Deals the recipe's board. `is_wanted` is asked now and then, and ends the search by saying no.
pub fn deal(recipe: &Recipe, is_wanted: &dyn Fn() -> bool) -> Result<Dealt, NotFound> {
    deal_counting(recipe, is_wanted).0
}

/// Deals as [`deal`] does, and also returns the solver's steps that it took.
pub(crate) fn deal_counting(
    recipe: &Recipe,
    is_wanted: &dyn Fn() -> bool,
) -> (Result<Dealt, NotFound>, u64) {
    let mut budget = BUDGET;
    (search(recipe, is_wanted, &mut budget), BUDGET.steps - budget.steps)
}

fn search(
    recipe: &Recipe,
    is_wanted: &dyn Fn() -> bool,
    budget: &mut Budget,
) -> Result<Dealt, NotFound> {
    let Recipe { board, deal, grade: asked, start, seed } = *recipe;
    let mut dice = Dice::seeded(seed, 0);
    if deal != Deal::NoGuess {
        return Ok(Dealt { layout: deal.lay(board, start, &mut dice), grade: None });
    }
    let area = board.size().area();
    // Taking the first solvable one of fair deals makes each solvable layout equally likely.
    let redeals = match board {
        Board::BEGINNER | Board::INTERMEDIATE | Board::EXPERT => usize::MAX,
        _ if board.density() > HOPELESS_DENSITY && area > 100 => 0,
        _ => CELLS_TO_REDEAL / area,
    };
    let mut trial = Trial::new(board, start);
    let most = asked.unwrap_or(Grade::Count);
    // A mine is moved only where no reasoning helps, which keeps the board hard. On the largest
    // boards that would take too long.
    let mended_for = asked.unwrap_or(if area <= LARGE { Grade::Count } else { Grade::Pair });
    let attempts = if area <= TINY { TINY_ATTEMPTS } else { usize::MAX };
    for attempt in (0..attempts).take_while(|_| is_wanted()) {
        trial.shuffle(&mut dice);
        let grade = match attempt < redeals {
            true => trial.grade(most, budget),
            false => mend::until_solvable(&mut trial, mended_for, &mut dice, budget),
        };
        if grade.is_some() && asked.is_none_or(|asked| Some(asked) == grade) {
            return Ok(Dealt { layout: trial.layout(), grade });
        }
        budget.spend(200).map_err(|_| NotFound)?;
    }
    Err(NotFound)
}
