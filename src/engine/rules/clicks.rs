//! Counting clicks as speed players' tools do.

use super::Action;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    /// Chords.
    pub double: u32,
    /// The clicks of any kind that changed the board.
    pub effective: u32,
    /// Flags set.
    pub flags: u32,
}

impl Clicks {
    pub fn total(self) -> u32 {
        self.left + self.right + self.double
    }

    pub(super) fn count(&mut self, action: Action, changed: bool, set_a_flag: bool) {
        *match action {
            Action::Open(_) => &mut self.left,
            Action::Mark(_) => &mut self.right,
            Action::Chord(_) | Action::AidedChord(_) | Action::FlagAround(_) => &mut self.double,
            _ => return,
        } += 1;
        self.effective += u32::from(changed);
        self.flags += u32::from(set_a_flag);
    }
}
