//! A proof as it is shown: a few sentences at a time, with the cells that they speak of.

use super::proof::{Figure, NumberMark, ProofPhrase, Subject};
use crate::rules::Cell;
use crate::solver::{Amount, Clue, LETTERS, Part, Source, Step};

/// What is shown of a proof at one time. Every step has at least one slide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide<'a> {
    pub step: &'a Step,
    /// The steps of the proof before this one.
    pub earlier: &'a [Step],
    /// There are at most four.
    pub sentences: Vec<ProofPhrase>,
    pub numbers: Vec<(Cell, NumberMark)>,
    pub dotted: Vec<Cell>,
    /// The groups that show their letter, by its place among [`LETTERS`].
    pub groups: Vec<(u8, &'a [Cell])>,
    /// This and `mines` are what the step has found so far.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// A step that refutes a supposition gives its conclusion apart, with all that was supposed wiped.
    pub is_conclusion: bool,
}

impl<'a> Slide<'a> {
    /// Returns the next slide, which has the same marks and no sentence yet.
    pub(super) fn next(&self) -> Self {
        Self { sentences: Vec::new(), ..self.clone() }
    }

    pub(super) fn say(&mut self, sentence: ProofPhrase) {
        self.sentences.push(sentence);
    }

    pub(super) fn mark_number(&mut self, clue: Clue, mark: NumberMark) -> Subject {
        if !self.numbers.contains(&(clue.cell, mark)) {
            self.numbers.push((clue.cell, mark));
        }
        Subject::Number { cell: clue.cell, mark, shown: clue.shown }
    }

    /// Marks a number or a group.
    pub(super) fn mark(&mut self, part: &'a Part, mark: NumberMark) -> Subject {
        match part.source {
            Source::Number(clue) => self.mark_number(clue, mark),
            Source::Group(index) => {
                self.groups.retain(|&(shown, _)| shown != index);
                self.groups.push((index, &part.cells));
                Subject::Group { letter: LETTERS[usize::from(index)] }
            }
        }
    }

    /// Marks a number or a group, and says how many mines it has to place.
    pub(super) fn introduce(&mut self, part: &'a Part, mark: NumberMark) {
        let subject = self.mark(part, mark);
        self.say(match part.source {
            Source::Number(clue) => needs(subject, clue),
            Source::Group(_) => ProofPhrase::Holds { subject, mines: part.mines.into() },
        });
    }

    pub(super) fn find_mines(&mut self, cells: &[Cell]) {
        self.mines.extend(cells);
        let is_supposed = self.step.is_supposed();
        self.say(ProofPhrase::AreMines { cells: cells.to_vec(), is_supposed });
    }

    /// Finds the step's safe cells, which the sentence before has spoken of.
    pub(super) fn find_safe(&mut self) {
        self.safe.clone_from(&self.step.safe);
        let is_supposed = self.step.is_supposed();
        self.say(ProofPhrase::AreSafe { cells: self.safe.clone(), is_supposed });
    }

    /// Finds the step's safe cells, as all that remain to the last number or group that was named.
    pub(super) fn find_rest_safe(&mut self) {
        self.safe.clone_from(&self.step.safe);
        let is_supposed = self.step.is_supposed();
        self.say(ProofPhrase::RestSafe { cells: self.safe.clone(), is_supposed });
    }
}

/// Returns what a number needs, as its value less the mines that it has.
pub(super) fn need(clue: Clue) -> Figure {
    let (shown, need) = (i32::from(clue.shown), i32::from(clue.need));
    Figure::difference(shown, shown - need, Amount::Exactly(need))
}

pub(super) fn needs(subject: Subject, clue: Clue) -> ProofPhrase {
    match i32::from(clue.shown) - i32::from(clue.need) {
        0 => ProofPhrase::Needs { subject, mines: clue.need.into() },
        found => ProofPhrase::StillNeeds { subject, found, need: need(clue) },
    }
}
