//! What reasoning lays over a board. The cell to look at comes first.

use engine::analysis::{Finding, Moment};
use engine::rules::Cell;
use engine::solver::{Hint, Proof, Reason, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// By its place among the numbers of a step, each of which has a frame of its own.
    Number(u8),
    /// A letter on the cells of a group.
    Group(u8),
    Cell,
    /// A mine that is known. It is drawn as one, unless a flag shows it.
    Found,
    /// A covered cell that is known to be safe.
    Cleared,
    Safe,
    Mine,
    /// A mine, or safe, under a supposition: as this step finds, and as an earlier one did.
    WouldBe(bool),
    Assumed(bool),
    Guess,
    /// A cell that a move under review put at risk.
    Risk,
    /// A click here gained nothing.
    Waste,
    /// A number that no layout fits, or a wrong flag.
    Conflict,
    /// A cell that may have been misread.
    Doubt,
}

pub type Marks = Vec<(Cell, Mark)>;

/// The step of a proof that is shown, if one is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Walk(pub Option<usize>);

impl Walk {
    pub fn step(self, proof: &Proof) -> Option<&Step> {
        proof.steps.get(self.0?)
    }

    pub fn is_at_end(self, proof: &Proof) -> bool {
        self.0 == Some(proof.steps.len() - 1)
    }

    /// Beyond either end, no step is shown.
    pub fn go(&mut self, forwards: bool, proof: &Proof) {
        let next = if forwards {
            Some(self.0.map_or(0, |it| it + 1))
        } else {
            self.0.and_then(|it| it.checked_sub(1))
        };
        self.0 = next.filter(|&step| step < proof.steps.len());
    }
}

pub fn all(cells: &[Cell], mark: Mark) -> impl Iterator<Item = (Cell, Mark)> {
    cells.iter().map(move |&cell| (cell, mark))
}

fn frames(step: &Step) -> impl Iterator<Item = (Cell, Mark)> {
    step.clues().into_iter().zip(0..).map(|(clue, place)| (clue.cell, Mark::Number(place)))
}

/// Just the cells that its sentence speaks of, and what is known beside them.
pub fn of_step(step: &Step) -> Marks {
    let mut marks: Marks = frames(step).collect();
    let is_count = matches!(step.reason, Reason::Tally { .. });
    marks.extend(step.supposed.map(|it| (it.0, Mark::Guess)));
    marks.extend(all(if is_count { step.counted_before() } else { &step.dotted }, Mark::Cell));
    for (letter, part) in step.lettered() {
        marks.extend(all(&part.cells, Mark::Group(letter)));
    }
    let [safe, mine] = if step.is_supposed() {
        [false, true].map(Mark::WouldBe)
    } else {
        [Mark::Safe, Mark::Mine]
    };
    marks.extend(all(&step.safe, safe).chain(all(&step.mines, mine)));
    let known =
        step.known.iter().filter(|it| !step.safe.contains(&it.0) && !step.mines.contains(&it.0));
    marks.extend(known.map(|&(cell, is_mine)| match is_mine {
        _ if step.assumed.contains(&cell) => (cell, Mark::Assumed(is_mine)),
        true => (cell, Mark::Found),
        false => (cell, Mark::Cleared),
    }));
    marks
}

/// Before its first step, a proof shows only where to look.
pub fn of_hint(hint: &Hint, walk: Walk) -> Marks {
    match hint {
        Hint::Proof(proof) => {
            walk.step(proof).map_or_else(|| frames(&proof.steps[0]).collect(), of_step)
        }
        Hint::Guess(guess) => vec![(guess.cell, Mark::Guess)],
        Hint::Cleared => Vec::new(),
    }
}

/// What the player could have done instead, or a step of its proof.
pub fn of_moment(moment: &Moment, walk: Walk) -> Marks {
    match (&moment.finding, moment.proof.as_ref().and_then(|proof| walk.step(proof))) {
        (_, Some(step)) => of_step(step),
        (Finding::WrongFlag(flags), _) => all(flags, Mark::Conflict).collect(),
        (Finding::Needless { safe, .. }, _) => {
            let mut marks: Marks = all(safe, Mark::Safe).collect();
            marks.sort_by_key(|(cell, _)| cell.distance(moment.cell));
            marks
        }
        (Finding::Poor { best, .. }, _) => vec![(best.cell, Mark::Guess)],
        _ => Vec::new(),
    }
}
