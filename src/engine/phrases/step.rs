//! Which phrases tell a step of a proof.

use super::proof::{NumberMark, ProofPhrase, Sum};
use crate::solver::{Amount, Clue, LETTERS, Part, Pattern, Reason, Source, Step};

/// These sentences tell one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepSentences<'a> {
    pub argument: ProofPhrase<'a>,
    /// Only a step that refutes a supposition has a conclusion apart from its argument.
    pub conclusion: Option<ProofPhrase<'a>>,
}

impl<'a> StepSentences<'a> {
    pub fn of(step: &'a Step) -> Self {
        let (mut grounds, finding) = (Box::new(grounds(step)), finding(step).map(Box::new));
        if step.refutes {
            return Self {
                argument: ProofPhrase::Contradiction { grounds },
                conclusion: finding.map(|finding| ProofPhrase::Conclusion { finding }),
            };
        }
        if step.supposed.is_some() && step.reason != Reason::Suppose {
            grounds = Box::new(ProofPhrase::Then { grounds });
        }
        let argument = match finding {
            Some(finding) => ProofPhrase::Deduction { grounds, finding },
            None => ProofPhrase::Statement { grounds },
        };
        Self { argument, conclusion: None }
    }
}

fn letter(index: u8) -> char {
    LETTERS[usize::from(index)]
}

fn number(step: &Step, clue: Clue) -> ProofPhrase<'_> {
    let index = step.clues().iter().position(|&own| own == clue).unwrap_or(0);
    ProofPhrase::Number { cell: clue.cell, mark: NumberMark::at(index), shown: clue.shown }
}

fn needs(step: &Step, clue: Clue) -> ProofPhrase<'_> {
    let (number, mines) = (number(step, clue).into(), i32::from(clue.need));
    if mines == i32::from(clue.shown) {
        ProofPhrase::Needs { number, mines }
    } else {
        ProofPhrase::StillNeeds { number, mines }
    }
}

fn name<'a>(step: &'a Step, part: &Part) -> ProofPhrase<'a> {
    match part.source {
        Source::Number(clue) => number(step, clue),
        Source::Group(index) => ProofPhrase::Group { letter: letter(index) },
    }
}

fn holds<'a>(step: &'a Step, part: &Part) -> ProofPhrase<'a> {
    match part.source {
        Source::Number(clue) => needs(step, clue),
        Source::Group(_) => {
            ProofPhrase::Holds { group: name(step, part).into(), mines: part.mines }
        }
    }
}

fn grounds(step: &Step) -> ProofPhrase<'_> {
    match step.reason {
        Reason::Single(clue) if clue.shown == 0 => {
            ProofPhrase::Blank { number: number(step, clue).into() }
        }
        Reason::Single(clue) if clue.need == 0 => {
            ProofPhrase::Satisfied { number: number(step, clue).into(), shown: clue.shown }
        }
        Reason::Single(clue) => {
            ProofPhrase::Full { needs: needs(step, clue).into(), room: clue.room }
        }
        Reason::Wall(ref clues) => wall(step, clues),
        Reason::Overlap { ref limit, shared, ref whole, .. } => overlap(step, limit, shared, whole),
        Reason::Tally { left, ref parts, others, .. } if parts.is_empty() => {
            ProofPhrase::Count { left, cells: others }
        }
        Reason::Tally { left, taken, others, .. } => tally(step, left, taken, others),
        Reason::Suppose => match step.supposed {
            Some((cell, true)) => ProofPhrase::SupposeMine { cell },
            Some((cell, false)) => ProofPhrase::SupposeSafe { cell },
            // The prover always names the cell that it supposes something of.
            None => ProofPhrase::Ways { numbers: &step.support },
        },
        Reason::Broken(clue) if clue.need < 0 => ProofPhrase::Overfull {
            number: number(step, clue).into(),
            mines: i32::from(clue.shown) - i32::from(clue.need),
        },
        Reason::Broken(clue) => {
            ProofPhrase::Cramped { needs: needs(step, clue).into(), room: clue.room }
        }
        Reason::Ways { left: None } => ProofPhrase::Ways { numbers: &step.support },
        Reason::Ways { left: Some(left) } => {
            ProofPhrase::WaysWithCount { numbers: &step.support, left }
        }
    }
}

fn wall<'a>(step: &'a Step, clues: &[Clue]) -> ProofPhrase<'a> {
    let numbers = clues.iter().map(|&clue| number(step, clue)).collect();
    let is_reduced = step.is_reduced();
    if clues.len() == 3 {
        ProofPhrase::OneTwoOne { numbers, is_reduced }
    } else {
        ProofPhrase::OneTwoTwoOne { numbers, is_reduced }
    }
}

fn overlap<'a>(step: &'a Step, limit: &Part, shared: Amount, whole: &Part) -> ProofPhrase<'a> {
    let (limit, whole) = (holds(step, limit).into(), holds(step, whole).into());
    let grounds = ProofPhrase::Overlap { limit, shared, dotted: &step.dotted, whole };
    let name = match step.pattern {
        Pattern::OneOne => "1-1",
        Pattern::OneTwo => "1-2",
        _ => return grounds,
    };
    ProofPhrase::Pattern { name, is_reduced: step.is_reduced(), grounds: grounds.into() }
}

fn tally(step: &Step, left: i32, total: Amount, others: usize) -> ProofPhrase<'_> {
    let (mut terms, mut addends) = (Vec::new(), Vec::new());
    for (index, part) in step.lettered() {
        addends.push(part.mines.number());
        terms.push(match part.source {
            Source::Number(clue) => {
                ProofPhrase::Term { needs: needs(step, clue).into(), letter: letter(index) }
            }
            Source::Group(_) => holds(step, part),
        });
    }
    let sum = Sum { addends, total };
    let tally = Box::new(if step.counted_before().is_empty() {
        ProofPhrase::Tally { terms, sum, left }
    } else {
        ProofPhrase::FurtherTally { terms, sum, left }
    });
    let taken = total.number();
    match left - taken {
        ..0 if step.refutes => ProofPhrase::TooMany { tally },
        rest => ProofPhrase::Leaving { tally, left, taken, rest, others },
    }
}

/// Returns `None` if the step neither settles a cell nor forms a group.
fn finding(step: &Step) -> Option<ProofPhrase<'_>> {
    if let Reason::Overlap { rest: Some(rest), .. } = &step.reason
        && let Source::Group(index) = rest.source
    {
        let letter = letter(index);
        return Some(ProofPhrase::NewGroup { letter, cells: &rest.cells, mines: rest.mines });
    }
    let (mines, safe) = if step.is_supposed() {
        (
            ProofPhrase::WouldBeMines { cells: &step.mines },
            ProofPhrase::WouldBeSafe { cells: &step.safe },
        )
    } else {
        (ProofPhrase::AreMines { cells: &step.mines }, ProofPhrase::AreSafe { cells: &step.safe })
    };
    if step.mines.is_empty() {
        return (!step.safe.is_empty()).then_some(safe);
    }
    if step.safe.is_empty() {
        return Some(mines);
    }
    let (mines, safe) = (mines.into(), safe.into());
    Some(match &step.reason {
        Reason::Overlap { limit, .. } => {
            ProofPhrase::Spent { mines, limit: name(step, limit).into(), safe }
        }
        _ => ProofPhrase::Both { mines, safe },
    })
}
