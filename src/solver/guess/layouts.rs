//! Every layout of a small position, listed.

use super::odds::Odds;
use crate::solver::frontier::Frontier;
use crate::solver::{Budget, Field, Known};

/// The unknown cells, and each layout with a bit for each of them. `None` beyond 64 cells or the
/// budget.
pub fn list(odds: &Odds, budget: &mut Budget) -> Option<(Vec<usize>, Vec<u64>)> {
    let mut field = odds.field.clone();
    (field.unknown <= u64::BITS as usize).then_some(())?;
    let clues = field.clues().to_vec();
    // In the order of a sweep, a wrong choice soon shows.
    let frontier = Frontier::new(&field, &clues);
    let groups = frontier.parts(&field).into_iter().flatten();
    let mut cells: Vec<_> = groups.flat_map(|group| frontier.groups[group].cells.iter()).collect();
    cells.extend(odds.unknown().filter(|&at| !odds.is_frontier(at)));

    let rules = |&at: &usize| {
        let numbers = field.neighbours(at).into_iter().filter(|&n| field.known(n) == Known::Number);
        let mut rules: Vec<_> =
            numbers.map(|n| (around(&field, &cells, n), field.need(n) as u32)).collect();
        rules.push((u64::MAX >> (64 - cells.len()), field.mines_left as u32));
        rules
    };
    let rules: Vec<_> = cells.iter().map(rules).collect();
    let (mut layouts, mut pending) = (Vec::new(), vec![(0, 0_u64)]);
    while let Some((next, mines)) = pending.pop() {
        let Some(rules) = rules.get(next) else {
            layouts.push(mines);
            continue;
        };
        budget.spend(2 * rules.len()).ok()?;
        let to_come = u64::MAX << next << 1;
        for mines in [mines, mines | 1 << next] {
            let fits = |&(cells, need): &(u64, u32)| {
                let placed = (mines & cells).count_ones();
                placed <= need && need <= placed + (cells & to_come).count_ones()
            };
            pending.extend(rules.iter().all(fits).then_some((next + 1, mines)));
        }
    }
    Some((cells, layouts))
}

/// A bit for each of `cells` that touches `at`.
pub fn around(field: &Field, cells: &[usize], at: usize) -> u64 {
    let bit = |next| cells.iter().position(|&cell| cell == next);
    field.unknown_around(at).filter_map(bit).map(|bit| 1 << bit).sum()
}
