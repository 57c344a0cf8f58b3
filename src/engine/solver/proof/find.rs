//! Finding the next deductions, by the kind of reasoning that a person finds easiest.
//!
//! Single numbers and pairs are simply listed. Beyond them, the exact count first says which cells
//! are certain, and an explanation is sought for the nearest few: by groups, then by cases, and as
//! a last resort by saying that all the ways agree.

use super::deduction::{Breach, Deduction, Evidence, agreed, learn, pare};
use super::groups::GroupPool;
use super::mine_sum::{MineSum, SumSearch};
use crate::rules::Cell;
use crate::solver::conflict::shrink;
use crate::solver::field::Settled;
use crate::solver::{Budget, Field};

/// A hard proof is sought for at most this many certain cells.
const TARGETS: usize = 12;
/// A hard proof's numbers may lie this far from those cells.
const REACH: u8 = 8;
/// A proof by groups may take this many steps.
const MOST_GROUPS: usize = 6;
/// What one kind of reasoning may spend on one deduction.
const EFFORT: Budget = Budget { steps: 6_000_000, ..Budget::POSITION };

pub fn singles(field: &Field, clues: &[usize]) -> impl Iterator<Item = Deduction> {
    let is_ripe =
        |&&at: &&usize| field.room(at) > 0 && [0, field.room(at)].contains(&field.need(at));
    clues.iter().filter(is_ripe).map(|&at| Deduction::Single(at))
}

/// Lists the pairs that prove something, those side by side first. A number that settles its cells
/// alone makes no pair.
pub fn pairs(
    field: &Field,
    clues: &[usize],
    is_usable: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Deduction> {
    let is_open = move |at: usize| is_usable(at) && (1..field.room(at)).contains(&field.need(at));
    clues.iter().flat_map(move |&a| {
        let partners = is_open(a).then(|| field.fruitful_partners(a)).into_iter().flatten();
        let mut partners: Vec<usize> = partners.filter(|&b| is_open(b)).collect();
        partners.sort_by_key(|&b| a.abs_diff(b) != 1 && field.cell(a).x != field.cell(b).x);
        partners.into_iter().map(move |b| Deduction::Pair(a, b))
    })
}

/// Picks, of the first few pairs, the one from which single numbers come soonest to a wanted cell.
pub fn leading_pair(
    field: &Field,
    clues: &[usize],
    pairs: &[Deduction],
    wanted: &dyn Fn(usize) -> bool,
) -> Option<Deduction> {
    let rounds = |pair: &Deduction| {
        let mut field = field.clone();
        pair.apply(&mut field);
        for round in 0..MOST_GROUPS {
            let found: Vec<Settled> =
                singles(&field, clues).flat_map(|it| it.settles(&field)).collect();
            if found.iter().any(|it| wanted(it.at)) {
                return Some(round);
            }
            learn(&mut field, &found);
        }
        None
    };
    let leading = pairs.iter().take(TARGETS).filter_map(|pair| Some((rounds(pair)?, pair)));
    leading.min_by_key(|&(rounds, _)| rounds).map(|(_, pair)| pair.clone())
}

/// The search for a deduction where single numbers and pairs find nothing.
pub struct HardSearch<'a> {
    pub field: &'a Field,
    pub clues: &'a [usize],
    pub near: Cell,
    pub wanted: &'a dyn Fn(usize) -> bool,
    pub budget: &'a mut Budget,
}

