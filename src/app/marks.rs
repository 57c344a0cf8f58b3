//! What reasoning lays over a board. The cell to look at comes first.

use crate::analysis::{Finding, Moment};
use crate::rules::Cell;
use crate::solver::{Hint, Proof};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Number,
    Cell,
    Found,
    Safe,
    Mine,
    Guess,
    /// A cell that a move under review put at risk.
    Risk,
    /// A click here gained nothing.
    Waste,
}

/// How much of a proof is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Where,
    Why,
    Answer,
}

pub type Marks = Vec<(Cell, Mark)>;

pub fn all(cells: &[Cell], mark: Mark) -> impl Iterator<Item = (Cell, Mark)> {
    cells.iter().map(move |&cell| (cell, mark))
}

pub fn of_proof(proof: &Proof, step: Step) -> Marks {
    let mut marks: Marks = proof.numbers.iter().map(|&(cell, _)| (cell, Mark::Number)).collect();
    if step >= Step::Why {
        marks.extend(all(&proof.found, Mark::Found).chain(all(&proof.cells, Mark::Cell)));
    }
    if step == Step::Answer {
        marks.extend(all(&proof.safe, Mark::Safe).chain(all(&proof.mines, Mark::Mine)));
    }
    marks
}

pub fn of_hint(hint: &Hint, step: Step) -> Marks {
    match hint {
        Hint::Proof(proof) => of_proof(proof, step),
        Hint::Guess(guess) => vec![(guess.cell, Mark::Guess)],
        Hint::Cleared => Vec::new(),
    }
}

/// What the player could have done instead, or the proof of that.
pub fn of_moment(moment: &Moment, with_proof: bool) -> Marks {
    match (&moment.finding, moment.proof.as_ref().filter(|_| with_proof)) {
        (_, Some(proof)) => of_proof(proof, Step::Answer),
        (Finding::Needless { safe, .. }, _) => {
            let mut marks: Marks = all(safe, Mark::Safe).collect();
            marks.sort_by_key(|(cell, _)| cell.distance(moment.cell));
            marks
        }
        (Finding::Poor { best, .. }, _) => vec![(best.cell, Mark::Guess)],
        _ => Vec::new(),
    }
}
