//! Why a cell is certain, in the steps that a person finds easiest. `docs/logic.md` has their order.
//!
//! The prover applies the easiest deductions that it can find until the wanted cell is settled. It
//! then keeps only those that the cell rests on, drops each that the rest can do without, and tells
//! what is left as steps.

mod deduction;
mod find;
mod groups;
mod mine_sum;
mod step;
mod tell;

use std::collections::BTreeSet;

use super::field::Settled;
use super::{Budget, Chance, Field, Known, Pattern, Solution};
use crate::rules::{Cell, View};
use deduction::{Deduction, Evidence};
use find::HardSearch;
pub use step::{Amount, Clue, LETTERS, Part, Reason, Source, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// A proof has at least one step.
    pub steps: Vec<Step>,
    /// This and `mines` are all the cells that the steps settle.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

impl Proof {
    /// Returns the pattern of its hardest step.
    pub fn pattern(&self) -> Pattern {
        self.steps.iter().map(|step| step.pattern).max().unwrap_or(Pattern::Single)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(&self.mines).copied()
    }
}

/// A deduction that has been made, with the earlier ones that it may lean on.
struct Applied {
    deduction: Deduction,
    leans_on: Vec<usize>,
    cells: Vec<usize>,
}

/// Reasons on from what is given, for as long as it is asked to.
pub struct Prover<'a> {
    view: &'a View,
    given: Field,
    field: Field,
    /// The numbers that may be used, the nearest first.
    clues: Vec<usize>,
    is_usable: Vec<bool>,
    may_count: bool,
    near: Cell,
    applied: Vec<Applied>,
    settled_by: Vec<Option<usize>>,
    budget: Budget,
}

impl<'a> Prover<'a> {
    /// Starts from the `found` mines, which need no proof. Of equally easy proofs, the prover takes
    /// the one that is nearest to `near`.
    pub fn new(view: &'a View, found: &[Cell], near: Cell) -> Option<Self> {
        let mut field = Field::of(view).ok()?;
        let found: Vec<_> =
            found.iter().map(|&cell| Settled { at: field.index(cell), is_mine: true }).collect();
        deduction::learn(&mut field, &found);
        let mut clues = field.clues().to_vec();
        let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        let distance = |cell: Cell| square(cell.x, near.x) + square(cell.y, near.y);
        clues.sort_by_key(|&at| (distance(field.cell(at)), field.need(at)));
        Some(Self {
            view,
            given: field.clone(),
            is_usable: vec![true; field.extent()],
            settled_by: vec![None; field.extent()],
            field,
            clues,
            may_count: true,
            near,
            applied: Vec::new(),
            budget: Budget::POSITION,
        })
    }

    /// Limits the prover to the readable numbers, without the count of mines.
    pub fn within(mut self, is_readable: impl Fn(Cell) -> bool) -> Self {
        for &at in &self.clues {
            self.is_usable[at] = is_readable(self.field.cell(at));
        }
        self.clues.retain(|&at| self.is_usable[at]);
        Self { may_count: false, ..self }
    }

    /// Returns the easiest proof that settles one of the `wanted` cells.
    pub fn any(&mut self, wanted: impl Fn(Cell) -> bool) -> Option<Proof> {
        let places = self.given.clone();
        let wanted = |at| wanted(places.cell(at));
        loop {
            let before = self.applied.len();
            self.advance(Some(&wanted))?;
            let mut cells =
                self.applied[before..].iter().flat_map(|applied| &applied.cells).copied();
            if let Some(at) = cells.find(|&at| wanted(at)) {
                return Some(self.explain(&[at]));
            }
        }
    }

    /// Settles all that it can, and gives each cell with whether it is a mine.
    pub fn finish(&mut self) -> Vec<(Cell, bool)> {
        while self.advance(None).is_some() {}
        let cells = self.applied.iter().flat_map(|applied| &applied.cells);
        cells.map(|&at| (self.field.cell(at), self.field.known(at) == Known::Mine)).collect()
    }

    /// Returns one proof for all these cells, or `None` unless they are settled.
    pub fn proof_of(&mut self, cells: &[Cell]) -> Option<Proof> {
        let places: Vec<usize> = cells.iter().map(|&cell| self.field.index(cell)).collect();
        let is_settled =
            !places.is_empty() && places.iter().all(|&at| self.settled_by[at].is_some());
        is_settled.then(|| self.explain(&places))
    }

    /// Returns the cells that were settled together, in order.
    pub fn batches(&self) -> Vec<Vec<Cell>> {
        let cells =
            |applied: &Applied| applied.cells.iter().map(|&at| self.field.cell(at)).collect();
        self.applied.iter().map(cells).collect()
    }

