//! Putting deductions into steps.
//!
//! The deductions are applied again from the start, so that each step shows what was known at its
//! time. One deduction may take several steps: each group in it is worked out first and given a
//! letter, by which a later step cites it.

use super::deduction::{Breach, Deduction, Evidence, as_groups, learn};
use super::groups::{BoundedGroup, Derivation};
use super::mine_sum::MineSum;
use super::step::{Amount, Clue, FRAMES, LETTERS, Part, Reason, Source, Step};
use crate::rules::{Cell, View};
use crate::solver::field::Settled;
use crate::solver::{Field, Known, Pattern, patterns};

/// One step of counting may name this many groups, so that letters are left to work out the next.
const LETTERS_COUNTED: usize = 2;

/// What a group is told for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// A later step cites the group, so it needs a letter.
    Premise,
    /// The group settles cells.
    Conclusion,
}

struct Teller<'a> {
    view: &'a View,
    field: Field,
    steps: Vec<Step>,
    pattern: Pattern,
    supposed: Option<(Cell, bool)>,
    /// The supposed cell, and all that has followed from it.
    assumed: Vec<(Cell, bool)>,
    /// The letters that a later step has yet to use, and the next to try.
    held: Vec<u8>,
    letter: u8,
}

pub fn steps(view: &View, field: &Field, deductions: &[Deduction]) -> Vec<Step> {
    let (steps, supposed, assumed, held, letter) = Default::default();
    let mut teller = Teller {
        view,
        field: field.clone(),
        steps,
        pattern: Pattern::Single,
        supposed,
        assumed,
        held,
        letter,
    };
    for next in deductions {
        teller.pattern = next.pattern(&teller.field);
        teller.tell(next);
    }
    teller.steps
}

/// Returns a group's exact count, or else its upper bound if `at_most` and its lower bound if not.
fn amount(group: &BoundedGroup, at_most: bool) -> Amount {
    match at_most {
        _ if group.least == group.most => Amount::Exactly(group.least),
        true => Amount::AtMost(group.most),
        false => Amount::AtLeast(group.least),
    }
}

