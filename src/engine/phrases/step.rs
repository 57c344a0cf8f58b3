//! Which slides tell a step of a proof.

use super::proof::{NumberMark, ProofPhrase};
use super::slide::{Slide, needs};
use super::{count, pair};
use crate::solver::{Clue, Proof, Reason};

impl<'a> Slide<'a> {
    pub fn all(proof: &'a Proof) -> impl Iterator<Item = Self> {
        (0..proof.steps.len()).flat_map(|index| Self::of_step(proof, index))
    }

    /// Returns the slides of the step that has this index in the proof.
    pub fn of_step(proof: &'a Proof, index: usize) -> Vec<Self> {
        let step = &proof.steps[index];
        let blank = Self {
            step,
            earlier: &proof.steps[..index],
            sentences: Vec::new(),
            numbers: Vec::new(),
            dotted: Vec::new(),
            groups: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
            is_conclusion: false,
        };
        let mut slides = match &step.reason {
            &Reason::Single(clue) => vec![single(blank.clone(), clue)],
            Reason::Wall(clues) => pair::wall(&blank, clues),
            Reason::Overlap { limit, shared, whole, rest } => {
                pair::overlap(&blank, limit, *shared, whole, rest.as_ref())
            }
            Reason::Tally { left, parts, others, .. } => {
                count::tally(&blank, *left, parts, *others)
            }
            Reason::Suppose => vec![supposition(blank.clone())],
            &Reason::Broken(clue) => vec![breach(blank.clone(), clue)],
            &Reason::Ways { left } => ways(blank.clone(), left),
        };
        if let Some((cell, was_mine)) = step.supposed.filter(|_| step.refutes) {
            let conclusion = ProofPhrase::Conclusion { cell, is_mine: !was_mine };
            slides.push(Self {
                sentences: vec![ProofPhrase::Refuted, conclusion],
                safe: step.safe.clone(),
                mines: step.mines.clone(),
                is_conclusion: true,
                ..blank
            });
        }
        slides
    }
}

fn single(mut slide: Slide, clue: Clue) -> Slide {
    let subject = slide.mark_number(clue, NumberMark::Frame);
    if clue.need > 0 {
        slide.say(needs(subject, clue));
        slide.say(ProofPhrase::Full { room: clue.room.into() });
        slide.find_mines(&slide.step.mines);
    } else {
        slide.say(match clue.shown {
            0 => ProofPhrase::Blank { cell: clue.cell },
            shown => ProofPhrase::Satisfied { subject, shown: shown.into() },
        });
        slide.find_rest_safe();
    }
    slide
}

fn supposition(mut slide: Slide) -> Slide {
    if let Some((cell, is_mine)) = slide.step.supposed {
        slide.say(ProofPhrase::Suppose { cell, is_mine });
        slide.say(ProofPhrase::Legend);
    }
    slide
}

fn breach(mut slide: Slide, clue: Clue) -> Slide {
    let subject = slide.mark_number(clue, NumberMark::Frame);
    if clue.need < 0 {
        let mines = i32::from(clue.shown) - i32::from(clue.need);
        slide.say(ProofPhrase::Overfull { subject, mines });
    } else {
        slide.say(needs(subject, clue));
        slide.say(ProofPhrase::Cramped { room: clue.room.into() });
    }
    slide.say(ProofPhrase::Impossible);
    slide
}

fn ways(mut task: Slide, left: Option<i32>) -> Vec<Slide> {
    let step = task.step;
    task.numbers = step.support.iter().map(|&cell| (cell, NumberMark::Frame)).collect();
    task.dotted.clone_from(&step.dotted);
    task.say(ProofPhrase::Ways { numbers: step.support.clone() });
    if let Some(left) = left {
        task.say(ProofPhrase::MinesLeft { left });
        task.say(ProofPhrase::FitCount);
    }
    let mut result = Slide { safe: step.safe.clone(), mines: step.mines.clone(), ..task.next() };
    if !step.mines.is_empty() {
        result.say(ProofPhrase::AlwaysMines { cells: step.mines.clone() });
    }
    if !step.safe.is_empty() {
        result.say(ProofPhrase::AlwaysSafe { cells: step.safe.clone() });
    }
    vec![task, result]
}
