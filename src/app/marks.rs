//! What reasoning lays over a board. The cell to look at comes first.

use engine::analysis::{Finding, Moment};
use engine::rules::Cell;
use engine::solver::{Hint, Proof, Reason, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A frame on one of a step's numbers. Its place among them chooses the frame's look.
    Number(u8),
    /// A letter on the cells of a group.
    Group(u8),
    Cell,
    /// A mine that is known. It is drawn as one, unless a flag shows it.
    Found,
    /// A covered cell that an earlier step found safe. It is no tick, as sentences count the ticks.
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

/// What is shown of a proof at one time.
#[derive(Clone, Copy, Debug)]
pub struct Slide<'a> {
    pub step: &'a Step,
    /// A step that refutes a supposition gives its conclusion apart, with all that was supposed wiped.
    pub is_conclusion: bool,
}

fn slides(proof: &Proof) -> impl Iterator<Item = Slide<'_>> {
    proof.steps.iter().flat_map(|step| {
        let conclusion = step.refutes.then_some(Slide { step, is_conclusion: true });
        [Slide { step, is_conclusion: false }].into_iter().chain(conclusion)
    })
}

/// The slide of a proof that is shown, if one is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ProofCursor(pub Option<usize>);

impl ProofCursor {
    pub fn length(proof: &Proof) -> usize {
        slides(proof).count()
    }

    pub fn step(self, proof: &Proof) -> Option<Slide<'_>> {
        slides(proof).nth(self.0?)
    }

    pub fn is_at_end(self, proof: &Proof) -> bool {
        self.0 == Some(Self::length(proof) - 1)
    }

    /// Beyond either end, no step is shown.
    pub fn go(&mut self, forwards: bool, proof: &Proof) {
        let next = if forwards {
            Some(self.0.map_or(0, |it| it + 1))
        } else {
            self.0.and_then(|it| it.checked_sub(1))
        };
        self.0 = next.filter(|&slide| slide < Self::length(proof));
    }
}

pub fn all(cells: &[Cell], mark: Mark) -> impl Iterator<Item = (Cell, Mark)> {
    cells.iter().map(move |&cell| (cell, mark))
}

fn frames(step: &Step) -> impl Iterator<Item = (Cell, Mark)> {
    step.clues().into_iter().zip(0..).map(|(clue, place)| (clue.cell, Mark::Number(place)))
}

fn verdicts(step: &Step) -> impl Iterator<Item = (Cell, Mark)> {
    let (safe, mine) = if step.is_supposed() {
        (Mark::WouldBe(false), Mark::WouldBe(true))
    } else {
        (Mark::Safe, Mark::Mine)
    };
    all(&step.safe, safe).chain(all(&step.mines, mine))
}

/// Marks the cells that a step's sentence speaks of, and what is known or supposed beside them.
pub fn of_step(Slide { step, is_conclusion }: Slide) -> Marks {
    if is_conclusion {
        return verdicts(step).collect();
    }
    let mut marks: Marks = frames(step).collect();
    let is_count = matches!(step.reason, Reason::Tally { .. });
    marks.extend(step.supposed.map(|(cell, _)| (cell, Mark::Guess)));
    marks.extend(all(if is_count { step.counted_before() } else { &step.dotted }, Mark::Cell));
    for (letter, part) in step.lettered() {
        marks.extend(all(&part.cells, Mark::Group(letter)));
    }
    if !step.refutes {
        marks.extend(verdicts(step));
    }
    for &(cell, is_mine) in &step.known {
        marks.push((cell, if is_mine { Mark::Found } else { Mark::Cleared }));
    }
    marks.extend(step.assumed.iter().map(|&(cell, is_mine)| (cell, Mark::Assumed(is_mine))));
    marks
}

/// Before its first step, a proof shows only where to look.
pub fn of_hint(hint: &Hint, walk: ProofCursor) -> Marks {
    match hint {
        Hint::Proof(proof) => {
            walk.step(proof).map_or_else(|| frames(&proof.steps[0]).collect(), of_step)
        }
        Hint::Guess(guess) => vec![(guess.cell, Mark::Guess)],
        Hint::Cleared => Vec::new(),
    }
}

/// The same for the move that has just lost, with only the nearest of the safe cells.
pub fn of_loss(loss: &Moment, walk: ProofCursor) -> Marks {
    match (&loss.finding, walk) {
        (Finding::Needless { .. } | Finding::Mistake, ProofCursor(None)) => {
            all(&loss.safe_nearby, Mark::Safe).collect()
        }
        _ => of_moment(loss, walk),
    }
}

/// What the player could have done instead, or a step of its proof.
pub fn of_moment(moment: &Moment, walk: ProofCursor) -> Marks {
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
