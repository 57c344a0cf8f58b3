//! Changing a board, a mine or a given at a time, until it is as its plan asks.
//!
//! Mines are laid at random, and cells are opened until the board can be solved. A change is then
//! kept if it brings the board nearer to the plan, and now and then if it does not. Beyond the
//! summit the search settles for the nearest board of one round.

use super::expert::{self, Pace};
use super::grid::{Cells, Grid, pick};
use super::learner;
use super::motif::Motif;
use super::plan::Plan;
use super::play::{Care, Play};
use crate::rules::Dice;

/// The search begins afresh after this many tries.
const TRIES_A_ROUND: u32 = 8000;
/// What a stop too few or too many costs, in the units of coasting.
const STOP_COST: u32 = 140;
/// What each missing use of an idea costs.
const IDEA_COST: u32 = 200;
/// What it costs that a hint may show an idea too early.
const DISTRACTION_COST: u32 = 150;
/// Each open cell beyond this share of the board costs `OPEN_COST`.
const MOST_OPEN_PERCENT: u32 = 45;
const OPEN_COST: u32 = 20;
/// What each point of difficulty too few or too many costs.
const POINT_COST: u32 = 10;
/// A board that costs this much more than the last is taken half as often.
const TOLERANCE: u32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Draft {
    mines: Cells,
    givens: Cells,
    /// The cells that stay as they are.
    fixed: Cells,
}

/// A draft that the learner can clear.
#[derive(Clone, Copy)]
pub struct Rated {
    pub draft: Draft,
    pub stops: u32,
    pub difficulty: u32,
    /// How far it is from its plan. At 0 the search is over.
    shortfall: u32,
    /// The shortfall, and the coasting. The search goes where this is less.
    cost: u32,
}

impl Draft {
    pub fn start(self, grid: &Grid) -> Play<'_> {
        Play::new(grid, self.mines, self.givens)
    }

    /// Lays mines at random, and adds a given wherever the learner is stuck.
    fn random(grid: &Grid, plan: &Plan, dice: &mut Dice) -> Self {
        let wall = plan.practice.iter().find_map(|&(idea, _)| Motif::wall(idea, grid, dice));
        let opening = plan.has_opening.then(|| Motif::opening(grid, dice));
        let Motif { cells: fixed, mines, givens } = wall.or(opening).unwrap_or_default();
        let mut draft = Self { mines, givens, fixed };
        for _ in mines.count_ones()..plan.mines.start().midpoint(*plan.mines.end()) {
            draft.mines |= pick(grid.all & !draft.mines & !fixed, dice);
        }
        loop {
            let mut play = draft.start(grid);
            play.use_singles();
            learner::solve(&mut play, plan.hardest);
            if play.is_cleared() {
                return draft;
            }
            let safe = play.unknown & !play.mines;
            draft.givens |= pick(if safe & !fixed == 0 { safe } else { safe & !fixed }, dice);
        }
    }

    fn changed(self, grid: &Grid, dice: &mut Dice) -> Self {
        let Self { mut mines, mut givens, fixed } = self;
        let (free, plain) = (grid.all & !fixed, grid.all & !fixed & !mines & !givens);
        match dice.below(16) {
            0..2 => givens ^= pick(givens & free, dice),
            2 => givens ^= pick(plain, dice),
            3..6 => {
                let given = pick(givens & free, dice);
                givens ^= given | pick(grid.beside(given) & plain, dice);
            }
            6..11 => mines ^= pick(free, dice),
            _ => {
                let mine = pick(mines & free, dice);
                mines ^= mine | pick(grid.beside(mine) & free & !mines, dice);
            }
        }
        Self { mines, givens: givens & !mines, fixed }
    }

    /// Returns `None` if the learner cannot clear it, or if it costs more than `most`.
    fn rate(self, grid: &Grid, plan: &Plan, care: Care, most: u32) -> Option<Rated> {
        if !plan.mines.contains(&self.mines.count_ones()) {
            return None;
        }
        let mut start = self.start(grid);
        let most_open = grid.all.count_ones() * MOST_OPEN_PERCENT / 100;
        let mut shortfall = OPEN_COST * start.open.count_ones().saturating_sub(most_open);
        start.use_singles();
        // Single numbers must leave the covered cells of a motif alone.
        if self.fixed & !self.givens & !start.unknown != 0 {
            return None;
        }
        let Pace { stops, coasting } = expert::pace(start, care, plan.stops, most)?;
        shortfall += STOP_COST * plan.stops.abs_diff(stops);
        if coasting + shortfall > most {
            return None;
        }
        let mut play = start;
        let effort = learner::solve(&mut play, plan.hardest);
        let is_distracting =
            care == Care::Thorough && learner::may_be_distracted(start, plan.hardest);
        shortfall += DISTRACTION_COST * effort.distractions.max(is_distracting.into());
        for &(idea, times) in &plan.practice {
            shortfall += IDEA_COST * times.saturating_sub(effort.uses(idea));
        }
        let difficulty = effort.difficulty();
        let nearest = difficulty.clamp(*plan.difficulty.start(), *plan.difficulty.end());
        shortfall += POINT_COST * difficulty.abs_diff(nearest);
        let cost = coasting + shortfall;
        let rated = Rated { draft: self, stops, difficulty, shortfall, cost };
        (play.is_cleared() && cost <= most).then_some(rated)
    }
}

/// Returns the first board that meets the plan, or else the one that comes nearest.
pub fn best(grid: &Grid, plan: &Plan, dice: &mut Dice) -> Rated {
    let mut best = round(grid, plan, dice);
    for _ in 1..plan.rounds {
        if best.shortfall == 0 {
            break;
        }
        best = std::cmp::min_by_key(best, round(grid, plan, dice), |rated| rated.shortfall);
    }
    best
}

/// Improves one random board.
fn round(grid: &Grid, plan: &Plan, dice: &mut Dice) -> Rated {
    let thoroughly = |draft: Draft| draft.rate(grid, plan, Care::Thorough, u32::MAX);
    let mut best = loop {
        if let Some(rated) = thoroughly(Draft::random(grid, plan, dice)) {
            break rated;
        }
    };
    let (mut current, mut care) = (best, Care::Quick);
    for _ in 0..TRIES_A_ROUND {
        if best.shortfall == 0 {
            break;
        }
        // A slightly worse board is taken now and then, which leads out of dead ends.
        let most = current.cost + TOLERANCE * dice.any().trailing_zeros();
        let draft = current.draft.changed(grid, dice);
        if draft == current.draft {
            continue;
        }
        let Some(next) = draft.rate(grid, plan, care, most) else { continue };
        if next.shortfall >= best.shortfall {
            current = next;
        } else if let Some(checked) = thoroughly(draft) {
            // Once the quick look has been fooled, the search would go on fooling it.
            if checked.shortfall > next.shortfall {
                care = Care::Thorough;
            }
            current = checked;
            best = std::cmp::min_by_key(best, checked, |rated| rated.shortfall);
        }
    }
    best
}
