//! The player who always takes the easiest step, and has only some of the ideas.
//!
//! The coach knows each of these steps, and a step stays valid when more is known. So wherever a
//! player stands on a board that the learner clears, the coach has a proof that is as short.

use std::collections::BTreeSet;

use super::expert;
use super::grid::{Cells, take_first};
use super::play::Play;

/// The mines are counted only when at most this many cells are unknown.
const COUNTED_CELLS: u32 = 14;
/// A count adds up at most this many numbers.
const COUNTED_NUMBERS: u32 = 3;

/// The ways to go on when single numbers run out, in the order in which the path teaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduction,
    Pair,
    /// Three numbers are used together.
    Chain,
    /// Four numbers are used together.
    LongChain,
    Count,
}

const IDEAS: usize = Idea::Count as usize + 1;
/// What a step by each idea adds to a level's difficulty.
const POINTS: [u32; IDEAS] = [1, 2, 2, 3, 3, 4, 8, 12, 10];

/// What clearing a board took.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    steps: [u32; IDEAS],
    /// The steps at which a hint might have shown an idea that has not been taught.
    pub distractions: u32,
}

impl Effort {
    /// Returns the number of steps at which nothing easier than this idea helped.
    pub fn uses(&self, idea: Idea) -> u32 {
        self.steps[idea as usize]
    }

    pub fn difficulty(&self) -> u32 {
        self.steps.iter().zip(POINTS).map(|(steps, points)| steps * points).sum()
    }
}

#[derive(Clone, Copy)]
struct Step {
    idea: Idea,
    proved: Cells,
}

/// Plays on from where single numbers have run out, until the board is cleared or no idea up to
/// `hardest` helps.
pub fn solve(play: &mut Play, hardest: Idea) -> Effort {
    let (mut effort, mut promising) = (Effort::default(), play.clues);
    while !play.is_cleared() {
        let mut easiest: Option<Step> = None;
        let mut is_distracting = false;
        pairs(play, &mut promising, |step| {
            if step.idea > hardest {
                is_distracting = true;
            } else if easiest.is_none_or(|easiest| step.idea < easiest.idea) {
                easiest = Some(step);
            }
        });
        let harder = || chain(play, hardest).or_else(|| count(play, hardest));
        let Some(Step { idea, proved }) = easiest.or_else(harder) else { break };
        effort.steps[idea as usize] += 1;
        effort.distractions += u32::from(is_distracting);
        promising |= play.settle(proved);
    }
    effort
}

/// Returns whether some order of steps comes to a pair that is harder than `hardest`.
pub fn may_be_distracted(start: Play, hardest: Idea) -> bool {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
    let mut is_distracted = false;
    while hardest < Idea::Pair
        && !is_distracted
        && let Some(play) = waiting.pop()
    {
        pairs(&play, &mut { play.clues }, |step| {
            is_distracted |= step.idea > hardest;
            let mut next = play;
            next.settle(step.proved);
            if !next.is_cleared() && seen.insert(next.unknown) {
                waiting.push(next);
            }
        });
    }
    is_distracted
}

/// Reports the pairs that prove something. Each has a `promising` number, and the numbers that turn
/// out to be in no such pair are taken from that set.
fn pairs(play: &Play, promising: &mut Cells, mut report: impl FnMut(Step)) {
    let mut waiting = *promising & play.clues;
    *promising = 0;
    while waiting != 0 {
        let a = take_first(&mut waiting);
        let (ours, mut partners) = (play.room(a), play.grid.nearby[a] & play.clues & !waiting);
        while partners != 0 {
            let b = take_first(&mut partners);
            let theirs = play.room(b);
            // The cells of only one number must be mines, and those of only the other safe.
            let proved = ours ^ theirs;
            let mines = proved & play.mines;
            if proved != 0 && (mines == proved & ours || mines == proved & theirs) {
                *promising |= 1 << a;
                report(Step { idea: name(play, a, b), proved });
            }
        }
    }
}

