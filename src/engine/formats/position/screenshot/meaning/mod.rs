//! From the cells' looks to a position. No palette is assumed: the board shows its own.
//!
//! `marks` sorts what is drawn into kinds, `grounds` proposes which backgrounds are covered and
//! which open, and `fit` lets the rules choose among what each cell may then be.

mod fit;
mod grounds;
mod marks;

use super::look::Appearance;
use crate::rules::{Crop, Shown, Size, Sketch};
use fit::Position;
use grounds::Grounds;
use marks::Marks;

/// A meaning is sure if every other costs this much more.
const SURE: f32 = 1.0;

/// One thing that a cell may be. The cost grows with the evidence against it.
#[derive(Clone, Copy, Debug)]
struct Meaning {
    shown: Shown,
    cost: f32,
}

/// All that a cell may be, by its look alone.
#[derive(Clone, Debug)]
struct Reading {
    /// There is at least one, and the cheapest is first.
    meanings: Vec<Meaning>,
    /// The cell is like nothing known, so the rules cannot make it sure.
    is_strange: bool,
}

impl Reading {
    fn new(mut meanings: Vec<Meaning>, is_strange: bool) -> Self {
        meanings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        Self { meanings, is_strange }
    }
}

/// What a cell's ground says against its being covered, and against its being open.
#[derive(Clone, Copy)]
struct GroundCosts {
    covered: f32,
    open: f32,
    /// The ground is like no other on the board.
    is_strange: bool,
}

impl GroundCosts {
    fn of_blank(self) -> Reading {
        let covered = Meaning { shown: Shown::Covered, cost: self.covered };
        let open = Meaning { shown: Shown::Open(0), cost: self.open };
        Reading::new(vec![covered, open], self.is_strange)
    }
}

/// Returns `None` if these are not the cells of a Minesweeper board.
pub fn read(size: Size, crop: Crop, looks: &[Appearance]) -> Option<Sketch> {
    let marks = Marks::of(looks);
    let mut candidates = Vec::new();
    for grounds in Grounds::candidates(size, looks, &marks) {
        let reading = |(at, look): (usize, &Appearance)| {
            let costs = grounds.costs(look.ground);
            marks.reading(at, costs).unwrap_or_else(|| costs.of_blank())
        };
        let position = Position::new(size, crop, looks.iter().enumerate().map(reading).collect());
        candidates.push((grounds.cost + position.cost(), position));
    }
    // The solver is asked only about those that the single numbers leave in the race.
    candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
    candidates.dedup_by(|a, b| a.1.cells() == b.1.cells());
    let least = candidates.first()?.0;
    candidates.truncate(3);
    candidates.retain(|(cost, _)| *cost < least + 2.0 * fit::IMPOSSIBLE);
    let mut fitted: Vec<(f32, Sketch)> = Vec::new();
    for (cost, position) in candidates {
        let (more, sketch) = position.fitted();
        fitted.push((cost + more, sketch));
    }
    fitted.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut fitted = fitted.into_iter();
    let (least, mut sketch) = fitted.next()?;
    let mut is_doubtful = vec![false; size.area()];
    for &cell in &sketch.doubtful {
        is_doubtful[size.index(cell)] = true;
    }
    for (_, rival) in fitted.filter(|(cost, _)| *cost < least + 2.0 * SURE) {
        for (at, is_doubtful) in is_doubtful.iter_mut().enumerate() {
            *is_doubtful |= rival.cells[at] != sketch.cells[at];
        }
    }
    for at in marks.mostly_doubtful(&is_doubtful) {
        is_doubtful[at] = true;
    }
    sketch.doubtful = size.cells().filter(|&cell| is_doubtful[size.index(cell)]).collect();
    is_board(&sketch, looks).then_some(sketch)
}

fn is_board(sketch: &Sketch, looks: &[Appearance]) -> bool {
    let marks = looks.iter().filter(|look| look.mark.is_some()).count();
    let doubts = sketch.doubtful.len();
    let doubted_marks =
        sketch.doubtful.iter().filter(|&&cell| looks[sketch.size.index(cell)].mark.is_some());
    3 * doubts <= sketch.size.area()
        && doubts <= 2 + marks
        && 3 * doubted_marks.count() <= 2 * marks + 3
}

/// Rises evenly from 0 at `low` to 1 at `high`.
fn ramp(value: f32, low: f32, high: f32) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}
