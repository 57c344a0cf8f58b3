//! The guess most likely to win the game, which is often not the safest cell.
//!
//! A 50/50 that nothing can resolve is played at once (`twins`). A small position is searched
//! exactly (`endgame`). In any other, the likeliest cells are tried a move ahead (`lookahead`).
//! `choose` has the order in full, and `docs/performance.md` the techniques that gained nothing.

mod counted;
mod endgame;
mod layouts;
mod lookahead;
mod outlook;
mod player;
mod twins;

#[cfg(test)]
mod tests;

use super::{Budget, Chance, Field, Known, Solution};
use crate::rules::{Cell, Size, View};
use counted::CountedPosition;
use endgame::Endgame;
pub use player::Player;

/// The budget for counting a position, and those that its cells may lead to.
const COUNTING: Budget = Budget { steps: 12_000_000, bytes: 32 << 20 };
/// Chances that differ by less are equal but for rounding.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    /// The chance that the cell is a mine.
    pub chance: f64,
    pub reason: GuessReason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuessReason {
    Safest,
    /// Nothing can ever tell it from its twin, so waiting gains nothing.
    FiftyFifty,
    /// Its number is likely to make the next move safe.
    OpensTheWay,
    /// Every way to play on was searched, and `win` is the chance of winning.
    Endgame {
        win: f64,
    },
}

/// Returns a safe cell if there is one, and `None` if only mines are left.
pub fn best_guess(view: &View, solution: &Solution) -> Option<Guess> {
    let (safest, least) = safest(view, solution)?;
    let chosen = (least > 0.0).then(|| choose(field_of(view, solution)?, view.size())).flatten();
    let (cell, reason) = chosen.unwrap_or((safest, None));
    let chance = solution.chance(cell)?.of_mine();
    let plain =
        if chance < least + ROUNDING { GuessReason::Safest } else { GuessReason::OpensTheWay };
    Some(Guess { cell, chance, reason: reason.unwrap_or(plain) })
}

/// Returns the exact chance of winning by opening `cell` now and playing on perfectly, if the
/// endgame is small enough to search.
pub fn chance_of_winning(view: &View, solution: &Solution, cell: Cell) -> Option<f64> {
    let chance = view.size().contains(cell).then(|| solution.chance(cell))??;
    let counted = CountedPosition::of(field_of(view, solution)?, &mut { COUNTING }).ok()?;
    let mut endgame = Endgame::of(&counted)?;
    match chance {
        Chance::Mine => Some(0.0),
        _ => endgame.chance_after(counted.field.index(cell)),
    }
}

/// Returns the safest cell and its risk. Among equals, fewer neighbours mean a likelier opening.
fn safest(view: &View, solution: &Solution) -> Option<(Cell, f64)> {
    let open = || solution.covered().filter(|&(_, chance)| chance != Chance::Mine);
    let least = open().map(|(_, chance)| chance.of_mine()).min_by(f64::total_cmp)?;
    let equals = open().filter(|(_, chance)| chance.of_mine() <= least * (1.0 + ROUNDING));
    let (cell, _) = equals.min_by_key(|&(cell, _)| view.size().neighbours(cell).count())?;
    Some((cell, least))
}

fn field_of(view: &View, solution: &Solution) -> Option<Field> {
    let mut field = Field::of(view).ok()?;
    for (cell, _) in solution.covered().filter(|&(_, chance)| chance == Chance::Mine) {
        field.learn(field.index(cell), Known::Mine);
    }
    Some(field)
}

/// Returns the best cell, with its reason if that is a proof, or `None` if the budget is too small.
fn choose(field: Field, size: Size) -> Option<(Cell, Option<GuessReason>)> {
    let mut budget = COUNTING;
    let counted = CountedPosition::of(field, &mut budget).ok()?;
    let answer = |at, reason| Some((counted.field.cell(at), reason));
    let toss = twins::coin_toss(&counted);
    // In a 50/50 of more than two cells the sides may differ in what they tell, so that waits for
    // the search.
    if let Some(&[at, _]) = toss.as_deref() {
        return answer(at, Some(GuessReason::FiftyFifty));
    }
    if let Some((at, win)) = Endgame::of(&counted).and_then(|mut endgame| endgame.best()) {
        return answer(at, Some(GuessReason::Endgame { win }));
    }
    if counted.field.unknown == size.area() {
        // A corner is the likeliest to open an area, and looking ahead does not see how far.
        return answer(counted.field.index(Cell::new(0, 0)), None);
    }
    if let Some(cells) = toss {
        return answer(cells[0], Some(GuessReason::FiftyFifty));
    }
    if let Some(at) = twins::toss_or_safe(&counted) {
        return answer(at, None);
    }
    // This gets a budget of its own, so that a large board cannot spend all before any cell is
    // tried.
    let worth =
        twins::worth_of_surviving(&counted, &mut Budget { steps: budget.steps / 3, ..budget });
    let best = lookahead::best(&counted, &worth, &mut budget)?;
    answer(lookahead::safer_first(&counted, best, &mut budget).unwrap_or(best), None)
}
