//! The slides that add up mines, one number or group at a time, and set them against those left.

use super::proof::{Figure, NumberMark, ProofPhrase, Working};
use super::slide::Slide;
use crate::solver::{Amount, Part, Reason};

/// Adds two amounts. The bounds in one count all point the same way.
fn plus(first: Amount, second: Amount) -> Amount {
    let sum = first.number() + second.number();
    match (first, second) {
        (Amount::AtLeast(_), _) | (_, Amount::AtLeast(_)) => Amount::AtLeast(sum),
        (Amount::AtMost(_), _) | (_, Amount::AtMost(_)) => Amount::AtMost(sum),
        _ => Amount::Exactly(sum),
    }
}

/// Returns what the earlier steps of the slide's count have added up.
fn counted_before(slide: &Slide) -> Amount {
    let (mut total, mut goes_back) = (Amount::Exactly(0), !slide.step.counted_before().is_empty());
    for step in slide.earlier.iter().rev() {
        if !goes_back {
            break;
        }
        if let Reason::Tally { taken, .. } = step.reason {
            total = plus(total, taken);
            goes_back = !step.counted_before().is_empty();
        }
    }
    total
}

pub fn tally<'a>(blank: &Slide<'a>, left: i32, parts: &'a [Part], others: usize) -> Vec<Slide<'a>> {
    let (step, mut total) = (blank.step, counted_before(blank));
    let left = left + total.number();
    let (mut slides, mut dotted) = (Vec::new(), step.counted_before().to_vec());
    for part in parts {
        let (mut slide, mut working) = (blank.next(), None);
        slide.introduce(part, NumberMark::Frame);
        if !dotted.is_empty() {
            slide.say(ProofPhrase::Apart);
            working = Some(Working::Sum(total.number(), part.mines.number()));
        }
        total = plus(total, part.mines);
        slide.say(ProofPhrase::Total { mines: Figure { working, amount: total } });
        dotted.extend(&part.cells);
        slides.push(Slide { dotted: dotted.clone(), ..slide });
    }
    if step.safe.is_empty() && step.mines.is_empty() {
        return slides;
    }
    let mut slide = Slide { dotted, ..blank.next() };
    compare(&mut slide, left, total, others);
    if step.refutes {
        slide.say(ProofPhrase::Impossible);
    } else if step.mines.is_empty() {
        slide.find_safe();
    } else {
        slide.find_mines(&step.mines);
    }
    slides.push(slide);
    slides
}

/// Sets the `total` of the dotted cells against the mines that are left.
fn compare(slide: &mut Slide, left: i32, total: Amount, cells: usize) {
    if left < 0 {
        return slide.say(ProofPhrase::Overdrawn);
    }
    slide.say(ProofPhrase::MinesLeft { left });
    if slide.dotted.is_empty() {
        return slide.say(ProofPhrase::CellsLeft { cells });
    }
    slide.say(ProofPhrase::Counted { mines: total.into() });
    let rest = match (left - total.number(), total) {
        (..=-1, _) => return,
        (rest @ 1.., Amount::AtMost(_)) => Amount::AtLeast(rest),
        (rest, _) => Amount::Exactly(rest),
    };
    let mines = Figure::difference(left, total.number(), rest);
    slide.say(ProofPhrase::LeavesOver { mines, cells });
}