impl HardSearch<'_> {
    /// Returns `None` if nothing is certain, or if that is too hard to tell.
    pub fn find(&mut self, evidence: Evidence) -> Option<Deduction> {
        let mut targets = agreed(self.field, self.clues, evidence, self.budget)?;
        targets.sort_by_key(|&target| self.urgency(target));
        targets.truncate(TARGETS);
        let first = *targets.first()?;
        self.budget.spend(EFFORT.steps as usize / 10).ok()?;
        let by_groups = match evidence {
            Evidence::Numbers => self.by_groups(&targets),
            Evidence::NumbersAndCount => self.by_counting(&targets),
        };
        by_groups
            .or_else(|| self.by_cases(&targets, evidence))
            .or_else(|| Some(self.by_ways(first, evidence)))
    }

    /// Ranks wanted cells first, then near ones, then safe ones.
    fn urgency(&self, Settled { at, is_mine }: Settled) -> impl Ord + use<> {
        (!(self.wanted)(at), self.field.cell(at).distance(self.near), is_mine)
    }

    fn clues_near(&self, targets: &[Settled]) -> Vec<usize> {
        let is_near = |&at: &usize| {
            targets.iter().any(|it| self.field.cell(it.at).distance(self.field.cell(at)) <= REACH)
        };
        self.clues.iter().copied().filter(is_near).collect()
    }

    fn by_groups(&self, targets: &[Settled]) -> Option<Deduction> {
        let (mut pool, mut effort) =
            (GroupPool::new(self.field, &self.clues_near(targets)), EFFORT);
        for _ in 0..MOST_GROUPS {
            let rank = |(_, settled): &(_, Vec<Settled>)| {
                (settled.iter().map(|&it| self.urgency(it)).min(), std::cmp::Reverse(settled.len()))
            };
            if let Some((derivation, _)) = pool.grow(&mut effort)?.into_iter().min_by_key(rank) {
                return Some(Deduction::Groups(derivation));
            }
        }
        None
    }

    fn by_counting(&self, targets: &[Settled]) -> Option<Deduction> {
        let settles = |mine_sum: &MineSum| !mine_sum.settles(self.field).is_empty();
        let bare = [false, true].map(|leaves_mines| MineSum { parts: Vec::new(), leaves_mines });
        let with_parts = || {
            let mut effort = EFFORT;
            let search = SumSearch::new(self.field, self.clues, &mut effort)?;
            let mine_sums = targets
                .iter()
                .map_while(|target| search.tightest(target.is_mine, Some(target.at), &mut effort));
            mine_sums.into_iter().find(settles)
        };
        bare.into_iter().find(settles).or_else(with_parts).map(Deduction::Count)
    }

    /// Supposes the opposite of each target, and takes the supposition that fails soonest.
    fn by_cases(&self, targets: &[Settled], evidence: Evidence) -> Option<Deduction> {
        let mut effort = EFFORT;
        let refuted = targets.iter().filter_map(|&target| {
            let clues = match evidence {
                Evidence::Numbers => self.clues_near(&[target]),
                Evidence::NumbersAndCount => self.clues.to_vec(),
            };
            let (at, is_mine) = (target.at, !target.is_mine);
            let mut supposed = self.field.clone();
            learn(&mut supposed, &[Settled { at, is_mine }]);
            let (mut deductions, breach) = follow(supposed.clone(), &clues, evidence, &mut effort)?;
            pare(&supposed, &mut deductions, &mut effort, |field| breach.holds(field));
            let length =
                deductions.len() + if let Breach::Count(it) = &breach { it.parts.len() } else { 0 };
            let rank = (!(self.wanted)(at), length);
            Some((rank, Deduction::Suppose { at, is_mine, deductions, breach }))
        });
        refuted.min_by_key(|&(rank, _)| rank).map(|(_, deduction)| deduction)
    }

    /// Finds numbers that prove the target, none of which can be spared.
    fn by_ways(&mut self, target: Settled, evidence: Evidence) -> Deduction {
        let (mut numbers, cell) = (self.clues.to_vec(), self.field.cell(target.at));
        numbers.sort_by_key(|&at| cell.distance(self.field.cell(at)));
        let numbers = shrink(numbers, |fewer| {
            self.budget.steps > 0
                && agreed(self.field, fewer, evidence, self.budget)
                    .is_some_and(|it| it.contains(&target))
        });
        Deduction::Ways { numbers, evidence }
    }
}

/// Makes the easy deductions until a number breaks, or the count does.
fn follow(
    mut field: Field,
    clues: &[usize],
    evidence: Evidence,
    effort: &mut Budget,
) -> Option<(Vec<Deduction>, Breach)> {
    let mut deductions = Vec::new();
    let broken =
        |field: &Field| clues.iter().map(|&at| Breach::Number(at)).find(|it| it.holds(field));
    while broken(&field).is_none() {
        effort.spend(50 * clues.len()).ok()?;
        let mut round: Vec<Deduction> = singles(&field, clues).collect();
        if round.is_empty() {
            round.extend(pairs(&field, clues, |at| clues.contains(&at)).next());
        }
        if round.is_empty() {
            let left: Vec<usize> = clues.iter().copied().filter(|&at| field.room(at) > 0).collect();
            if evidence == Evidence::Numbers {
                return None;
            }
            let search = SumSearch::new(&field, &left, effort)?;
            let mine_sums =
                [false, true].into_iter().filter_map(|it| search.tightest(it, None, effort));
            return mine_sums
                .map(Breach::Count)
                .find(|it| it.holds(&field))
                .map(|it| (deductions, it));
        }
        for next in round {
            if broken(&field).is_none() && !next.settles(&field).is_empty() {
                next.apply(&mut field);
                deductions.push(next);
            }
        }
    }
    Some((deductions, broken(&field)?))
}
