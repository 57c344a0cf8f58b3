//! What opening a cell may lead to, judged from the cells near it and without counting.

use super::ROUNDING;
use super::counted::CountedPosition;
use crate::solver::{Field, Known};

/// What a cell's number may prove. The chances take the cell to be safe, and the cells near it to
/// be independent.
#[derive(Clone, Copy, Default)]
pub struct Prospect {
    /// The chance that no unknown neighbour is a mine.
    pub opening: f64,
    /// The chance of the likeliest way to prove a cell safe, alone or with one other number.
    pub likeliest: f64,
    /// The chance of any such way.
    pub progress: f64,
    /// The cell's being safe proves another safe, whatever it shows.
    pub is_linked: bool,
    /// The cell can show only one number.
    pub is_dead: bool,
}

/// Some cells, with the chances that all are safe and that all are mines.
struct Side {
    cells: i8,
    clear: f64,
    mined: f64,
}

impl Side {
    fn of(cells: impl Iterator<Item = usize>, risk: impl Fn(usize) -> f64) -> Self {
        cells.map(risk).fold(Self { cells: 0, clear: 1.0, mined: 1.0 }, |side, risk| Self {
            cells: side.cells + 1,
            clear: side.clear * (1.0 - risk),
            mined: side.mined * risk,
        })
    }
}

impl Prospect {
    pub fn of(field: &Field, safeties: &[f64], at: usize) -> Self {
        let is_guess = field.known(at) == Known::Nothing;
        let mut opening: f64 = field.unknown_around(at).map(|next| safeties[next]).product();
        let mut prospect = Self { is_dead: field.room(at) == 0, ..Self::default() };
        let mut failing = 1.0;
        for (number, [ours, theirs]) in field.unshared(at) {
            let (need, holds_cell) = (field.need(number), is_guess && field.touch(at, number));
            // The risk that a safe cell no longer bears passes to the number's other cells.
            let passed = if holds_cell { 1.0 - safeties[at] } else { 0.0 };
            let growth = f64::from(need) / (f64::from(need) - passed);
            let ours = Side::of(ours, |at| 1.0 - safeties[at]);
            let theirs = Side::of(theirs, |at| (growth * (1.0 - safeties[at])).min(1.0));
            let shared = field.room(at) - ours.cells;
            // A pair proves one side clear when the other is full of mines.
            for (clear, mined, left) in
                [(&ours, &theirs, need - theirs.cells), (&theirs, &ours, need)]
            {
                if clear.cells > 0 && (0..=shared).contains(&left) {
                    prospect.likeliest = prospect.likeliest.max(clear.clear * mined.mined);
                    failing *= 1.0 - clear.clear * mined.mined;
                }
            }
            if need > theirs.cells {
                opening = 0.0;
            }
            prospect.is_dead |= ours.cells + theirs.cells == 0;
            if holds_cell && need == shared + theirs.cells {
                prospect.is_linked = prospect.is_linked || fills_another(field, number, at);
            }
        }
        prospect.opening = opening;
        prospect.likeliest = prospect.likeliest.max(opening);
        prospect.progress = 1.0 - failing * (1.0 - opening);
        prospect
    }

    /// Rates a guess beside the others of its position. The terms are fitted to the scores that
    /// looking ahead gives.
    pub fn rating(&self, safety: f64, room: i8) -> f64 {
        let Self { opening, likeliest, progress, .. } = *self;
        let news = if self.is_linked {
            0.079 - 0.055 * likeliest
        } else {
            progress * (0.099 - 0.059 * progress) - 0.028 * likeliest
        };
        safety * (1.0 + news + 0.356 * (1.0 - safety) - 0.017 * opening - 0.01 * f64::from(room))
    }
}

/// Returns whether mines on all of a number's cells but `safe` give another number all that it
/// needs, with a further cell to spare.
fn fills_another(field: &Field, number: usize, safe: usize) -> bool {
    field.partners(number).any(|(other, _)| {
        let is_mined = |&at: &usize| at != safe && field.touch(at, number);
        let mines = field.unknown_around(other).filter(is_mined).count() as i8;
        mines == field.need(other) && field.room(other) - i8::from(field.touch(safe, other)) > mines
    })
}

/// A cell that is worth guessing.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub at: usize,
    pub rating: f64,
    pub prospect: Prospect,
}

/// Returns up to `most` cells that can tell something, best first by their ratings times their
/// `worth`.
pub fn candidates(
    counted: &CountedPosition,
    safeties: &[f64],
    worth: impl Fn(usize) -> f64,
    most: usize,
) -> Vec<Candidate> {
    let field = &counted.field;
    let mut cells = Vec::with_capacity(3 * counted.frontier.len() + 9);
    let mut is_near = vec![false; field.extent()];
    for &(at, _) in &counted.frontier {
        is_near[at] = true;
        cells.push(at);
    }
    for &(at, _) in &counted.frontier {
        cells.extend(
            field.unknown_around(at).filter(|&next| !std::mem::replace(&mut is_near[next], true)),
        );
    }
    // Far from the numbers, cells with equally many neighbours are alike, and any with fewer than
    // eight is better than those with eight.
    let mut far: [Option<usize>; 8] = [None; 8];
    for at in field.cramped().filter(|&at| !is_near[at]) {
        let alike = &mut far[field.room(at) as usize];
        if alike.is_none_or(|other| worth(at) > worth(other) + ROUNDING) {
            *alike = Some(at);
        }
    }
    cells.extend(far.into_iter().flatten());

    let mut best: Vec<Candidate> = Vec::with_capacity(most + 1);
    for at in cells {
        let (safety, room) = (safeties[at], field.room(at));
        let to_beat = best.get(most - 1).map_or(0.0, |last| last.rating);
        // No prospect is rated higher than this one.
        let ideal = Prospect { is_linked: true, ..Prospect::default() };
        if ideal.rating(safety, room) * worth(at) <= to_beat {
            continue;
        }
        let prospect = Prospect::of(field, safeties, at);
        let rating = prospect.rating(safety, room) * worth(at);
        if rating > to_beat && !prospect.is_dead {
            let place = best.partition_point(|other| other.rating >= rating);
            best.insert(place, Candidate { at, rating, prospect });
            best.truncate(most);
        }
    }
    best
}
