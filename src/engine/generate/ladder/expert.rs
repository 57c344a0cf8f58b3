//! The player who sees all that is certain, and by whom stops are counted.
//!
//! A cell is uncertain if a rival layout fits the open numbers and differs there. A rival is sought
//! by changing the cell in the true layout, and then others until the numbers are right again. It
//! stays a rival until a number opens beside its changes, so few are sought at each stop.

use super::grid::{Cells, take_first};
use super::play::{Care, Play};

/// A quick game takes the number of mines into account once at most this many cells are unknown.
const COUNTED_CELLS: u32 = 22;
/// A cell is taken to be certain if this many changes give no rival.
const MOST_CHANGES: u32 = 1000;

/// How a game went.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub stops: u32,
    /// The sum of the squares of the cells that are settled between one stop and the next. It is
    /// least when the stops are many and evenly spread.
    pub coasting: u32,
}

/// Plays from where single numbers have run out. Returns `None` if that takes a guess, or as soon as
/// it looks set to coast more than `most_coasting`, even with all the `wanted_stops`.
pub fn pace(mut play: Play, care: Care, wanted_stops: u32, most_coasting: u32) -> Option<Pace> {
    let head_start = (play.grid.all & !play.unknown).count_ones() / 2;
    let mut pace = Pace { stops: 0, coasting: head_start * head_start };
    let (mut rivals, mut is_counting) = (Vec::with_capacity(64), false);
    while !play.is_cleared() {
        if !is_counting && (care == Care::Thorough || play.unknown.count_ones() <= COUNTED_CELLS) {
            is_counting = true;
            rivals.clear();
        }
        let (before, proved) = (play, certain(&play, is_counting, &mut rivals));
        if proved & !play.mines == 0 {
            return None;
        }
        play.settle(proved);
        let settled = before.unknown & !play.unknown;
        pace.stops += 1;
        pace.coasting += settled.count_ones().pow(2);
        let stops_to_come = wanted_stops.saturating_sub(pace.stops).max(1);
        let left = (play.unknown & !play.mines).count_ones();
        if pace.coasting + left * left * 2 / stops_to_come > most_coasting {
            return None;
        }
        let touched = settled | play.grid.beside(settled & play.open);
        rivals.retain(|rival| rival & touched == 0);
    }
    Some(pace)
}

/// Returns whether the numbers prove nothing more without the number of mines.
pub fn needs_the_count(play: &Play) -> bool {
    certain(play, false, &mut Vec::new()) == 0
}

/// Returns the cells that are certain. Each of `rivals` is the cells in which a rival differs.
fn certain(play: &Play, is_counting: bool, rivals: &mut Vec<Cells>) -> Cells {
    let inland = play.unknown & !play.grid.beside(play.clues);
    let mut doubted = if is_counting { play.unknown } else { play.unknown & !inland };
    for rival in rivals.iter() {
        doubted &= !rival;
    }
    let (mut search, mut certain) = (RivalSearch { play, inland, is_counting, changes_left: 0 }, 0);
    while doubted != 0 {
        let at = take_first(&mut doubted);
        search.changes_left = MOST_CHANGES;
        match search.change(at, 0, play.unknown & !certain, 0) {
            0 => certain |= 1 << at,
            rival => {
                doubted &= !rival;
                rivals.push(rival);
            }
        }
    }
    certain
}

struct RivalSearch<'a> {
    play: &'a Play<'a>,
    /// The unknown cells that touch no number.
    inland: Cells,
    is_counting: bool,
    changes_left: u32,
}

impl RivalSearch<'_> {
    /// Changes one more cell, and then `free` ones until all numbers are right. Only the `upset`
    /// numbers may be wrong so far. Returns all the changed cells, or none if no rival is found.
    fn change(&mut self, at: usize, changed: Cells, free: Cells, upset: Cells) -> Cells {
        if self.changes_left == 0 {
            return 0;
        }
        self.changes_left -= 1;
        let &Play { grid, mines, clues, .. } = self.play;
        let (changed, mut free) = (changed | 1 << at, free & !(1 << at));
        let (mut waiting, mut upset) = (upset | grid.around[at] & clues, 0);
        let (mut choices, mut fewest) = (0, u32::MAX);
        while waiting != 0 {
            let number = take_first(&mut waiting);
            let around = grid.around[number];
            let Some(remedies) = remedies(changed & around, free & around, mines) else { continue };
            if remedies == 0 {
                return 0;
            }
            upset |= 1 << number;
            let count = count_few(remedies);
            if count < fewest {
                (choices, fewest) = (remedies, count);
            }
        }
        if upset == 0 {
            match remedies(changed, free, mines) {
                Some(remedies) if self.is_counting => choices = remedies,
                _ => return changed,
            }
        }
        while choices != 0 {
            // A cell that touches no number upsets none, so it is tried first.
            let mut likeliest =
                if choices & self.inland == 0 { choices } else { choices & self.inland };
            let next = take_first(&mut likeliest);
            choices &= !(1 << next);
            let rival = self.change(next, changed, free, upset);
            if rival != 0 {
                return rival;
            }
            free &= !(1 << next);
        }
        0
    }
}

/// Returns the `free` cells that could make up for the mines that the `changed` cells add or take
/// away, or `None` if they add as many as they take.
#[inline(always)]
fn remedies(changed: Cells, free: Cells, mines: Cells) -> Option<Cells> {
    let (mut added, mut taken) = (changed & !mines, changed & mines);
    while added != 0 && taken != 0 {
        added &= added - 1;
        taken &= taken - 1;
    }
    if added != 0 {
        Some(free & mines)
    } else if taken != 0 {
        Some(free & !mines)
    } else {
        None
    }
}

/// Counts a set that is not empty, up to three.
#[inline(always)]
fn count_few(set: Cells) -> u32 {
    let rest = set & (set - 1);
    if rest == 0 { 1 } else { 2 + (rest & (rest - 1) != 0) as u32 }
}
