//! Counting: groups that share no cell, set against the mines that are left.
//!
//! If groups that share no cell must hold all the mines that are left, every other cell is safe. If
//! they can hold so few that the other cells are just enough, those are mines. Choosing the groups
//! is a packing problem, solved by dynamic programming over the cells that are still free.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::groups::{BoundedGroup, Derivation, GroupPool};
use super::step::FRAMES;
use crate::solver::field::Settled;
use crate::solver::{Budget, Field, Known};

/// A group that takes more steps than this is left out of a sum.
const MOST_COST: usize = 2;

#[derive(Clone, Debug)]
pub struct MineSum {
    pub parts: Vec<Rc<Derivation>>,
    /// Whether the parts take few mines, so that the other cells are mines, or else many.
    pub leaves_mines: bool,
}

fn bound(group: &BoundedGroup, leaves_mines: bool) -> i32 {
    if leaves_mines { group.most } else { group.least }
}

impl MineSum {
    /// Returns the other cells, and how far they are from being settled_cells: below zero if
    /// nothing fits.
    pub fn slack(&self, field: &Field) -> Option<(Vec<usize>, i32)> {
        let (mut is_taken, mut left) = (vec![false; field.extent()], field.mines_left as i32);
        for group in self.parts.iter().map(|part| part.group(field)) {
            left -= bound(&group, self.leaves_mines);
            // With less known than when they were chosen, they may overlap.
            let is_apart =
                group.cells.iter().all(|&at| !std::mem::replace(&mut is_taken[at], true));
            if !is_apart {
                return None;
            }
        }
        let is_other = |&at: &usize| field.known(at) == Known::Nothing && !is_taken[at];
        let others: Vec<usize> = (0..field.extent()).filter(is_other).collect();
        let slack = if self.leaves_mines { others.len() as i32 - left } else { left };
        Some((others, slack))
    }

    pub fn settles(&self, field: &Field) -> Vec<Settled> {
        let Some((others, 0)) = self.slack(field) else { return Vec::new() };
        others.into_iter().map(|at| Settled { at, is_mine: self.leaves_mines }).collect()
    }
}

/// The groups from which a sum can be chosen.
pub struct SumSearch {
    pool: GroupPool,
    /// Each cell's bit in a set is its index in this list.
    cells: Vec<usize>,
}

/// How good a choice of groups is. The greater is the better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    /// The mines, or the safe cells, that the groups account for.
    gain: i32,
    /// The steps that they take, negated.
    brevity: i32,
}

/// A group that may be chosen.
#[derive(Clone, Copy)]
struct Piece {
    /// Its index in the pool.
    group: usize,
    cells: u128,
    worth: Worth,
}

/// The best choice of groups within some cells.
#[derive(Clone, Copy)]
struct BestPacking {
    worth: Worth,
    /// The group that covers the first of the cells, if one does.
    first: Option<usize>,
    /// The cells that are left once the first is decided.
    rest: u128,
}

struct Packing<'a> {
    /// For each cell, the groups that begin with it.
    starting: Vec<Vec<Piece>>,
    best: FxHashMap<u128, BestPacking>,
    budget: &'a mut Budget,
}

impl Packing<'_> {
    /// Returns the most that groups within the `free` cells are worth.
    fn worth(&mut self, free: u128) -> Option<Worth> {
        if free == 0 {
            return Some(Worth::default());
        }
        if let Some(known) = self.best.get(&free) {
            return Some(known.worth);
        }
        self.budget.spend(400).ok()?;
        let rest = free & (free - 1);
        let mut best = BestPacking { worth: self.worth(rest)?, first: None, rest };
        for Piece { group, cells, worth: own } in
            self.starting[free.trailing_zeros() as usize].clone()
        {
            if cells & !free == 0 {
                let rest = free & !cells;
                let others = self.worth(rest)?;
                let worth =
                    Worth { gain: own.gain + others.gain, brevity: own.brevity + others.brevity };
                if worth > best.worth {
                    best = BestPacking { worth, first: Some(group), rest };
                }
            }
        }
        self.best.insert(free, best);
        Some(best.worth)
    }
}

impl SumSearch {
    /// Returns `None` if the numbers touch too many cells.
    pub fn new(field: &Field, clues: &[usize], budget: &mut Budget) -> Option<Self> {
        let mut cells: Vec<usize> = clues.iter().flat_map(|&at| field.unknown_around(at)).collect();
        // Going column by column leaves few cells half decided on a wide board.
        cells.sort_unstable_by_key(|&at| (field.cell(at).x, at));
        cells.dedup();
        if cells.len() >= 128 {
            return None;
        }
        let mut pool = GroupPool::new(field, clues);
        for _ in 0..MOST_COST {
            pool.grow(budget)?;
        }
        Some(Self { pool, cells })
    }

    /// Returns the groups that leave the least slack, in the fewest steps, without the `spared`
    /// cell.
    pub fn tightest(
        &self,
        leaves_mines: bool,
        spared: Option<usize>,
        budget: &mut Budget,
    ) -> Option<MineSum> {
        let bit =
            |at: usize| self.cells.iter().position(|&own| own == at).map_or(0, |bit| 1_u128 << bit);
        let mut starting = vec![Vec::new(); self.cells.len()];
        for (place, found) in self.pool.all.iter().enumerate() {
            let (group, cost) = (&found.group, 1 + (FRAMES * found.cost) as i32);
            let cells: u128 = group.cells.iter().map(|&at| bit(at)).sum();
            let gain = if leaves_mines { group.size() - group.most } else { group.least };
            if gain > 0 {
                let piece = Piece { group: place, cells, worth: Worth { gain, brevity: -cost } };
                starting[cells.trailing_zeros() as usize].push(piece);
            }
        }
        let mut packing = Packing { starting, best: FxHashMap::default(), budget };
        let (mut free, mut parts) =
            (((1 << self.cells.len()) - 1) & !spared.map_or(0, bit), Vec::new());
        packing.worth(free)?;
        while free != 0 {
            let BestPacking { first, rest, .. } = packing.best[&free];
            parts.extend(first.map(|group| self.pool.all[group].derivation.clone()));
            free = rest;
        }
        Some(MineSum { parts, leaves_mines })
    }
}
