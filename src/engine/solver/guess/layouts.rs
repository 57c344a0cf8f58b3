//! Every layout of a small position, listed.
//!
//! The cells are decided one by one, going back as soon as a number or the count cannot be met.
//! Layouts that differ only by 50/50s form a *family*, of which a player can win only one.

use super::counted::CountedPosition;
use crate::solver::count::frontier::Frontier;
use crate::solver::{Budget, Field, Known};

/// Bounds the work of checking a family.
const LARGEST_FAMILY: usize = 16;

/// Lists the unknown cells, and each layout with a bit for each of them. Returns `None` beyond 64
/// cells or the budget.
pub fn list(counted: &CountedPosition, budget: &mut Budget) -> Option<(Vec<usize>, Vec<u64>)> {
    let mut field = counted.field.clone();
    if field.unknown > u64::BITS as usize {
        return None;
    }
    let clues = field.clues().to_vec();
    // In the order of a sweep, a wrong choice soon shows.
    let frontier = Frontier::new(&field, &clues);
    let groups = frontier.parts(&field).into_iter().flatten();
    let mut cells: Vec<_> = groups.flat_map(|group| frontier.groups[group].cells.iter()).collect();
    cells.extend(counted.unknown().filter(|&at| !counted.is_frontier(at)));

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
            if rules.iter().all(fits) {
                pending.push((next + 1, mines));
            }
        }
    }
    Some((cells, layouts))
}

/// Returns a bit for each of `cells` that touches `at`.
pub fn around(field: &Field, cells: &[usize], at: usize) -> u64 {
    let bit = |next| cells.iter().position(|&cell| cell == next);
    field.unknown_around(at).filter_map(bit).map(|bit| 1 << bit).sum()
}

/// Puts layouts that differ only by 50/50s side by side, and numbers each such family. `around`
/// has the neighbours of each of `cells`, and then of any safe cells.
pub fn sort_into_families(
    counted: &CountedPosition,
    cells: &[usize],
    around: &[u64],
    layouts: &mut [u64],
) -> Vec<u16> {
    let tosses = tosses(&counted.field, cells, around);
    let head = |&mines: &u64| {
        tosses.iter().fold(mines, |mines, &Toss { a, b, witnesses }| {
            if mines & (a | b | witnesses) == b | witnesses { mines ^ a ^ b } else { mines }
        })
    };
    layouts.sort_by_cached_key(head);
    // Tosses that overlap can lead to the same head from layouts that a number does tell apart.
    let agree = |a: u64, b: u64| {
        let mut safe = around.iter().enumerate().filter(|(cell, _)| (a | b) >> cell & 1 == 0);
        safe.all(|(_, around)| (a & around).count_ones() == (b & around).count_ones())
    };
    let (mut first, mut family) = (0, 0);
    let number = |(place, &layout): (usize, &u64)| {
        let kin = &layouts[first..place];
        if kin.len() >= LARGEST_FAMILY || !kin.iter().all(|&other| agree(layout, other)) {
            (first, family) = (place, family + 1);
        }
        family
    };
    layouts.iter().enumerate().map(number).collect()
}

/// A pair or a square of cells whose mines may be able to change sides unseen.
struct Toss {
    /// The cells of one side, and those of the other.
    a: u64,
    b: u64,
    /// The cells that tell the sides apart, unless they are mines.
    witnesses: u64,
}

fn tosses(field: &Field, cells: &[usize], around: &[u64]) -> Vec<Toss> {
    let bit = |at: &usize| Some(1_u64 << cells.iter().position(|cell| cell == at)?);
    let toss = |sides: [&[usize]; 2]| {
        let [a, b] = sides.map(|side| side.iter().map(bit).sum::<Option<u64>>());
        let (a, b) = (a?, b?);
        let tells = |around: u64| (around & a).count_ones() != (around & b).count_ones();
        let mut near = sides.into_iter().flatten().flat_map(|&at| field.neighbours(at));
        let is_told = near
            .any(|at| field.known(at) == Known::Number && tells(self::around(field, cells, at)));
        let witnesses = (0..around.len()).filter(|&cell| tells(around[cell])).map(|cell| 1 << cell);
        (!is_told).then(|| Toss { a, b, witnesses: witnesses.sum::<u64>() & !(a | b) })
    };
    let shapes = |&at: &usize| {
        let [.., e, _, s, se] = field.neighbours(at);
        [toss([&[at], &[e]]), toss([&[at], &[s]]), toss([&[at, se], &[e, s]])]
    };
    cells.iter().flat_map(shapes).flatten().collect()
}