fn name(play: &Play, a: usize, b: usize) -> Idea {
    let need = |at| (play.room(at) & play.mines).count_ones();
    let (a, b) = if need(a) <= need(b) { (a, b) } else { (b, a) };
    let (first, second) = (play.grid.cell(a), play.grid.cell(b));
    let (x, y) = (i32::from(first.x), i32::from(first.y));
    let (across, down) = (i32::from(second.x) - x, i32::from(second.y) - y);
    if across.abs() + down.abs() != 1 || need(a) != 1 || need(b) > 2 {
        return Idea::Pair;
    }
    // Returns the numbers from `a` on, if they need these mines from one line of cells beside them.
    let wall = |needs: &[u32]| {
        let mut numbers: Cells = 0;
        for (n, &wanted) in (0..).zip(needs) {
            let at = play.grid.place(x + n * across, y + n * down)?;
            numbers |= (play.clues >> at & 1 == 1 && need(at) == wanted).then_some(1 << at)?;
        }
        let cells = play.grid.cells(play.grid.beside(numbers) & play.unknown);
        let is_line = |side: i32| match down {
            0 => cells.iter().all(|cell| i32::from(cell.y) == y + side),
            _ => cells.iter().all(|cell| i32::from(cell.x) == x + side),
        };
        (is_line(-1) || is_line(1)).then_some(numbers)
    };
    let (idea, numbers) = if need(b) == 1 {
        (Idea::OneOne, 1 << a | 1 << b)
    } else if let Some(numbers) = wall(&[1, 2, 1]) {
        (Idea::OneTwoOne, numbers)
    } else if let Some(numbers) = wall(&[1, 2, 2, 1]) {
        (Idea::OneTwoTwoOne, numbers)
    } else {
        (Idea::OneTwo, 1 << a | 1 << b)
    };
    let is_reduced = play.grid.beside(numbers) & play.mines & !play.unknown != 0;
    if is_reduced { Idea::Reduction } else { idea }
}

/// Cells whose true number of mines has been proved to be a lower bound, an upper bound or both. A
/// bound that is not the true number can settle no cell, so it is never kept.
#[derive(Clone, Copy)]
struct Group {
    cells: Cells,
    at_least: bool,
    at_most: bool,
}

/// Takes one group from another until what is left is all mines or all safe.
fn chain(play: &Play, hardest: Idea) -> Option<Step> {
    if hardest < Idea::Chain {
        return None;
    }
    let (mut numbers, mut clues) = (Vec::new(), play.clues);
    while clues != 0 {
        let cells = play.room(take_first(&mut clues));
        numbers.push(Group { cells, at_least: true, at_most: true });
    }
    let settling = |groups: &[Group], idea| {
        let settles = |group: &&Group| {
            group.at_least && group.cells & !play.mines == 0
                || group.at_most && group.cells & play.mines == 0
        };
        groups.iter().find(settles).map(|group| Step { idea, proved: group.cells })
    };
    let longer = |groups: &[Group]| {
        let mut longer = remainders(play, groups, &numbers);
        longer.extend(remainders(play, &numbers, groups));
        longer
    };
    let of_three = longer(&remainders(play, &numbers, &numbers));
    let found = settling(&of_three, Idea::Chain);
    if found.is_some() || hardest < Idea::LongChain {
        return found;
    }
    settling(&longer(&of_three), Idea::LongChain)
}

/// Returns what is known of each whole group without the cells of each limit.
fn remainders(play: &Play, wholes: &[Group], limits: &[Group]) -> Vec<Group> {
    let mut found = Vec::new();
    for whole in wholes {
        for limit in limits {
            if whole.cells & limit.cells == 0 {
                continue;
            }
            let (cells, beyond) = (whole.cells & !limit.cells, limit.cells & !whole.cells);
            let at_least = whole.at_least && limit.at_most && beyond & play.mines == 0;
            let at_most = whole.at_most && limit.at_least && beyond & !play.mines == 0;
            if cells != 0 && (at_least || at_most) {
                found.push(Group { cells, at_least, at_most });
            }
        }
    }
    found
}

/// Sets numbers that share no cell against the mines that are left. The coach counts only when the
/// numbers alone prove nothing, however long that proof would be, so the learner does the same.
fn count(play: &Play, hardest: Idea) -> Option<Step> {
    // With no mine left there would be nothing to work out.
    let is_endgame = play.unknown.count_ones() <= COUNTED_CELLS && play.unknown & play.mines != 0;
    if hardest < Idea::Count || !is_endgame || !expert::needs_the_count(play) {
        return None;
    }
    let proved = left_over(play, play.unknown, play.clues, COUNTED_NUMBERS)?;
    Some(Step { idea: Idea::Count, proved })
}

/// Takes the cells of up to `most` of the `numbers` from `rest`, so that those left are alike.
fn left_over(play: &Play, rest: Cells, mut numbers: Cells, most: u32) -> Option<Cells> {
    if play.are_alike(rest) {
        return Some(rest);
    }
    while most > 0 && numbers != 0 {
        let cells = play.room(take_first(&mut numbers));
        if cells & !rest == 0
            && let Some(found) = left_over(play, rest & !cells, numbers, most - 1)
        {
            return Some(found);
        }
    }
    None
}
