//! One deduction, in a form that can be tried again when less is known.

use std::rc::Rc;

use super::groups::Recipe;
use super::tally::Tally;
use crate::solver::count::{self, Sweeps, Verdicts};
use crate::solver::{Budget, Field, Known, Pattern, patterns};

#[derive(Clone, Debug)]
pub enum Move {
    Single(usize),
    Pair(usize, usize),
    /// A group less another.
    Groups(Rc<Recipe>),
    Count(Tally),
    /// That a cell is a mine, or safe, leads by these moves to a breach.
    Suppose {
        at: usize,
        is_mine: bool,
        moves: Vec<Move>,
        breach: Breach,
    },
    Ways {
        numbers: Vec<usize>,
        counts: bool,
    },
}

#[derive(Clone, Debug)]
pub enum Breach {
    Number(usize),
    Count(Tally),
}

impl Breach {
    pub fn holds(&self, field: &Field) -> bool {
        match self {
            &Self::Number(at) => !(0..=field.room(at)).contains(&field.need(at)),
            Self::Count(tally) => tally.slack(field).is_some_and(|(_, slack)| slack < 0),
        }
    }
}

pub fn learn(field: &mut Field, verdicts: &[(usize, bool)]) {
    for &(at, is_mine) in verdicts {
        if field.known(at) == Known::Nothing {
            field.learn(at, if is_mine { Known::Mine } else { Known::Safe });
        }
    }
}

/// The order in which two numbers say the most: the one with cells to settle, and its limit.
pub fn as_groups(field: &Field, a: usize, b: usize) -> Rc<Recipe> {
    let less =
        |whole, limit| Recipe::Less(Recipe::Number(whole).into(), Recipe::Number(limit).into());
    let finds_mines = |it: &Recipe| settled(it, field).first().map(|verdict| verdict.1);
    std::cmp::max_by_key(less(a, b), less(b, a), finds_mines).into()
}

fn settled(recipe: &Recipe, field: &Field) -> Verdicts {
    let Recipe::Less(whole, limit) = recipe else { return Vec::new() };
    whole.group(field).settles(&limit.group(field))
}

/// Absent if it is too hard.
pub fn agreed(
    field: &Field,
    numbers: &[usize],
    counts: bool,
    budget: &mut Budget,
) -> Option<Verdicts> {
    let numbers: Vec<usize> = numbers.iter().copied().filter(|&at| field.room(at) > 0).collect();
    if !counts {
        return Some(Sweeps::new(field, &numbers, budget).ok()?.certain());
    }
    budget.spend(field.extent()).ok()?;
    Some(count::chances(field, &numbers, budget).ok()?.certain(field))
}

impl Move {
    pub fn settles(&self, field: &Field) -> Verdicts {
        let all_agree = |numbers: &[usize], counts| {
            agreed(field, numbers, counts, &mut { Budget::POSITION }).unwrap_or_default()
        };
        match self {
            &Self::Single(at) if [0, field.room(at)].contains(&field.need(at)) => {
                field.unknown_around(at).map(|next| (next, field.need(at) > 0)).collect()
            }
            Self::Single(_) => Vec::new(),
            &Self::Pair(a, b) => match patterns::name(field, a, b) {
                (_, wall) if wall.len() > 2 => all_agree(&wall, false),
                _ => settled(&as_groups(field, a, b), field),
            },
            Self::Groups(recipe) => settled(recipe, field),
            Self::Count(tally) => tally.settles(field),
            &Self::Suppose { at, is_mine, ref moves, ref breach } => {
                let mut supposed = field.clone();
                learn(&mut supposed, &[(at, is_mine)]);
                moves.iter().for_each(|it| it.make(&mut supposed));
                let is_refuted = field.known(at) == Known::Nothing && breach.holds(&supposed);
                Vec::from_iter(is_refuted.then_some((at, !is_mine)))
            }
            Self::Ways { numbers, counts } => all_agree(numbers, *counts),
        }
    }

    pub fn make(&self, field: &mut Field) {
        learn(field, &self.settles(field));
    }

    pub fn counts(&self) -> bool {
        matches!(
            self,
            Self::Count(_)
                | Self::Suppose { breach: Breach::Count(_), .. }
                | Self::Ways { counts: true, .. }
        )
    }

    pub fn pattern(&self, field: &Field) -> Pattern {
        match *self {
            Self::Single(_) => Pattern::Single,
            Self::Pair(a, b) => patterns::name(field, a, b).0,
            _ if self.counts() => Pattern::Count,
            _ => Pattern::Chain,
        }
    }

    /// Some perhaps twice.
    pub fn numbers(&self, field: &Field) -> Vec<usize> {
        let of_tally = |tally: &Tally| tally.parts.iter().flat_map(|it| it.numbers()).collect();
        match self {
            &Self::Single(at) => vec![at],
            &Self::Pair(a, b) => patterns::name(field, a, b).1,
            Self::Groups(recipe) => recipe.numbers(),
            Self::Count(tally) => of_tally(tally),
            &Self::Suppose { at, is_mine, ref moves, ref breach } => {
                let mut all: Vec<usize> = match breach {
                    &Breach::Number(at) => vec![at],
                    Breach::Count(tally) => of_tally(tally),
                };
                let mut supposed = field.clone();
                learn(&mut supposed, &[(at, is_mine)]);
                for inner in moves {
                    all.extend(inner.numbers(&supposed));
                    inner.make(&mut supposed);
                }
                all
            }
            Self::Ways { numbers, .. } => numbers.clone(),
        }
    }
}

/// Drops each move that `suffices` can do without, as far as the budget goes.
pub fn pare(
    field: &Field,
    moves: &mut Vec<Move>,
    budget: &mut Budget,
    suffices: impl Fn(&Field) -> bool,
) {
    let mut trial = field.clone();
    for spared in (0..moves.len()).rev() {
        if budget.spend(field.extent() / 8 + 300 * moves.len()).is_err() {
            return;
        }
        trial.restart(field);
        moves[..spared].iter().chain(&moves[spared + 1..]).for_each(|it| it.make(&mut trial));
        if suffices(&trial) {
            moves.remove(spared);
        }
    }
}
