//! The slides that compare two numbers or groups, and those of a wall, which is two such pairs.

use super::proof::{Figure, NumberMark, ProofPhrase};
use super::slide::{Slide, need};
use crate::rules::Cell;
use crate::solver::{Amount, Clue, LETTERS, Part, Pattern, Source};

/// Tells what `limit` puts on the dotted cells, and then what that leaves to the rest of `whole`.
pub fn overlap<'a>(
    blank: &Slide<'a>,
    limit: &'a Part,
    shared: Amount,
    whole: &'a Part,
    rest: Option<&'a Part>,
) -> Vec<Slide<'a>> {
    let (step, dotted) = (blank.step, &blank.step.dotted);
    let whole_mark = match limit.source {
        Source::Number(_) => NumberMark::Brackets,
        Source::Group(_) => NumberMark::Frame,
    };
    let mut first = Slide { dotted: dotted.clone(), ..blank.next() };
    if let Some(name) = name(step.pattern) {
        first.say(ProofPhrase::Pattern { name, is_reduced: step.is_reduced() });
    }
    first.introduce(limit, NumberMark::Frame);
    if let Source::Number(clue) = whole.source {
        first.mark_number(clue, whole_mark);
    }
    bound_dotted(&mut first, limit, shared);

    let mut slide = first.next();
    let mut slides = vec![first];
    slide.introduce(whole, whole_mark);
    slide.say(ProofPhrase::Shares { dotted: dotted.clone(), mines: shared.into() });
    let pauses = match whole.source {
        // The group is seen whole before the finding takes the place of its letters.
        Source::Group(_) => true,
        // Two subtractions are too many for one slide.
        Source::Number(clue) => {
            need(clue).working.is_some() && (rest.is_some() || !step.mines.is_empty())
        }
    };
    if pauses {
        let next = slide.next();
        slides.push(std::mem::replace(&mut slide, next));
    }
    let cells = whole.cells.len() - dotted.len();
    let leaves = |amount| ProofPhrase::Leaves {
        mines: Figure::difference(whole.mines.number(), shared.number(), amount),
        cells,
    };
    if let Some(rest @ &Part { source: Source::Group(index), .. }) = rest {
        slide.say(leaves(rest.mines));
        slide.mark(rest, NumberMark::Frame);
        let letter = LETTERS[usize::from(index)];
        slide.say(ProofPhrase::NewGroup { letter, cells: rest.cells.clone() });
    } else if step.mines.is_empty() {
        slide.say(ProofPhrase::LeavesNone { cells });
        slide.find_safe();
    } else {
        slide.say(leaves(match (whole.mines, shared) {
            (Amount::Exactly(_), Amount::Exactly(_)) => Amount::Exactly(cells as i32),
            _ => Amount::AtLeast(cells as i32),
        }));
        slide.find_mines(&step.mines);
        if !step.safe.is_empty() {
            let next = slide.next();
            slides.push(std::mem::replace(&mut slide, next));
            let (subject, all) = (slide.mark(whole, whole_mark), whole.mines.number());
            let mines = Figure::difference(all, cells as i32, Amount::Exactly(all - cells as i32));
            slide.say(ProofPhrase::Draws { subject, mines, dotted: dotted.clone() });
            let subject = slide.mark(limit, NumberMark::Frame);
            slide.say(ProofPhrase::Spent { subject });
            slide.find_rest_safe();
        }
    }
    slides.push(slide);
    slides
}

fn name(pattern: Pattern) -> Option<&'static str> {
    match pattern {
        Pattern::OneOne => Some("1-1"),
        Pattern::OneTwo => Some("1-2"),
        _ => None,
    }
}

/// Says why `limit` puts `shared` on the dotted cells.
fn bound_dotted(slide: &mut Slide, limit: &Part, shared: Amount) {
    let (dotted, mines) = (slide.dotted.clone(), limit.mines.number());
    let cells: Vec<Cell> = limit.cells.iter().copied().filter(|it| !dotted.contains(it)).collect();
    let overflow = Figure::difference(mines, cells.len() as i32, shared);
    let is_number = matches!(limit.source, Source::Number(_));
    if is_number && cells.is_empty() && (1..dotted.len() as i32).contains(&mines) {
        slide.say(ProofPhrase::Within { dotted, mines });
    } else if overflow.working.is_some() && !matches!(shared, Amount::AtMost(_)) {
        slide.say(ProofPhrase::Outside { cells });
        slide.say(ProofPhrase::Limited { dotted, mines: overflow });
    } else {
        slide.say(ProofPhrase::Limited { dotted, mines: shared.into() });
    }
}

/// Names a 1-2-1 or a 1-2-2-1, finds a mine by the 1-2 at each end, and clears the other cells.
pub fn wall<'a>(blank: &Slide<'a>, clues: &[Clue]) -> Vec<Slide<'a>> {
    let (step, is_reduced) = (blank.step, blank.step.is_reduced());
    let numbers: Vec<Cell> = clues.iter().map(|clue| clue.cell).collect();
    let framed: Vec<_> = numbers.iter().map(|&cell| (cell, NumberMark::Frame)).collect();
    let mut first = Slide { numbers: framed.clone(), ..blank.next() };
    if is_reduced {
        let needs = clues.iter().copied().map(need).filter(|need| need.working.is_some());
        first.say(ProofPhrase::Reductions { needs: needs.collect() });
    }
    let name = if clues.len() == 3 { "1-2-1" } else { "1-2-2-1" };
    first.say(ProofPhrase::Wall { numbers, name, is_reduced });

    let (mut slides, mut mines) = (vec![first], Vec::new());
    let last = clues.len() - 1;
    for (one, two) in [(clues[0], clues[1]), (clues[last], clues[last - 1])] {
        // A wall settles every cell that its numbers have left.
        let cells = step.safe.iter().chain(&step.mines).copied();
        let (mut dotted, own): (Vec<Cell>, Vec<Cell>) = cells
            .filter(|cell| cell.distance(two.cell) == 1)
            .partition(|cell| cell.distance(one.cell) == 1);
        dotted.sort_by_key(|cell| (cell.y, cell.x));
        let mut slide = Slide { dotted: dotted.clone(), mines, ..blank.next() };
        if slides.len() > 1 {
            slide.say(ProofPhrase::OtherEnd);
        }
        let subject = slide.mark_number(one, NumberMark::Frame);
        slide.say(ProofPhrase::Caps { subject, dotted });
        let subject = slide.mark_number(two, NumberMark::Brackets);
        slide.say(ProofPhrase::Lacks { subject });
        slide.find_mines(&own);
        mines = slide.mines.clone();
        slides.push(slide);
    }
    if !step.safe.is_empty() {
        let mut slide = Slide { numbers: framed, mines, ..blank.next() };
        slide.say(ProofPhrase::WallSatisfied);
        slide.say(ProofPhrase::WallLeavesNone { cells: step.safe.len() });
        slide.find_safe();
        slides.push(slide);
    }
    slides
}
