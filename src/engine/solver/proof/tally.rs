//! Counting: groups that share no cell, set against the mines that are left.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::groups::{Group, Pool, Recipe};
use super::step::FRAMES;
use crate::solver::count::Verdicts;
use crate::solver::{Budget, Field, Known};

/// Groups that take more steps are not counted with.
const MOST_COST: usize = 2;

#[derive(Clone, Debug)]
pub struct Tally {
    pub parts: Vec<Rc<Recipe>>,
    /// Whether the parts take few mines, so that the other cells are mines, or else many.
    pub leaves_mines: bool,
}

fn bound(group: &Group, leaves_mines: bool) -> i32 {
    if leaves_mines { group.most } else { group.least }
}

impl Tally {
    /// The other cells, and how far they are from being settled: below zero if nothing fits.
    pub fn slack(&self, field: &Field) -> Option<(Vec<usize>, i32)> {
        let (mut is_taken, mut left) = (vec![false; field.extent()], field.mines_left as i32);
        for group in self.parts.iter().map(|part| part.group(field)) {
            left -= bound(&group, self.leaves_mines);
            // With less known than when they were chosen, they may overlap.
            let is_apart =
                group.cells.iter().all(|&at| !std::mem::replace(&mut is_taken[at], true));
            is_apart.then_some(())?;
        }
        let is_other = |&at: &usize| field.known(at) == Known::Nothing && !is_taken[at];
        let others: Vec<usize> = (0..field.extent()).filter(is_other).collect();
        let slack = if self.leaves_mines { others.len() as i32 - left } else { left };
        Some((others, slack))
    }

    pub fn settles(&self, field: &Field) -> Verdicts {
        let others = self.slack(field).filter(|it| it.1 == 0).unwrap_or_default().0;
        others.into_iter().map(|at| (at, self.leaves_mines)).collect()
    }
}

/// What can be counted with.
pub struct Counter {
    pool: Pool,
    /// Each has the bit of its place here.
    cells: Vec<usize>,
}

/// The mines or safe cells that a choice accounts for, and its steps, negated.
type Worth = (i32, i32);

struct Packing<'a> {
    /// By its first cell: each group's place in the pool, its cells and its worth.
    starting: Vec<Vec<(usize, u128, Worth)>>,
    best: FxHashMap<u128, (Worth, Option<(usize, u128)>)>,
    budget: &'a mut Budget,
}

impl Packing<'_> {
    /// The most that groups within the `free` cells are worth.
    fn worth(&mut self, free: u128) -> Option<Worth> {
        if free == 0 {
            return Some((0, 0));
        }
        if let Some(known) = self.best.get(&free) {
            return Some(known.0);
        }
        self.budget.spend(400).ok()?;
        let mut best = (self.worth(free & (free - 1))?, None);
        for (group, cells, own) in self.starting[free.trailing_zeros() as usize].clone() {
            if cells & !free == 0 {
                let rest = self.worth(free & !cells)?;
                let worth = (own.0 + rest.0, own.1 + rest.1);
                best = if worth > best.0 { (worth, Some((group, cells))) } else { best };
            }
        }
        self.best.insert(free, best);
        Some(best.0)
    }
}

impl Counter {
    /// Absent if the numbers touch too many cells.
    pub fn new(field: &Field, clues: &[usize], budget: &mut Budget) -> Option<Self> {
        let mut cells: Vec<usize> = clues.iter().flat_map(|&at| field.unknown_around(at)).collect();
        // Column by column, which on a wide board leaves few cells half decided.
        cells.sort_unstable_by_key(|&at| (field.cell(at).x, at));
        cells.dedup();
        (cells.len() < 128).then_some(())?;
        let mut pool = Pool::new(field, clues);
        (0..MOST_COST).try_for_each(|_| pool.grow(budget).map(drop))?;
        Some(Self { pool, cells })
    }

    /// The groups that leave the least slack, in the fewest steps, without the `spared` cell.
    pub fn tightest(
        &self,
        leaves_mines: bool,
        spared: Option<usize>,
        budget: &mut Budget,
    ) -> Option<Tally> {
        let bit =
            |at: usize| self.cells.iter().position(|&own| own == at).map_or(0, |bit| 1_u128 << bit);
        let mut starting = vec![Vec::new(); self.cells.len()];
        for (place, found) in self.pool.all.iter().enumerate() {
            let (group, cost) = (&found.group, 1 + (FRAMES * found.cost) as i32);
            let cells: u128 = group.cells.iter().map(|&at| bit(at)).sum();
            let gain = if leaves_mines { group.size() - group.most } else { group.least };
            if gain > 0 {
                starting[cells.trailing_zeros() as usize].push((place, cells, (gain, -cost)));
            }
        }
        let mut packing = Packing { starting, best: FxHashMap::default(), budget };
        let (mut free, mut parts) =
            (((1 << self.cells.len()) - 1) & !spared.map_or(0, bit), Vec::new());
        packing.worth(free)?;
        while free != 0 {
            let choice = packing.best[&free].1;
            parts.extend(choice.map(|(group, _)| self.pool.all[group].recipe.clone()));
            free = choice.map_or(free & (free - 1), |(_, cells)| free & !cells);
        }
        Some(Tally { parts, leaves_mines })
    }
}
