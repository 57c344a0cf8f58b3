//! A board being cleared by someone who knows where the mines are.
//!
//! It keeps each number's *premium* up to date: the clicks that chording it would save now. A
//! *unit* is what 3BV counts, an opening or a number beside none.

use super::terrain::{PlaceKind, Terrain};
use crate::rules::Action;

pub struct Clearing<'a> {
    pub terrain: &'a Terrain,
    /// For each place, whether it is open or, if it is a mine, flagged.
    is_done: Vec<bool>,
    is_opening_done: Vec<bool>,
    /// The covered lone numbers beside each place, less the unflagged mines.
    balance: Vec<i8>,
    pub moves: Vec<Action>,
    /// The numbers opened and the mines flagged, for the caller to take.
    pub changed: Vec<usize>,
}

/// Returns what a cell adds to the premiums around it until it is done.
fn worth(kind: PlaceKind) -> i8 {
    i8::from(kind == PlaceKind::Lone) - i8::from(kind == PlaceKind::Mine)
}

impl<'a> Clearing<'a> {
    pub fn new(terrain: &'a Terrain) -> Self {
        let worths: Vec<i8> = terrain.kinds.iter().map(|&kind| worth(kind)).collect();
        let (mut balance, centre) = (vec![0; worths.len()], terrain.stride() + 1);
        for next in terrain.around(centre) {
            for (sum, worth) in balance[centre..].iter_mut().zip(&worths[next..]) {
                *sum += worth;
            }
        }
        Self {
            terrain,
            balance,
            is_done: vec![false; terrain.kinds.len()],
            is_opening_done: vec![false; terrain.openings.len()],
            moves: Vec::new(),
            changed: Vec::new(),
        }
    }

    pub fn is_done(&self, at: usize) -> bool {
        self.is_done[at]
    }

    pub fn is_unit_left(&self, at: usize) -> bool {
        !self.is_done[at] && self.terrain.kinds[at].is_unit()
    }

    /// Returns the units that chording a number would clear, less the clicks that it would take.
    pub fn premium(&self, at: usize) -> i32 {
        let kind = self.terrain.kinds[at];
        let openings = kind.openings().filter(|&opening| !self.is_opening_done[opening]).count();
        let clicks = 1 + i32::from(!self.is_done[at] && !kind.is_unit());
        i32::from(self.balance[at]) + openings as i32 - clicks
    }

    /// Returns whether chording a number would open any other cell.
    pub fn has_covered_around(&self, at: usize) -> bool {
        let is_safe =
            |next: usize| !matches!(self.terrain.kinds[next], PlaceKind::Mine | PlaceKind::Outside);
        self.terrain.around(at).into_iter().any(|next| !self.is_done[next] && is_safe(next))
    }

    /// Clicks a safe cell, unless it is open.
    pub fn open(&mut self, at: usize) {
        if !self.is_done[at] {
            self.moves.push(Action::Open(Some(self.terrain.cell(at))));
            self.uncover(at);
        }
    }

    /// Opens a number if need be, flags what it lacks, and chords it.
    pub fn chord(&mut self, at: usize) {
        self.open(at);
        for next in self.terrain.around(at) {
            if self.terrain.kinds[next] == PlaceKind::Mine && !self.is_done[next] {
                self.moves.push(Action::Mark(Some(self.terrain.cell(next))));
                self.finish(next);
            }
        }
        self.moves.push(Action::Chord(self.terrain.cell(at)));
        for next in self.terrain.around(at) {
            self.uncover(next);
        }
    }

    fn uncover(&mut self, at: usize) {
        match self.terrain.kinds[at] {
            PlaceKind::Zero(opening) if !self.is_done[at] => {
                self.is_opening_done[usize::from(opening)] = true;
                for &at in &self.terrain.openings[usize::from(opening)] {
                    self.finish(at);
                }
            }
            PlaceKind::Border(_) | PlaceKind::Lone => self.finish(at),
            _ => {}
        }
    }

    fn finish(&mut self, at: usize) {
        let is_new = !std::mem::replace(&mut self.is_done[at], true);
        if is_new && !matches!(self.terrain.kinds[at], PlaceKind::Zero(_)) {
            self.changed.push(at);
            let worth = worth(self.terrain.kinds[at]);
            for next in self.terrain.around(at) {
                self.balance[next] -= worth;
            }
        }
    }
}