impl Teller<'_> {
    fn cells(&self, places: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        let mut places: Vec<usize> = places.into_iter().collect();
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|at| self.field.cell(at)).collect()
    }

    fn clue(&self, at: usize) -> Clue {
        let (field, cell) = (&self.field, self.field.cell(at));
        Clue {
            cell,
            shown: self.view.number(cell).unwrap_or(0),
            need: field.need(at),
            room: field.room(at) as u8,
        }
    }

    /// Returns the covered cells among these that are known.
    fn known(&self, cells: impl Iterator<Item = Cell>) -> Vec<(Cell, bool)> {
        let cells = self.cells(cells.map(|cell| self.field.index(cell))).into_iter();
        let verdict = |cell| match self.field.known(self.field.index(cell)) {
            Known::Mine => Some((cell, true)),
            Known::Safe => Some((cell, false)),
            Known::Nothing | Known::Number => None,
        };
        cells.filter_map(verdict).collect()
    }

    fn push(&mut self, reason: Reason, dotted: Vec<Cell>) {
        let (pattern, supposed, assumed) = (self.pattern, self.supposed, self.assumed.clone());
        let (known, safe, mines, support) = Default::default();
        let mut step = Step {
            reason,
            pattern,
            dotted,
            known,
            assumed,
            supposed,
            refutes: false,
            safe,
            mines,
            support,
        };
        step.support = step.clues().iter().map(|clue| clue.cell).collect();
        let size = self.view.size();
        step.known = match step.reason {
            Reason::Tally { .. } | Reason::Ways { .. } => self.known(size.cells()),
            _ => self.known(step.support.iter().flat_map(|&cell| size.neighbours(cell))),
        };
        step.known.retain(|known| !self.assumed.contains(known));
        self.steps.push(step);
    }

    fn tell(&mut self, told: &Deduction) {
        let (settled, numbers) = (told.settles(&self.field), told.numbers(&self.field));
        let Some(&Settled { is_mine: finds_mines, .. }) = settled.first() else { return };
        match told {
            &Deduction::Single(at) => self.push(Reason::Single(self.clue(at)), Vec::new()),
            &Deduction::Pair(a, b) => match patterns::name(&self.field, a, b).1 {
                wall if wall.len() > 2 => self
                    .push(Reason::Wall(wall.iter().map(|&at| self.clue(at)).collect()), Vec::new()),
                _ => {
                    self.part(&as_groups(&self.field, a, b), !finds_mines, Purpose::Conclusion);
                }
            },
            Deduction::Groups(derivation) => {
                self.part(derivation, !finds_mines, Purpose::Conclusion);
            }
            Deduction::Count(mine_sum) => self.tell_sum(mine_sum),
            Deduction::Suppose { at, is_mine, deductions, breach } => {
                self.suppose(Settled { at: *at, is_mine: *is_mine }, deductions, breach)
            }
            Deduction::Ways { numbers, evidence } => {
                let counts = *evidence == Evidence::NumbersAndCount;
                let cells =
                    self.cells(numbers.iter().flat_map(|&at| self.field.unknown_around(at)));
                self.push(
                    Reason::Ways { left: counts.then_some(self.field.mines_left as i32) },
                    cells,
                )
            }
        }
        self.conclude(&settled, numbers);
    }

    fn conclude(&mut self, settled: &[Settled], numbers: Vec<usize>) {
        let judged =
            |is_mine| self.cells(settled.iter().filter(|it| it.is_mine == is_mine).map(|it| it.at));
        let (safe, mines, support) = (judged(false), judged(true), self.cells(numbers));
        if let Some(last) = self.steps.last_mut() {
            (last.safe, last.mines, last.support) = (safe, mines, support);
        }
        self.learn(settled);
    }

    fn learn(&mut self, settled: &[Settled]) {
        learn(&mut self.field, settled);
        if self.supposed.is_some() {
            self.assumed.extend(settled.iter().map(|it| (self.field.cell(it.at), it.is_mine)));
        }
    }

    /// Tells the steps that a group takes. `at_most` says that its upper bound is the one that
    /// matters.
    fn part(&mut self, derivation: &Derivation, at_most: bool, purpose: Purpose) -> Part {
        let is_last = purpose == Purpose::Conclusion;
        let group = derivation.group(&self.field);
        let (cells, mines) = (self.cells(group.cells.iter().copied()), amount(&group, at_most));
        let (whole, limit) = match derivation {
            &Derivation::Number(at) => {
                return Part { source: Source::Number(self.clue(at)), cells, mines };
            }
            Derivation::Less(whole, limit) => (whole, limit),
        };
        let shared = whole.group(&self.field).split(&limit.group(&self.field)).0;
        let (limit, whole) = (
            self.part(limit, !at_most, Purpose::Premise),
            self.part(whole, at_most, Purpose::Premise),
        );
        let (dotted, shared) =
            (self.cells(shared.cells.iter().copied()), amount(&shared, !at_most));
        // A count is exact to the reader only if both that it comes from are.
        let mines = match (whole.mines, shared, mines) {
            (Amount::Exactly(_), Amount::Exactly(_), _) => mines,
            _ if at_most => Amount::AtMost(mines.number()),
            _ => Amount::AtLeast(mines.number()),
        };
        let shared = match limit.mines {
            Amount::Exactly(_) => shared,
            _ if at_most => Amount::AtLeast(shared.number()),
            _ => Amount::AtMost(shared.number()),
        };
        let source = Source::Group(if is_last { 0 } else { self.take_letter() });
        let rest = Part { source, cells, mines };
        self.release(&limit);
        self.release(&whole);
        self.push(
            Reason::Overlap { limit, shared, whole, rest: (!is_last).then(|| rest.clone()) },
            dotted,
        );
        rest
    }

    fn take_letter(&mut self) -> u8 {
        let mut letters = (0..LETTERS.len() as u8).map(|n| (self.letter + n) % LETTERS.len() as u8);
        let letter = letters.find(|letter| !self.held.contains(letter)).unwrap_or(self.letter);
        self.held.push(letter);
        self.letter = letter + 1;
        letter
    }

    fn release(&mut self, part: &Part) {
        self.held.retain(|&letter| part.source != Source::Group(letter));
    }

    fn tell_sum(&mut self, mine_sum: &MineSum) {
        let (mut left, mut dotted) = (self.field.mines_left as i32, Vec::new());
        let mut waiting = mine_sum
            .parts
            .iter()
            .filter(|it| !it.group(&self.field).cells.is_empty())
            .collect::<Vec<_>>();
        waiting.reverse();
        loop {
            let mut parts = Vec::new();
            while parts.len() < FRAMES
                && self.held.len() < LETTERS_COUNTED
                && let Some(next) = waiting.pop()
            {
                parts.push(self.part(next, mine_sum.leaves_mines, Purpose::Premise));
            }
            for part in &parts {
                self.release(part);
            }
            dotted.extend(parts.iter().flat_map(|part| &part.cells));
            let sum = parts.iter().map(|part| part.mines.number()).sum();
            let taken = match mine_sum.leaves_mines {
                _ if parts.iter().all(|part| matches!(part.mines, Amount::Exactly(_))) => {
                    Amount::Exactly(sum)
                }
                true => Amount::AtMost(sum),
                false => Amount::AtLeast(sum),
            };
            let others = self.field.unknown - dotted.len();
            self.push(Reason::Tally { left, parts, taken, others }, dotted.clone());
            left -= sum;
            if waiting.is_empty() {
                return;
            }
        }
    }

    fn suppose(
        &mut self,
        Settled { at, is_mine }: Settled,
        deductions: &[Deduction],
        breach: &Breach,
    ) {
        let before = self.field.clone();
        self.supposed = Some((self.field.cell(at), is_mine));
        self.push(Reason::Suppose, Vec::new());
        self.learn(&[Settled { at, is_mine }]);
        for next in deductions {
            self.tell(next);
        }
        match breach {
            &Breach::Number(at) => self.push(Reason::Broken(self.clue(at)), Vec::new()),
            Breach::Count(mine_sum) => self.tell_sum(mine_sum),
        }
        if let Some(last) = self.steps.last_mut() {
            last.refutes = true;
        }
        (self.field, self.supposed) = (before, None);
        self.assumed.clear();
    }
}
