//! Groups of cells with known counts, and what is left of one when another is taken from it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::solver::count::Verdicts;
use crate::solver::{Budget, Field};

/// How a group comes about. It stays true however much or little is known of its cells.
#[derive(Debug, PartialEq)]
pub enum Recipe {
    Number(usize),
    /// The first without the cells of the second.
    Less(Rc<Recipe>, Rc<Recipe>),
}

#[derive(Clone, Debug)]
pub struct Group {
    /// In order.
    pub cells: Vec<usize>,
    pub least: i32,
    pub most: i32,
}

impl Recipe {
    pub fn group(&self, field: &Field) -> Group {
        match self {
            &Self::Number(at) => {
                let need = field.need(at).into();
                Group { cells: field.unknown_around(at).collect(), least: need, most: need }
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

impl Group {
    pub fn size(&self) -> i32 {
        self.cells.len() as i32
    }

    /// The cells that it shares with `limit`, as that bounds them, and the rest.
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

    /// What it and `limit` settle. If its own cells are mines, those of `limit` may be safe.
    pub fn settles(&self, limit: &Self) -> Verdicts {
        let rest = self.split(limit).1;
        let all = |is_mine| rest.cells.iter().map(move |&at| (at, is_mine));
        if rest.cells.is_empty() || rest.size() == self.size() {
            Vec::new()
        } else if rest.least == rest.size() {
            let is_spent = self.least - rest.size() == limit.most;
            let beyond = limit.cells.iter().filter(|at| is_spent && !self.cells.contains(at));
            all(true).chain(beyond.map(|&at| (at, false))).collect()
        } else {
            all(false).filter(|_| rest.most == 0).collect()
        }
    }
}

pub struct Found {
    pub recipe: Rc<Recipe>,
    pub group: Group,
    /// The steps that it takes.
    pub cost: usize,
}

/// The groups that some numbers give, the cheapest first.
pub struct Pool {
    pub all: Vec<Found>,
    of_cell: FxHashMap<usize, Vec<usize>>,
    tightest: FxHashMap<Vec<usize>, (i32, i32)>,
    cost: usize,
}

impl Pool {
    pub fn new(field: &Field, clues: &[usize]) -> Self {
        let (all, of_cell, tightest) = Default::default();
        let mut pool = Self { all, of_cell, tightest, cost: 0 };
        for recipe in clues.iter().map(|&at| Rc::new(Recipe::Number(at))) {
            pool.add(Found { group: recipe.group(field), recipe, cost: 0 });
        }
        pool
    }

    fn add(&mut self, found: Found) {
        let Group { cells, least, most } = &found.group;
        let known = self.tightest.entry(cells.clone()).or_insert((0, cells.len() as i32));
        if *least > known.0 || *most < known.1 {
            *known = (known.0.max(*least), known.1.min(*most));
            cells.iter().for_each(|&at| self.of_cell.entry(at).or_default().push(self.all.len()));
            self.all.push(found);
        }
    }

    /// Adds the groups that take one step more, and gives those that settle cells.
    pub fn grow(&mut self, budget: &mut Budget) -> Option<Vec<(Rc<Recipe>, Verdicts)>> {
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
                let recipe = Rc::new(Recipe::Less(whole.recipe.clone(), limit.recipe.clone()));
                match whole.group.settles(&limit.group) {
                    none if none.is_empty() => {
                        made.push(Found { recipe, group, cost: self.cost + 1 })
                    }
                    verdicts => settling.push((recipe, verdicts)),
                }
            }
        }
        self.cost += 1;
        // An exact count is easier to follow than a bound.
        made.sort_by_key(|found| found.group.least != found.group.most);
        made.into_iter().for_each(|found| self.add(found));
        Some(settling)
    }
}
