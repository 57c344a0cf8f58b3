//! Finding the next deductions, by the kind of reasoning that a person finds easiest.

use super::groups::Pool;
use super::moves::{Breach, Move, agreed, learn, pare};
use super::tally::{Counter, Tally};
use crate::rules::Cell;
use crate::solver::conflict::shrink;
use crate::solver::count::Verdicts;
use crate::solver::{Budget, Field};

/// The certain cells for which a hard proof is sought.
const TARGETS: usize = 12;
/// How far from those its numbers may lie, and how many steps of groups it may take.
const REACH: u8 = 8;
const MOST_GROUPS: usize = 6;
/// What one kind of reasoning may spend on one deduction.
const EFFORT: Budget = Budget { steps: 6_000_000, ..Budget::POSITION };

pub fn singles(field: &Field, clues: &[usize]) -> impl Iterator<Item = Move> {
    let is_ripe =
        |&&at: &&usize| field.room(at) > 0 && [0, field.room(at)].contains(&field.need(at));
    clues.iter().filter(is_ripe).map(|&at| Move::Single(at))
}

/// Those side by side first. A number that settles its cells alone makes no pair.
pub fn pairs(
    field: &Field,
    clues: &[usize],
    is_usable: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Move> {
    let is_open = move |at: usize| is_usable(at) && (1..field.room(at)).contains(&field.need(at));
    clues.iter().flat_map(move |&a| {
        let partners = is_open(a).then(|| field.fruitful_partners(a)).into_iter().flatten();
        let mut partners: Vec<usize> = partners.filter(|&b| is_open(b)).collect();
        partners.sort_by_key(|&b| a.abs_diff(b) != 1 && field.cell(a).x != field.cell(b).x);
        partners.into_iter().map(move |b| Move::Pair(a, b))
    })
}

/// Of the first few pairs, the one from which single numbers come soonest to a wanted cell.
pub fn leading_pair(
    field: &Field,
    clues: &[usize],
    pairs: &[Move],
    wanted: &dyn Fn(usize) -> bool,
) -> Option<Move> {
    let rounds = |pair: &Move| {
        let mut field = field.clone();
        pair.make(&mut field);
        for round in 0..MOST_GROUPS {
            let found: Verdicts =
                singles(&field, clues).flat_map(|it| it.settles(&field)).collect();
            if found.iter().any(|it| wanted(it.0)) {
                return Some(round);
            }
            learn(&mut field, &found);
        }
        None
    };
    let leading = pairs.iter().take(TARGETS).filter_map(|pair| Some((rounds(pair)?, pair)));
    leading.min_by_key(|it| it.0).map(|it| it.1.clone())
}

/// Where single numbers and pairs find nothing.
pub struct Hard<'a> {
    pub field: &'a Field,
    pub clues: &'a [usize],
    pub near: Cell,
    pub wanted: &'a dyn Fn(usize) -> bool,
    pub budget: &'a mut Budget,
}

