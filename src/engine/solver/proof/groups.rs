//! Groups of cells with known counts, and what is left of one when another is taken from it.
//!
//! A number bounds the mines among its neighbours. Where two such groups overlap, one limits the
//! shared cells, which leaves a bound on the rest of the other: a new group. The pool makes new
//! groups one step at a time, so the first that settles a cell is among the shortest.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::solver::field::Settled;
use crate::solver::{Budget, Field};

/// How a group comes about. It stays true however much or little is known of its cells.
#[derive(Debug, PartialEq)]
pub enum Derivation {
    Number(usize),
    /// The first group is taken without the cells of the second.
    Less(Rc<Derivation>, Rc<Derivation>),
}

#[derive(Clone, Debug)]
pub struct BoundedGroup {
    /// The cells are sorted.
    pub cells: Vec<usize>,
    pub least: i32,
    pub most: i32,
}

impl Derivation {
    pub fn group(&self, field: &Field) -> BoundedGroup {
        match self {
            &Self::Number(at) => {
                let need = field.need(at).into();
                BoundedGroup { cells: field.unknown_around(at).collect(), least: need, most: need }
            }
            Self::Less(whole, limit) => whole.group(field).split(&limit.group(field)).1,
        }
    }

    pub fn numbers(&self) -> Vec<usize> {
        match self {
            &Self::Number(at) => vec![at],
            Self::Less(whole, limit) => [whole.numbers(), limit.numbers()].concat(),
        }
    }
}

impl BoundedGroup {
    pub fn size(&self) -> i32 {
        self.cells.len() as i32
    }

    /// Splits the group into the cells that it shares with `limit`, as that bounds them, and the
    /// rest.
    pub fn split(&self, limit: &Self) -> (Self, Self) {
        let (both, own): (Vec<_>, Vec<_>) =
            self.cells.iter().partition(|at| limit.cells.contains(at));
        let (inside, outside) = (both.len() as i32, own.len() as i32);
        let (least, most) = ((limit.least - limit.size() + inside).max(0), limit.most.min(inside));
        let rest = Self {
            cells: own,
            least: (self.least - most).max(0),
            most: (self.most - least).min(outside),
        };
        (Self { cells: both, least, most }, rest)
    }

    /// Returns the cells that it and `limit` settle. If its own cells are mines, those of `limit`
    /// may be safe.
    pub fn settles(&self, limit: &Self) -> Vec<Settled> {
        let rest = self.split(limit).1;
        let all = |is_mine| rest.cells.iter().map(move |&at| Settled { at, is_mine });
        if rest.cells.is_empty() || rest.size() == self.size() {
            Vec::new()
        } else if rest.least == rest.size() {
            let is_spent = self.least - rest.size() == limit.most;
            let beyond = limit.cells.iter().filter(|at| is_spent && !self.cells.contains(at));
            all(true).chain(beyond.map(|&at| Settled { at, is_mine: false })).collect()
        } else {
            all(false).filter(|_| rest.most == 0).collect()
        }
    }
}

pub struct PooledGroup {
    pub derivation: Rc<Derivation>,
    pub group: BoundedGroup,
    /// The number of steps that deriving the group takes.
    pub cost: usize,
}

/// The groups that some numbers give, the cheapest first.
pub struct GroupPool {
    pub all: Vec<PooledGroup>,
    of_cell: FxHashMap<usize, Vec<usize>>,
    tightest: FxHashMap<Vec<usize>, (i32, i32)>,
    cost: usize,
}

impl GroupPool {
    pub fn new(field: &Field, clues: &[usize]) -> Self {
        let (all, of_cell, tightest) = Default::default();
        let mut pool = Self { all, of_cell, tightest, cost: 0 };
        for derivation in clues.iter().map(|&at| Rc::new(Derivation::Number(at))) {
            pool.add(PooledGroup { group: derivation.group(field), derivation, cost: 0 });
        }
        pool
    }

    fn add(&mut self, found: PooledGroup) {
        let BoundedGroup { cells, least, most } = &found.group;
        let known = self.tightest.entry(cells.clone()).or_insert((0, cells.len() as i32));
        if *least > known.0 || *most < known.1 {
            *known = (known.0.max(*least), known.1.min(*most));
            for &at in cells {
                self.of_cell.entry(at).or_default().push(self.all.len());
            }
            self.all.push(found);
        }
    }

    /// Adds the groups that take one step more, and gives those that settle cells.
    pub fn grow(&mut self, budget: &mut Budget) -> Option<Vec<(Rc<Derivation>, Vec<Settled>)>> {
        let (mut made, mut settling) = (Vec::new(), Vec::new());
        for whole in &self.all {
            let mut near: Vec<usize> =
                whole.group.cells.iter().flat_map(|at| &self.of_cell[at]).copied().collect();
            budget.spend(10 * near.len()).ok()?;
            near.retain(|&limit| whole.cost + self.all[limit].cost == self.cost);
            near.sort_unstable();
            near.dedup();
            budget.spend(200 * near.len()).ok()?;
            for limit in near.into_iter().map(|limit| &self.all[limit]) {
                let (shared, group) = whole.group.split(&limit.group);
                let says_more = group.least > (whole.group.least - shared.size()).max(0)
                    || group.most < whole.group.most.min(group.size());
                if !says_more || group.cells.is_empty() {
                    continue;
                }
                let derivation =
                    Rc::new(Derivation::Less(whole.derivation.clone(), limit.derivation.clone()));
                match whole.group.settles(&limit.group) {
                    none if none.is_empty() => {
                        made.push(PooledGroup { derivation, group, cost: self.cost + 1 })
                    }
                    settled => settling.push((derivation, settled)),
                }
            }
        }
        self.cost += 1;
        // An exact count is easier to follow than a bound.
        made.sort_by_key(|found| found.group.least != found.group.most);
        for found in made {
            self.add(found);
        }
        Some(settling)
    }
}
