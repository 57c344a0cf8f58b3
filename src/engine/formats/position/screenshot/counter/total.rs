//! From what the counter says to the mines on the whole board.

use crate::rules::{Board, Cell, Shown, Sketch};
use crate::solver::{self, Budget};

const BUDGET: Budget = Budget { steps: 20_000_000, ..Budget::POSITION };
/// A sum this near to a standard board's mines more likely has a misread flag than is meant.
const NEAR_MISS: usize = 2;
/// A counter of three places stops at these values.
const LIMITS: [i32; 2] = [-99, 999];

#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    /// The number on the left display.
    pub counter: i32,
    /// The number on the right display.
    pub clock: Option<i32>,
    /// Whether the board is seen to end on all sides.
    pub is_framed: bool,
}

/// Returns the counter plus the flags, if that can be trusted and some layout has so many mines.
pub fn of(sketch: &Sketch, evidence: Evidence) -> Option<usize> {
    let flags = sketch.flags().len();
    let with_flags = |shown: i32| flags.checked_add_signed(shown as isize);
    let total = with_flags(evidence.counter).filter(|&total| total > 0)?;
    let standard = Board::standard_mines(sketch.size);
    let is_trusted = if standard == Some(total) {
        // Misread flags or a crop would hardly give this very sum. A lost game with half as many
        // mines would, since they are counted both on the board and on the counter.
        evidence.counter == 0 || !(has_all_flags(sketch) && stray_flags(sketch) > 0)
    } else {
        // A few games have the clock on the left.
        let is_swapped = standard.is_some() && evidence.clock.and_then(with_flags) == standard;
        evidence.is_framed
            && sketch.doubtful.is_empty()
            && !is_swapped
            && !LIMITS.contains(&evidence.counter)
            && standard.is_none_or(|mines| mines.abs_diff(total) > NEAR_MISS)
            && !may_show_mines(sketch, evidence.counter)
    };
    let fits = || solver::solve_within(&sketch.view(total), &mut { BUDGET }).is_ok();
    (is_trusted && total < sketch.size.area() && fits()).then_some(total)
}

/// A game that is over shows its mines. They are read as flags, but the counter may still hold them.
fn may_show_mines(sketch: &Sketch, counter: i32) -> bool {
    let is_won = counter == 0
        && !sketch.cells.contains(&Shown::Covered)
        && numbers(sketch).all(|(cell, number)| flags_around(sketch, cell) == number);
    // Stray flags still tell if the mine that went off was not read as one.
    let looks_over = has_all_flags(sketch) || stray_flags(sketch) > 2;
    !is_won && looks_over && sketch.cells.contains(&Shown::Flag)
}

/// Tells whether no number lacks a flag.
fn has_all_flags(sketch: &Sketch) -> bool {
    numbers(sketch).all(|(cell, number)| flags_around(sketch, cell) >= number)
}

/// Counts the flags that touch no open cell, which a player seldom has a reason to set.
fn stray_flags(sketch: &Sketch) -> usize {
    let is_open = |shown| matches!(shown, Shown::Open(_));
    sketch.flags().into_iter().filter(|&flag| !around(sketch, flag).any(is_open)).count()
}

fn numbers(sketch: &Sketch) -> impl Iterator<Item = (Cell, usize)> {
    sketch.size.cells().zip(&sketch.cells).filter_map(|(cell, shown)| match shown {
        Shown::Open(number) => Some((cell, usize::from(*number))),
        Shown::Covered | Shown::Flag => None,
    })
}

fn flags_around(sketch: &Sketch, cell: Cell) -> usize {
    around(sketch, cell).filter(|&shown| shown == Shown::Flag).count()
}

fn around(sketch: &Sketch, cell: Cell) -> impl Iterator<Item = Shown> {
    sketch.size.neighbours(cell).map(|it| sketch.cells[sketch.size.index(it)])
}
