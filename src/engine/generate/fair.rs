//! Fair guesses: moving the mines so that a guess comes out as the rules say.
//!
//! The solver says whether each cell of the move is a forced or a needless guess. If the layout
//! would give the wrong outcome, a new one is drawn with equal chance from all that give the right
//! one and agree with everything shown.

use crate::rules::{Action, Cell, Dice, Game, Guesses, Layout, View};
use crate::solver::{self, Budget, Chance, Known, Pockets, Sampler, SolveError};

/// This keeps the dice of a redraw apart from those that deal a series of boards.
const REDRAWS: u64 = 1 << 62;
/// What reading a position costs for each cell, in the solver's steps.
const CELL_STEPS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    AsLaid,
    Forgiven(Layout),
    Punished(Layout),
    /// The position is too hard for the budget, so the guess takes its chance.
    TooHard,
}

/// Decides what must happen to the mines before `action` is played.
pub fn rule(game: &Game, action: Action, mut budget: Budget) -> Ruling {
    match try_to_rule(game, action, &mut budget) {
        Ok(ruling) => ruling,
        Err(SolveError::TooHard) => Ruling::TooHard,
        // No layout gives that outcome, as when a chord opens both sides of a toss.
        Err(_) => Ruling::AsLaid,
    }
}

fn try_to_rule(game: &Game, action: Action, budget: &mut Budget) -> Result<Ruling, SolveError> {
    let guesses = game.record().rules.guesses;
    let is_fair = guesses != Guesses::Classic && !game.status().is_over();
    let Some(layout) = game.layout().filter(|_| is_fair) else { return Ok(Ruling::AsLaid) };
    let (mut targets, is_mine) = (game.targets(action), |cell: &Cell| layout.is_mine(*cell));
    if targets.is_empty() || (guesses == Guesses::Forgiving && !targets.iter().any(is_mine)) {
        return Ok(Ruling::AsLaid);
    }
    budget.spend(CELL_STEPS * game.size().area())?;
    let view = game.view();
    let known = solver::at_a_glance(&view)?;
    targets.retain(|&cell| known(cell) != Known::Safe);
    if targets.is_empty() || targets.iter().any(|&cell| known(cell) == Known::Mine) {
        return Ok(Ruling::AsLaid);
    }
    let solution = solver::solve_within(&view, budget)?;
    targets.retain(|&cell| solution.chance(cell) != Some(Chance::Safe));
    if targets.is_empty() || targets.iter().any(|&cell| solution.chance(cell) == Some(Chance::Mine))
    {
        return Ok(Ruling::AsLaid);
    }
    let pockets = Pockets::of(&view, &solution, budget)?;
    let (forced, needless): (Vec<_>, Vec<_>) =
        targets.into_iter().partition(|&cell| pockets.is_forced(cell));
    let fatal = needless.iter().find(|cell| is_mine(cell)).or(needless.first());
    let fatal = fatal.filter(|_| guesses == Guesses::Strict);
    let outcome: Vec<_> =
        forced.iter().map(|&cell| (cell, false)).chain(fatal.map(|&cell| (cell, true))).collect();
    if outcome.iter().all(|(cell, is)| is_mine(cell) == *is) {
        return Ok(Ruling::AsLaid);
    }
    let redrawn = redraw(game, layout, outcome, budget)?;
    Ok(if fatal.is_some() { Ruling::Punished(redrawn) } else { Ruling::Forgiven(redrawn) })
}

/// Draws a layout that agrees with `given`. What an undo has covered again is kept too, so that the
/// new layout replays the whole record.
fn redraw(
    game: &Game,
    layout: &Layout,
    mut given: Vec<(Cell, bool)>,
    budget: &mut Budget,
) -> Result<Layout, SolveError> {
    let shown = || game.size().cells().filter(|&cell| game.was_shown(cell));
    given.extend(shown().filter(|&cell| layout.is_mine(cell)).map(|cell| (cell, true)));
    let view = View::new(game.size(), game.board().mines(), |cell| {
        (game.was_shown(cell) && !layout.is_mine(cell)).then(|| layout.number(cell))
    });
    let seed = game.record().recipe.map_or(0, |recipe| recipe.seed);
    let mut dice = Dice::seeded(seed, REDRAWS + shown().count() as u64);
    Ok(Sampler::new(&view, &given, budget)?.draw(&mut dice))
}