    /// Makes one easy deduction about a wanted cell, or else all those of the easiest kind there
    /// is.
    fn advance(&mut self, wanted: Option<&dyn Fn(usize) -> bool>) -> Option<()> {
        let (is_aimed, wanted) = (wanted.is_some(), wanted.unwrap_or(&|_| false));
        self.clues.retain(|&at| self.field.room(at) > 0);
        self.budget.spend(100 * self.clues.len()).ok()?;
        let (field, clues, near) = (&self.field, &self.clues[..], self.near);
        let pairs = || find::pairs(field, clues, |at| self.is_usable[at]);
        let is_near = |it: &Deduction| {
            it.numbers(field).iter().any(|&at| field.unknown_around(at).any(wanted))
        };
        let is_direct =
            |it: &Deduction| is_near(it) && it.settles(field).iter().any(|it| wanted(it.at));
        let mut round = Vec::from_iter(
            find::singles(field, clues).chain(pairs()).take_while(|_| is_aimed).find(is_direct),
        );
        if round.is_empty() {
            round.extend(find::singles(field, clues));
        }
        if round.is_empty() {
            round.extend(pairs());
            let leading =
                is_aimed.then(|| find::leading_pair(field, clues, &round, wanted)).flatten();
            round = leading.map_or(round, |pair| vec![pair]);
            // A whole wall says more than any pair in it.
            round.sort_by_cached_key(|it| (it.numbers(field).len() == 2, it.pattern(field)));
        }
        if round.is_empty() {
            let mut hard = HardSearch { field, clues, near, wanted, budget: &mut self.budget };
            let mut found = hard.find(Evidence::Numbers);
            if found.is_none() && self.may_count {
                found = hard.find(Evidence::NumbersAndCount);
            }
            round.push(found?);
        }
        let before = self.applied.len();
        for next in round {
            // What the deductions before it have made easy is left to single numbers.
            let is_ripe = |at| [0, self.field.room(at)].contains(&self.field.need(at));
            if !matches!(next, Deduction::Pair(a, b) if is_ripe(a) || is_ripe(b)) {
                self.apply(next);
            }
        }
        (self.applied.len() > before).then_some(())
    }

    fn apply(&mut self, deduction: Deduction) {
        let settled = deduction.settles(&self.field);
        if settled.is_empty() {
            return;
        }
        let around =
            deduction.numbers(&self.field).into_iter().flat_map(|at| self.field.neighbours(at));
        let leans_on = match deduction.uses_the_count() {
            true => (0..self.applied.len()).collect(),
            false => around.filter_map(|at| self.settled_by[at]).collect(),
        };
        deduction::learn(&mut self.field, &settled);
        let cells: Vec<usize> = settled.into_iter().map(|cell| cell.at).collect();
        for &at in &cells {
            self.settled_by[at] = Some(self.applied.len());
        }
        self.applied.push(Applied { deduction, leans_on, cells });
    }

    fn explain(&mut self, places: &[usize]) -> Proof {
        let mut waiting: Vec<usize> = places.iter().filter_map(|&at| self.settled_by[at]).collect();
        let mut needed = BTreeSet::new();
        while let Some(next) = waiting.pop() {
            if needed.insert(next) {
                waiting.extend(&self.applied[next].leans_on);
            }
        }
        let mut deductions: Vec<Deduction> =
            needed.into_iter().map(|it| self.applied[it].deduction.clone()).collect();
        if deductions.len() > 1 {
            let is_settled =
                |field: &Field| places.iter().all(|&at| field.known(at) != Known::Nothing);
            deduction::pare(&self.given, &mut deductions, &mut self.budget, is_settled);
        }
        let steps = tell::steps(self.view, &self.given, &deductions);
        let told = || steps.iter().filter(|step| !step.is_supposed());
        let safe = told().flat_map(|step| &step.safe).copied().collect();
        Proof { safe, mines: told().flat_map(|step| &step.mines).copied().collect(), steps }
    }
}

/// Returns the easiest proof about one of the `wanted` cells, for a player who took `marked` for
/// mines. Mines that one number gives away count as found: a player without flags has seen them
/// too.
pub fn prove(
    view: &View,
    solution: &Solution,
    marked: &[Cell],
    near: Cell,
    wanted: impl Fn(Cell) -> bool,
) -> Option<Proof> {
    let is_certain = |chance| !matches!(chance, Chance::Maybe(_));
    if !solution.covered().any(|(cell, chance)| is_certain(chance) && wanted(cell)) {
        return None;
    }
    let mut found = marked.to_vec();
    found.retain(|&cell| solution.chance(cell) == Some(Chance::Mine) && !wanted(cell));
    let Prover { field, clues, .. } = Prover::new(view, &found, near)?;
    let given_away = find::singles(&field, &clues).flat_map(|it| it.settles(&field));
    let given_away: Vec<_> = given_away.collect();
    if !given_away.iter().any(|it| wanted(field.cell(it.at))) {
        found.extend(given_away.iter().filter(|it| it.is_mine).map(|it| field.cell(it.at)));
    }
    Prover::new(view, &found, near)?.any(wanted)
}
