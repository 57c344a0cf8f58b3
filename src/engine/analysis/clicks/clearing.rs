//! A board being cleared by someone who knows where the mines are.

use super::grid::{Grid, Kind};
use crate::rules::Action;

pub struct Clearing<'a> {
    pub grid: &'a Grid,
    /// Open, or if a mine, flagged.
    is_done: Vec<bool>,
    is_opening_done: Vec<bool>,
    /// The covered lone numbers beside each place, less the unflagged mines.
    balance: Vec<i8>,
    pub moves: Vec<Action>,
    /// The numbers opened and the mines flagged, for the caller to take.
    pub changed: Vec<usize>,
}

/// What a cell adds to the premiums around it until it is done.
fn worth(kind: Kind) -> i8 {
    i8::from(kind == Kind::Lone) - i8::from(kind == Kind::Mine)
}

impl<'a> Clearing<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let worths: Vec<i8> = grid.kinds.iter().map(|&kind| worth(kind)).collect();
        let (mut balance, centre) = (vec![0; worths.len()], grid.stride() + 1);
        for next in grid.around(centre) {
            balance[centre..].iter_mut().zip(&worths[next..]).for_each(|(sum, it)| *sum += it);
        }
        Self {
            grid,
            balance,
            is_done: vec![false; grid.kinds.len()],
            is_opening_done: vec![false; grid.openings.len()],
            moves: Vec::new(),
            changed: Vec::new(),
        }
    }

    pub fn is_done(&self, at: usize) -> bool {
        self.is_done[at]
    }

    pub fn is_unit_left(&self, at: usize) -> bool {
        !self.is_done[at] && self.grid.kinds[at].is_unit()
    }

    /// The units that chording a number would clear, less the clicks that it would take.
    pub fn premium(&self, at: usize) -> i32 {
        let kind = self.grid.kinds[at];
        let openings = kind.openings().filter(|&opening| !self.is_opening_done[opening]).count();
        let clicks = 1 + i32::from(!self.is_done[at] && !kind.is_unit());
        i32::from(self.balance[at]) + openings as i32 - clicks
    }

    /// Whether chording a number would open any other cell.
    pub fn has_covered_around(&self, at: usize) -> bool {
        let is_safe = |next: usize| !matches!(self.grid.kinds[next], Kind::Mine | Kind::Outside);
        self.grid.around(at).into_iter().any(|next| !self.is_done[next] && is_safe(next))
    }

    /// Clicks a safe cell, unless it is open.
    pub fn open(&mut self, at: usize) {
        if !self.is_done[at] {
            self.moves.push(Action::Open(Some(self.grid.cell(at))));
            self.uncover(at);
        }
    }

    /// Opens a number if need be, flags what it lacks, and chords it.
    pub fn chord(&mut self, at: usize) {
        self.open(at);
        for next in self.grid.around(at) {
            if self.grid.kinds[next] == Kind::Mine && !self.is_done[next] {
                self.moves.push(Action::Mark(Some(self.grid.cell(next))));
                self.finish(next);
            }
        }
        self.moves.push(Action::Chord(self.grid.cell(at)));
        self.grid.around(at).into_iter().for_each(|next| self.uncover(next));
    }

    fn uncover(&mut self, at: usize) {
        match self.grid.kinds[at] {
            Kind::Zero(opening) if !self.is_done[at] => {
                self.is_opening_done[usize::from(opening)] = true;
                self.grid.openings[usize::from(opening)].iter().for_each(|&at| self.finish(at));
            }
            Kind::Border(_) | Kind::Lone => self.finish(at),
            _ => {}
        }
    }

    fn finish(&mut self, at: usize) {
        let is_new = !std::mem::replace(&mut self.is_done[at], true);
        if is_new && !matches!(self.grid.kinds[at], Kind::Zero(_)) {
            self.changed.push(at);
            let worth = worth(self.grid.kinds[at]);
            self.grid.around(at).into_iter().for_each(|next| self.balance[next] -= worth);
        }
    }
}
