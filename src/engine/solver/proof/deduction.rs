//! One deduction, in a form that can be tried again when less is known.
//!
//! A proof is shortened by leaving deductions out and trying the rest again. So a deduction stores
//! what it reasons from, and works out what that settles from whichever field it is given.

use std::rc::Rc;

use super::groups::Derivation;
use super::mine_sum::MineSum;
use crate::solver::count::{self, Sweeps};
use crate::solver::field::Settled;
use crate::solver::{Budget, Field, Known, Pattern, patterns};

#[derive(Clone, Debug)]
pub enum Deduction {
    Single(usize),
    Pair(usize, usize),
    /// One group's count is taken from another's.
    Groups(Rc<Derivation>),
    Count(MineSum),
    /// Supposing that a cell is a mine, or safe, leads by these deductions to a breach.
    Suppose {
        at: usize,
        is_mine: bool,
        deductions: Vec<Deduction>,
        breach: Breach,
    },
    /// All the ways to satisfy these numbers agree.
    Ways {
        numbers: Vec<usize>,
        evidence: Evidence,
    },
}

/// What a deduction may reason from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    Numbers,
    /// The number of mines that are left may be used too.
    NumbersAndCount,
}

/// What a false supposition makes impossible.
#[derive(Clone, Debug)]
pub enum Breach {
    Number(usize),
    Count(MineSum),
}

impl Breach {
    pub fn holds(&self, field: &Field) -> bool {
        match self {
            &Self::Number(at) => !(0..=field.room(at)).contains(&field.need(at)),
            Self::Count(mine_sum) => mine_sum.slack(field).is_some_and(|(_, slack)| slack < 0),
        }
    }
}

pub fn learn(field: &mut Field, settled: &[Settled]) {
    for &Settled { at, is_mine } in settled {
        if field.known(at) == Known::Nothing {
            field.learn(at, if is_mine { Known::Mine } else { Known::Safe });
        }
    }
}

/// Orders two numbers so that they say the most: the one with cells to settle, less the one that
/// limits it.
pub fn as_groups(field: &Field, a: usize, b: usize) -> Rc<Derivation> {
    let less = |whole, limit| {
        Derivation::Less(Derivation::Number(whole).into(), Derivation::Number(limit).into())
    };
    let finds_mines = |it: &Derivation| settled_cells(it, field).first().map(|cell| cell.is_mine);
    std::cmp::max_by_key(less(a, b), less(b, a), finds_mines).into()
}

fn settled_cells(derivation: &Derivation, field: &Field) -> Vec<Settled> {
    let Derivation::Less(whole, limit) = derivation else { return Vec::new() };
    whole.group(field).settles(&limit.group(field))
}

/// Returns the cells on which all the ways to satisfy `numbers` agree, or `None` if that is too
/// hard.
pub fn agreed(
    field: &Field,
    numbers: &[usize],
    evidence: Evidence,
    budget: &mut Budget,
) -> Option<Vec<Settled>> {
    let numbers: Vec<usize> = numbers.iter().copied().filter(|&at| field.room(at) > 0).collect();
    if evidence == Evidence::Numbers {
        return Some(Sweeps::new(field, &numbers, budget).ok()?.certain());
    }
    budget.spend(field.extent()).ok()?;
    Some(count::chances(field, &numbers, budget).ok()?.certain(field))
}

impl Deduction {
    pub fn settles(&self, field: &Field) -> Vec<Settled> {
        let all_agree = |numbers: &[usize], evidence| {
            agreed(field, numbers, evidence, &mut { Budget::POSITION }).unwrap_or_default()
        };
        match self {
            &Self::Single(at) if [0, field.room(at)].contains(&field.need(at)) => field
                .unknown_around(at)
                .map(|next| Settled { at: next, is_mine: field.need(at) > 0 })
                .collect(),
            Self::Single(_) => Vec::new(),
            &Self::Pair(a, b) => match patterns::name(field, a, b) {
                (_, wall) if wall.len() > 2 => all_agree(&wall, Evidence::Numbers),
                _ => settled_cells(&as_groups(field, a, b), field),
            },
            Self::Groups(derivation) => settled_cells(derivation, field),
            Self::Count(mine_sum) => mine_sum.settles(field),
            &Self::Suppose { at, is_mine, ref deductions, ref breach } => {
                let mut supposed = field.clone();
                learn(&mut supposed, &[Settled { at, is_mine }]);
                for inner in deductions {
                    inner.apply(&mut supposed);
                }
                let is_refuted = field.known(at) == Known::Nothing && breach.holds(&supposed);
                Vec::from_iter(is_refuted.then_some(Settled { at, is_mine: !is_mine }))
            }
            Self::Ways { numbers, evidence } => all_agree(numbers, *evidence),
        }
    }

    pub fn apply(&self, field: &mut Field) {
        learn(field, &self.settles(field));
    }

    pub fn uses_the_count(&self) -> bool {
        matches!(
            self,
            Self::Count(_)
                | Self::Suppose { breach: Breach::Count(_), .. }
                | Self::Ways { evidence: Evidence::NumbersAndCount, .. }
        )
    }

    pub fn pattern(&self, field: &Field) -> Pattern {
        match *self {
            Self::Single(_) => Pattern::Single,
            Self::Pair(a, b) => patterns::name(field, a, b).0,
            _ if self.uses_the_count() => Pattern::Count,
            _ => Pattern::Chain,
        }
    }

    /// Lists the numbers that the deduction reads, some of them perhaps twice.
    pub fn numbers(&self, field: &Field) -> Vec<usize> {
        let of_sum =
            |mine_sum: &MineSum| mine_sum.parts.iter().flat_map(|it| it.numbers()).collect();
        match self {
            &Self::Single(at) => vec![at],
            &Self::Pair(a, b) => patterns::name(field, a, b).1,
            Self::Groups(derivation) => derivation.numbers(),
            Self::Count(mine_sum) => of_sum(mine_sum),
            &Self::Suppose { at, is_mine, ref deductions, ref breach } => {
                let mut all: Vec<usize> = match breach {
                    &Breach::Number(at) => vec![at],
                    Breach::Count(mine_sum) => of_sum(mine_sum),
                };
                let mut supposed = field.clone();
                learn(&mut supposed, &[Settled { at, is_mine }]);
                for inner in deductions {
                    all.extend(inner.numbers(&supposed));
                    inner.apply(&mut supposed);
                }
                all
            }
            Self::Ways { numbers, .. } => numbers.clone(),
        }
    }
}

/// Drops each deduction that `suffices` can do without, as far as the budget goes.
pub fn pare(
    field: &Field,
    deductions: &mut Vec<Deduction>,
    budget: &mut Budget,
    suffices: impl Fn(&Field) -> bool,
) {
    let mut trial = field.clone();
    for spared in (0..deductions.len()).rev() {
        if budget.spend(field.extent() / 8 + 300 * deductions.len()).is_err() {
            return;
        }
        trial.restart(field);
        for kept in deductions[..spared].iter().chain(&deductions[spared + 1..]) {
            kept.apply(&mut trial);
        }
        if suffices(&trial) {
            deductions.remove(spared);
        }
    }
}