impl Hard<'_> {
    /// Absent if nothing is certain, or if that is too hard to tell.
    pub fn find(&mut self, counts: bool) -> Option<Move> {
        let mut targets = agreed(self.field, self.clues, counts, self.budget)?;
        targets.sort_by_key(|&verdict| self.urgency(verdict));
        targets.truncate(TARGETS);
        let first = *targets.first()?;
        self.budget.spend(EFFORT.steps as usize / 10).ok()?;
        let by_groups = if counts { self.by_counting(&targets) } else { self.by_groups(&targets) };
        by_groups
            .or_else(|| self.by_cases(&targets, counts))
            .or_else(|| Some(self.by_ways(first, counts)))
    }

    fn urgency(&self, (at, is_mine): (usize, bool)) -> (bool, u8, bool) {
        (!(self.wanted)(at), self.field.cell(at).distance(self.near), is_mine)
    }

    fn clues_near(&self, targets: &[(usize, bool)]) -> Vec<usize> {
        let is_near = |&at: &usize| {
            targets.iter().any(|it| self.field.cell(it.0).distance(self.field.cell(at)) <= REACH)
        };
        self.clues.iter().copied().filter(is_near).collect()
    }

    fn by_groups(&self, targets: &Verdicts) -> Option<Move> {
        let (mut pool, mut effort) = (Pool::new(self.field, &self.clues_near(targets)), EFFORT);
        for _ in 0..MOST_GROUPS {
            let rank = |(_, verdicts): &(_, Verdicts)| {
                (
                    verdicts.iter().map(|&it| self.urgency(it)).min(),
                    std::cmp::Reverse(verdicts.len()),
                )
            };
            if let Some((recipe, _)) = pool.grow(&mut effort)?.into_iter().min_by_key(rank) {
                return Some(Move::Groups(recipe));
            }
        }
        None
    }

    fn by_counting(&self, targets: &Verdicts) -> Option<Move> {
        let settles = |tally: &Tally| !tally.settles(self.field).is_empty();
        let bare = [false, true].map(|leaves_mines| Tally { parts: Vec::new(), leaves_mines });
        let with_parts = || {
            let mut effort = EFFORT;
            let counter = Counter::new(self.field, self.clues, &mut effort)?;
            let tallies = targets
                .iter()
                .map_while(|&(at, is_mine)| counter.tightest(is_mine, Some(at), &mut effort));
            tallies.into_iter().find(settles)
        };
        bare.into_iter().find(settles).or_else(with_parts).map(Move::Count)
    }

    /// Of the suppositions that fail, the one that does so soonest.
    fn by_cases(&self, targets: &Verdicts, counts: bool) -> Option<Move> {
        let mut effort = EFFORT;
        let refuted = targets.iter().filter_map(|&(at, truth)| {
            let clues = if counts { self.clues.to_vec() } else { self.clues_near(&[(at, truth)]) };
            let mut supposed = self.field.clone();
            learn(&mut supposed, &[(at, !truth)]);
            let (mut moves, breach) = follow(supposed.clone(), &clues, counts, &mut effort)?;
            pare(&supposed, &mut moves, &mut effort, |field| breach.holds(field));
            let length =
                moves.len() + if let Breach::Count(it) = &breach { it.parts.len() } else { 0 };
            Some((!(self.wanted)(at), length, Move::Suppose { at, is_mine: !truth, moves, breach }))
        });
        refuted.min_by_key(|it| (it.0, it.1)).map(|it| it.2)
    }

    /// Numbers that prove the target, none of which can be spared.
    fn by_ways(&mut self, target: (usize, bool), counts: bool) -> Move {
        let (mut numbers, cell) = (self.clues.to_vec(), self.field.cell(target.0));
        numbers.sort_by_key(|&at| cell.distance(self.field.cell(at)));
        let numbers = shrink(numbers, |fewer| {
            self.budget.steps > 0
                && agreed(self.field, fewer, counts, self.budget)
                    .is_some_and(|it| it.contains(&target))
        });
        Move::Ways { numbers, counts }
    }
}

/// Makes the easy moves until a number breaks, or the count does.
fn follow(
    mut field: Field,
    clues: &[usize],
    counts: bool,
    effort: &mut Budget,
) -> Option<(Vec<Move>, Breach)> {
    let mut moves = Vec::new();
    let broken =
        |field: &Field| clues.iter().map(|&at| Breach::Number(at)).find(|it| it.holds(field));
    while broken(&field).is_none() {
        effort.spend(50 * clues.len()).ok()?;
        let mut round: Vec<Move> = singles(&field, clues).collect();
        if round.is_empty() {
            round.extend(pairs(&field, clues, |at| clues.contains(&at)).next());
        }
        if round.is_empty() {
            let left: Vec<usize> = clues.iter().copied().filter(|&at| field.room(at) > 0).collect();
            let counter = counts.then(|| Counter::new(&field, &left, effort))??;
            let tallies =
                [false, true].into_iter().filter_map(|it| counter.tightest(it, None, effort));
            return tallies.map(Breach::Count).find(|it| it.holds(&field)).map(|it| (moves, it));
        }
        for next in round {
            if broken(&field).is_none() && !next.settles(&field).is_empty() {
                next.make(&mut field);
                moves.push(next);
            }
        }
    }
    Some((moves, broken(&field)?))
}
