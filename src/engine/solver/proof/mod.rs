//! Why a cell is certain, in the steps that a person finds easiest. `docs/logic.md` gives the method.

mod find;
mod groups;
mod moves;
mod step;
mod tally;
mod tell;

use std::collections::BTreeSet;

use super::{Budget, Chance, Field, Known, Pattern, Solution};
use crate::rules::{Cell, View};
use find::Hard;
use moves::Move;
pub use step::{Amount, Clue, LETTERS, Part, Reason, Source, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// At least one.
    pub steps: Vec<Step>,
    /// All that they settle.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

impl Proof {
    /// Of its hardest step.
    pub fn pattern(&self) -> Pattern {
        self.steps.iter().map(|step| step.pattern).max().unwrap_or(Pattern::Single)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(&self.mines).copied()
    }
}

/// A deduction that has been made, with the earlier ones that it may lean on.
struct Made {
    how: Move,
    leans_on: Vec<usize>,
    cells: Vec<usize>,
}

/// Reasons on from what is given, for as long as it is asked to.
pub struct Prover<'a> {
    view: &'a View,
    given: Field,
    field: Field,
    /// The nearest first.
    clues: Vec<usize>,
    is_usable: Vec<bool>,
    may_count: bool,
    near: Cell,
    made: Vec<Made>,
    settled_by: Vec<Option<usize>>,
    budget: Budget,
}

