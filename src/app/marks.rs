//! What reasoning lays over a board. The cell to look at comes first.

use std::collections::HashSet;

use engine::analysis::{Finding, Moment};
use engine::phrases::{NumberMark, Slide};
use engine::rules::Cell;
use engine::solver::{Hint, Part, Proof, Reason, Source};

pub use crate::art::Mark;

pub type Marks = Vec<(Cell, Mark)>;

/// The slide of a proof that is shown, if one is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ProofCursor(pub Option<usize>);

impl ProofCursor {
    pub fn length(proof: &Proof) -> usize {
        Slide::all(proof).count()
    }

    pub fn step(self, proof: &Proof) -> Option<Slide<'_>> {
        Slide::all(proof).nth(self.0?)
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

fn number(&(cell, mark): &(Cell, NumberMark)) -> (Cell, Mark) {
    (cell, Mark::Number(u8::from(mark == NumberMark::Brackets)))
}

/// Marks where to look for a proof.
fn of_lead(proof: &Proof) -> Marks {
    let Some(slide) = Slide::all(proof).next() else { return Vec::new() };
    let (step, numbers) = (slide.step, slide.step.numbers());
    match step.supposed {
        Some((cell, _)) => vec![(cell, Mark::Guess)],
        None if numbers.is_empty() => {
            all(&step.safe, Mark::Cell).chain(all(&step.mines, Mark::Cell)).collect()
        }
        None if numbers.len() == slide.numbers.len() => slide.numbers.iter().map(number).collect(),
        None => all(&numbers, Mark::Number(0)).collect(),
    }
}

/// Returns the groups that earlier steps have found and that no step has used yet.
fn waiting_groups<'a>(slide: &Slide<'a>) -> Vec<(u8, &'a [Cell])> {
    let mut waiting = Vec::new();
    for step in slide.earlier {
        for part in step.parts() {
            waiting.retain(|&(letter, _)| part.source != Source::Group(letter));
        }
        if let Reason::Overlap { rest: Some(Part { source, cells, .. }), .. } = &step.reason
            && let Source::Group(letter) = *source
        {
            waiting.push((letter, cells.as_slice()));
        }
    }
    waiting.retain(|(letter, _)| slide.groups.iter().all(|(shown, _)| shown != letter));
    waiting
}

/// Marks what the proof has found up to this slide, and what is known or supposed beside it.
fn findings(slide: &Slide) -> Marks {
    let step = slide.step;
    let (safe, mine) = match step.is_supposed() {
        true => (Mark::WouldBe(false), Mark::WouldBe(true)),
        false => (Mark::Safe, Mark::Mine),
    };
    let mut marks: Marks = all(&slide.safe, safe).chain(all(&slide.mines, mine)).collect();
    if !slide.is_conclusion {
        let supposed = step.supposed.iter().chain(&step.assumed);
        marks.extend(supposed.map(|&(cell, is_mine)| (cell, Mark::WouldBe(is_mine))));
    }
    for earlier in slide.earlier.iter().filter(|earlier| !earlier.is_supposed()) {
        marks.extend(all(&earlier.safe, Mark::Safe).chain(all(&earlier.mines, Mark::Mine)));
    }
    if !slide.is_conclusion {
        let known = step.known.iter();
        marks.extend(
            known.map(|&(cell, is_mine)| (cell, if is_mine { Mark::Found } else { Mark::Safe })),
        );
    }
    marks
}

/// Marks the cells that a slide speaks of, and all that the proof has found so far.
pub fn of_step(slide: Slide) -> Marks {
    let mut marks: Marks = slide.numbers.iter().map(number).collect();
    if let Reason::Broken(clue) = slide.step.reason
        && !slide.is_conclusion
    {
        marks = vec![(clue.cell, Mark::Conflict)];
    }
    let supposed = slide.step.supposed.filter(|_| !slide.is_conclusion);
    marks.extend(supposed.map(|(cell, _)| (cell, Mark::Guess)));

    // The middle of a cell has room for one mark, and the first to ask gets it.
    let mut taken = HashSet::new();
    marks.extend(findings(&slide).into_iter().filter(|it| taken.insert(it.0)));
    let mut groups = slide.groups.clone();
    groups.extend(waiting_groups(&slide).into_iter().filter(|_| !slide.is_conclusion));
    for &cell in groups.iter().flat_map(|(_, cells)| *cells).filter(|&&cell| taken.insert(cell)) {
        let mut letters = groups.iter().filter(|(_, cells)| cells.contains(&cell)).map(|it| it.0);
        marks.extend(letters.next().map(|first| match letters.next() {
            Some(second) => (cell, Mark::Groups(first.min(second), first.max(second))),
            None => (cell, Mark::Group(first)),
        }));
    }
    // Dots fit around anything but a tick.
    marks.extend(all(&slide.dotted, Mark::Cell).filter(|it| !slide.safe.contains(&it.0)));
    marks
}

/// Before its first step, a proof shows only where to look.
pub fn of_hint(hint: &Hint, walk: ProofCursor) -> Marks {
    match hint {
        Hint::Proof(proof) => walk.step(proof).map_or_else(|| of_lead(proof), of_step),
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
