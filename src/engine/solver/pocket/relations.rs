//! Sets of cells that hold a known number of mines, and all that follows by adding and subtracting
//! them: Gaussian elimination, modulo a prime so that it is exact.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::solver::{Budget, SolveError};

const PRIME: u64 = (1 << 31) - 1;
/// What changing one term costs, in the solver's steps.
const TERM_STEPS: usize = 20;

/// Cells, each with a factor that is not zero.
type Sum = BTreeMap<usize, u64>;

#[derive(Default)]
pub struct Relations {
    /// Each sum is kept under a cell that is in no other sum, and has the factor 1 in it.
    sums: BTreeMap<usize, Sum>,
    /// For each other cell, the sums that it is in.
    within: FxHashMap<usize, FxHashSet<usize>>,
}

fn inverse(factor: u64) -> u64 {
    let step = |power: u64, bit: u32| {
        power * power % PRIME * if (PRIME - 2) >> bit & 1 == 1 { factor } else { 1 } % PRIME
    };
    (0..31).rev().fold(1, step)
}

fn subtract(from: &mut Sum, other: &Sum, times: u64) {
    for (&cell, &factor) in other {
        match (from.get(&cell).unwrap_or(&0) + (PRIME - times) * factor) % PRIME {
            0 => from.remove(&cell),
            left => from.insert(cell, left),
        };
    }
}

impl Relations {
    /// Returns what the known sums leave of the sum of `cells`.
    fn remainder(&self, cells: &[usize], budget: &mut Budget) -> Result<Sum, SolveError> {
        let mut left: Sum = cells.iter().map(|&cell| (cell, 1)).collect();
        for sum in cells.iter().filter_map(|cell| self.sums.get(cell)) {
            budget.spend(TERM_STEPS * sum.len())?;
            subtract(&mut left, sum, 1);
        }
        Ok(left)
    }

    pub fn are_counted(&self, cells: &[usize], budget: &mut Budget) -> Result<bool, SolveError> {
        Ok(self.remainder(cells, budget)?.is_empty())
    }

    /// Takes it that `cells` hold the same number of mines in every layout.
    pub fn add(&mut self, cells: &[usize], budget: &mut Budget) -> Result<(), SolveError> {
        let mut sum = self.remainder(cells, budget)?;
        let uses = |cell| self.within.get(cell).map_or(0, FxHashSet::len);
        let Some((&own, &factor)) = sum.iter().min_by_key(|(cell, _)| uses(cell)) else {
            return Ok(());
        };
        let scale = inverse(factor);
        for factor in sum.values_mut() {
            *factor = *factor * scale % PRIME;
        }
        for name in self.within.remove(&own).unwrap_or_default() {
            budget.spend(2 * TERM_STEPS * sum.len())?;
            let Some(other) = self.sums.get_mut(&name) else { continue };
            subtract(other, &sum, other[&own]);
            for cell in sum.keys().filter(|&&cell| cell != own) {
                let within = self.within.entry(*cell).or_default();
                if other.contains_key(cell) {
                    within.insert(name);
                } else {
                    within.remove(&name);
                }
            }
        }
        for &cell in sum.keys().filter(|&&cell| cell != own) {
            self.within.entry(cell).or_default().insert(own);
        }
        self.sums.insert(own, sum);
        Ok(())
    }

    /// Returns the least sets of cells that no relation ties to any other.
    pub fn independent_sets(&self) -> Vec<Vec<usize>> {
        let (mut sets, mut seen) = (Vec::new(), FxHashSet::default());
        for &first in self.sums.keys() {
            let (mut set, mut pending) = (Vec::new(), vec![first]);
            while let Some(cell) = pending.pop() {
                if seen.insert(cell) {
                    set.push(cell);
                    pending.extend(self.sums.get(&cell).into_iter().flat_map(Sum::keys));
                    pending.extend(self.within.get(&cell).into_iter().flatten());
                }
            }
            if !set.is_empty() {
                sets.push(set);
            }
        }
        sets
    }
}