impl<'a> Prover<'a> {
    /// `found` are mines that need no proof. Of proofs as easy, it takes the one `near` a cell.
    pub fn new(view: &'a View, found: &[Cell], near: Cell) -> Option<Self> {
        let mut field = Field::of(view).ok()?;
        let found: Vec<_> = found.iter().map(|&cell| (field.index(cell), true)).collect();
        moves::learn(&mut field, &found);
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
            made: Vec::new(),
            budget: Budget::POSITION,
        })
    }

    /// It then uses these numbers alone, and not the count of mines.
    pub fn within(mut self, is_readable: impl Fn(Cell) -> bool) -> Self {
        self.clues.iter().for_each(|&at| self.is_usable[at] = is_readable(self.field.cell(at)));
        self.clues.retain(|&at| self.is_usable[at]);
        Self { may_count: false, ..self }
    }

    /// The easiest proof that settles one of the `wanted` cells.
    pub fn any(&mut self, wanted: impl Fn(Cell) -> bool) -> Option<Proof> {
        let places = self.given.clone();
        let wanted = |at| wanted(places.cell(at));
        loop {
            let before = self.made.len();
            self.advance(Some(&wanted))?;
            let mut cells = self.made[before..].iter().flat_map(|made| &made.cells).copied();
            if let Some(at) = cells.find(|&at| wanted(at)) {
                return Some(self.explain(&[at]));
            }
        }
    }

    /// Settles all that it can, and gives each cell with whether it is a mine.
    pub fn finish(&mut self) -> Vec<(Cell, bool)> {
        while self.advance(None).is_some() {}
        let cells = self.made.iter().flat_map(|made| &made.cells);
        cells.map(|&at| (self.field.cell(at), self.field.known(at) == Known::Mine)).collect()
    }

    /// One proof for all these cells. Absent unless they are settled.
    pub fn proof_of(&mut self, cells: &[Cell]) -> Option<Proof> {
        let places: Vec<usize> = cells.iter().map(|&cell| self.field.index(cell)).collect();
        let is_settled =
            !places.is_empty() && places.iter().all(|&at| self.settled_by[at].is_some());
        is_settled.then(|| self.explain(&places))
    }

    /// The cells that were settled together, in order.
    pub fn batches(&self) -> Vec<Vec<Cell>> {
        let cells = |made: &Made| made.cells.iter().map(|&at| self.field.cell(at)).collect();
        self.made.iter().map(cells).collect()
    }

    /// Makes one easy move about a wanted cell, or else all those of the easiest kind there is.
    fn advance(&mut self, wanted: Option<&dyn Fn(usize) -> bool>) -> Option<()> {
        let (is_aimed, wanted) = (wanted.is_some(), wanted.unwrap_or(&|_| false));
        self.clues.retain(|&at| self.field.room(at) > 0);
        self.budget.spend(100 * self.clues.len()).ok()?;
        let (field, clues, near) = (&self.field, &self.clues[..], self.near);
        let pairs = || find::pairs(field, clues, |at| self.is_usable[at]);
        let is_near =
            |it: &Move| it.numbers(field).iter().any(|&at| field.unknown_around(at).any(wanted));
        let is_direct = |it: &Move| is_near(it) && it.settles(field).iter().any(|it| wanted(it.0));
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
            let mut hard = Hard { field, clues, near, wanted, budget: &mut self.budget };
            round.push(hard.find(false).or_else(|| self.may_count.then(|| hard.find(true))?)?);
        }
        let before = self.made.len();
        for next in round {
            // What the moves before it have made easy is left to single numbers.
            let is_ripe = |at| [0, self.field.room(at)].contains(&self.field.need(at));
            if !matches!(next, Move::Pair(a, b) if is_ripe(a) || is_ripe(b)) {
                self.make(next);
            }
        }
        (self.made.len() > before).then_some(())
    }

    fn make(&mut self, how: Move) {
        let verdicts = how.settles(&self.field);
        if verdicts.is_empty() {
            return;
        }
        let around = how.numbers(&self.field).into_iter().flat_map(|at| self.field.neighbours(at));
        let leans_on = match how.counts() {
            true => (0..self.made.len()).collect(),
            false => around.filter_map(|at| self.settled_by[at]).collect(),
        };
        moves::learn(&mut self.field, &verdicts);
        let cells: Vec<usize> = verdicts.into_iter().map(|(at, _)| at).collect();
        cells.iter().for_each(|&at| self.settled_by[at] = Some(self.made.len()));
        self.made.push(Made { how, leans_on, cells });
    }

    fn explain(&mut self, places: &[usize]) -> Proof {
        let mut waiting: Vec<usize> = places.iter().filter_map(|&at| self.settled_by[at]).collect();
        let mut needed = BTreeSet::new();
        while let Some(next) = waiting.pop() {
            if needed.insert(next) {
                waiting.extend(&self.made[next].leans_on);
            }
        }
        let mut moves: Vec<Move> = needed.into_iter().map(|it| self.made[it].how.clone()).collect();
        if moves.len() > 1 {
            let is_settled =
                |field: &Field| places.iter().all(|&at| field.known(at) != Known::Nothing);
            moves::pare(&self.given, &mut moves, &mut self.budget, is_settled);
        }
        let steps = tell::steps(self.view, &self.given, &moves);
        let told = || steps.iter().filter(|step| !step.is_supposed());
        let safe = told().flat_map(|step| &step.safe).copied().collect();
        Proof { safe, mines: told().flat_map(|step| &step.mines).copied().collect(), steps }
    }
}

/// The easiest proof about one of the `wanted` cells, for a player who took `marked` for mines.
/// Mines that one number gives away count as found: a player without flags has seen them too.
pub fn prove(
    view: &View,
    solution: &Solution,
    marked: &[Cell],
    near: Cell,
    wanted: impl Fn(Cell) -> bool,
) -> Option<Proof> {
    let is_certain = |chance| !matches!(chance, Chance::Maybe(_));
    solution.covered().any(|(cell, chance)| is_certain(chance) && wanted(cell)).then_some(())?;
    let mut found = marked.to_vec();
    found.retain(|&cell| solution.chance(cell) == Some(Chance::Mine) && !wanted(cell));
    let Prover { field, clues, .. } = Prover::new(view, &found, near)?;
    let given_away = find::singles(&field, &clues).flat_map(|it| it.settles(&field));
    let given_away: Vec<_> = given_away.map(|(at, is_mine)| (field.cell(at), is_mine)).collect();
    if !given_away.iter().any(|&(cell, _)| wanted(cell)) {
        found.extend(given_away.iter().filter(|it| it.1).map(|it| it.0));
    }
    Prover::new(view, &found, near)?.any(wanted)
}
