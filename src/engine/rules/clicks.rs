//! Counting clicks as speed players' tools do.

use std::collections::HashSet;

use super::{Action, Cell, Layout};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    /// Chords.
    pub double: u32,
    /// Left clicks that opened a safe cell, the first flag on each mine, and chords that did
    /// something. It tells which flags are right, so it must not be shown during play.
    pub effective: u32,
    /// Flags set.
    pub flags: u32,
}

impl Clicks {
    pub fn total(self) -> u32 {
        self.left + self.right + self.double
    }
}

/// Counts a game's clicks as they come.
#[derive(Clone, Debug, Default)]
pub(super) struct ClickCounter {
    pub clicks: Clicks,
    /// The cells that a right click has ever flagged, and how many of those are mines.
    flagged: HashSet<Cell>,
    flagged_mines: u32,
}

impl ClickCounter {
    pub fn count(
        &mut self,
        action: Action,
        changed: bool,
        set_a_flag: bool,
        layout: Option<&Layout>,
    ) {
        let is_mine = |cell: Cell| layout.is_some_and(|layout| layout.is_mine(cell));
        let is_effective = match action {
            Action::Open(cell) => {
                self.clicks.left += 1;
                changed && !cell.is_some_and(is_mine)
            }
            Action::Mark(cell) => {
                self.clicks.right += 1;
                let is_found = cell
                    .is_some_and(|cell| set_a_flag && self.flagged.insert(cell) && is_mine(cell));
                self.flagged_mines += u32::from(is_found);
                is_found
            }
            Action::Chord(_) | Action::AidedChord(_) | Action::FlagAround(_) => {
                self.clicks.double += 1;
                changed
            }
            _ => return,
        };
        self.clicks.effective += u32::from(is_effective);
        self.clicks.flags += u32::from(set_a_flag);
    }

    /// Judges the flags so far again, as the mines have been laid or moved.
    pub fn follow(&mut self, layout: &Layout) {
        let found = self.flagged.iter().filter(|&&cell| layout.is_mine(cell)).count() as u32;
        self.clicks.effective = self.clicks.effective - self.flagged_mines + found;
        self.flagged_mines = found;
    }
}
