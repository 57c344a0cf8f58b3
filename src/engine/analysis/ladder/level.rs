//! The rules of a level: only a proved move is made, and mistakes and hints cost stars.

use serde::{Deserialize, Serialize};

use super::pencil::PencilMarks;
use crate::rules::{Cell, Layout, Shown, Size, View};
use crate::solver::{Chance, Known, SolveError, at_a_glance, solve};

pub const MOST_STARS: u8 = 3;
/// Two stars allow so many mistakes and hints together.
pub const SLIPS_FOR_TWO_STARS: u16 = 3;

/// All that is stored of a level under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelSave {
    /// A row of bits for each row of the board, set where a cell is open or flagged. No flag is
    /// ever wrong, so the layout tells which.
    pub(super) settled: [u16; 16],
    pub mistakes: u16,
    pub hints: u16,
    /// How many cells were open when the last hint was counted.
    pub(super) hinted_at: u16,
    #[serde(skip_serializing_if = "PencilMarks::is_empty")]
    pub pencil: PencilMarks,
}

impl LevelSave {
    /// Returns the stars that the level earns if it is cleared with no more mistakes or hints.
    pub fn stars(&self) -> u8 {
        match self.mistakes.saturating_add(self.hints) {
            0 => MOST_STARS,
            1..=SLIPS_FOR_TWO_STARS => 2,
            _ => 1,
        }
    }

    pub(super) fn joined(self, other: Self) -> Self {
        Self {
            settled: std::array::from_fn(|row| self.settled[row] | other.settled[row]),
            mistakes: self.mistakes.max(other.mistakes),
            hints: self.hints.max(other.hints),
            hinted_at: self.hinted_at.max(other.hinted_at),
            // Marks can be rubbed out, so the later ones stand alone.
            pencil: other.pencil,
        }
    }

    fn is_settled(&self, cell: Cell) -> bool {
        (self.settled[usize::from(cell.y)] >> cell.x) & 1 == 1
    }

    fn settle(&mut self, cell: Cell) {
        self.settled[usize::from(cell.y)] |= 1 << cell.x;
    }
}

/// What opening or flagging a cell says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub cell: Cell,
    pub is_mine: bool,
}

#[derive(Clone, Debug)]
pub struct LevelPlay {
    layout: Layout,
    size: Size,
    mines: usize,
    start: LevelSave,
    save: LevelSave,
    /// The claim that was refused, until a move is made.
    refused: Option<Claim>,
}

impl LevelPlay {
    /// Begins with the `open` cells, and goes on from `saved`. A board above 16×16 is no level.
    pub fn new(layout: Layout, open: &[Cell], saved: Option<LevelSave>) -> Option<Self> {
        let (board, mut start) = (layout.board(), LevelSave::default());
        let size = board.size();
        if usize::from(size.width.max(size.height)) > start.settled.len() {
            return None;
        }
        for &cell in open.iter().filter(|&&cell| size.contains(cell)) {
            start.settle(cell);
        }
        let save = start.joined(saved.unwrap_or_default());
        Some(Self { layout, size, mines: board.mines(), start, save, refused: None })
    }

    pub fn restart(&mut self) {
        (self.save, self.refused) = (self.start, None);
    }

    pub fn set_pencil(&mut self, marks: PencilMarks) {
        self.save.pencil = marks;
    }

    pub fn is_begun(&self) -> bool {
        self.save != self.start
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn save(&self) -> LevelSave {
        self.save
    }

    pub fn shown(&self, cell: Cell) -> Shown {
        match (self.save.is_settled(cell), self.layout.is_mine(cell)) {
            (false, _) => Shown::Covered,
            (true, true) => Shown::Flag,
            (true, false) => Shown::Open(self.layout.number(cell)),
        }
    }

    pub fn is_covered(&self, cell: Cell) -> bool {
        self.size.contains(cell) && !self.save.is_settled(cell)
    }

    pub fn view(&self) -> View {
        View::new(self.size, self.mines, |cell| match self.shown(cell) {
            Shown::Open(number) => Some(number),
            Shown::Covered | Shown::Flag => None,
        })
    }

    pub fn flags(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.shown(cell) == Shown::Flag).collect()
    }

    pub fn mines_left(&self) -> usize {
        self.mines - self.flags().len()
    }

    pub fn is_cleared(&self) -> bool {
        self.size.cells().all(|cell| self.save.is_settled(cell) || self.layout.is_mine(cell))
    }

    pub fn is_true(&self, claim: Claim) -> bool {
        self.size.contains(claim.cell) && self.layout.is_mine(claim.cell) == claim.is_mine
    }

    /// Tells whether the open numbers and the number of mines leave no doubt of a claim.
    pub fn proves(&self, claim: Claim) -> Result<bool, SolveError> {
        let claimed = if claim.is_mine { Chance::Mine } else { Chance::Safe };
        Ok(solve(&self.view())?.chance(claim.cell) == Some(claimed))
    }

    /// Tells the same quickly, if single numbers and pairs settle the cell.
    pub fn proves_at_a_glance(&self, claim: Claim) -> Option<bool> {
        match at_a_glance(&self.view()).ok()?(claim.cell) {
            Known::Mine => Some(claim.is_mine),
            Known::Safe => Some(!claim.is_mine),
            Known::Nothing | Known::Number => None,
        }
    }

    /// Makes the move of a proved claim.
    pub fn accept(&mut self, claim: Claim) {
        self.settle(vec![claim.cell]);
    }

    /// Counts a mistake, unless it only repeats the one before.
    pub fn refuse(&mut self, claim: Claim) {
        if self.refused.replace(claim) != Some(claim) {
            self.save.mistakes = self.save.mistakes.saturating_add(1);
        }
    }

    /// A hint may lead only to a flag, so more are free until a cell is opened.
    pub fn count_hint(&mut self) {
        let is_open = |&cell: &Cell| matches!(self.shown(cell), Shown::Open(_));
        let open = self.size.cells().filter(is_open).count() as u16;
        if open > self.save.hinted_at {
            self.save.hinted_at = open;
            self.save.hints = self.save.hints.saturating_add(1);
        }
    }

    /// Opens the other neighbours of a number that has all its flags, and tells whether there
    /// were any. Every flag is proved, so a chord is too.
    pub fn chord(&mut self, cell: Cell) -> bool {
        if !self.size.contains(cell) {
            return false;
        }
        let around = || self.size.neighbours(cell);
        let covered: Vec<Cell> = around().filter(|&it| self.is_covered(it)).collect();
        let flags = around().filter(|&it| self.shown(it) == Shown::Flag).count();
        let has_its_flags = self.shown(cell) == Shown::Open(flags as u8);
        let opens = has_its_flags && !covered.is_empty();
        if opens {
            self.settle(covered);
        }
        opens
    }

    /// Opens or flags these cells. A 0 spreads, and the last safe cell flags the mines that are left.
    fn settle(&mut self, mut pending: Vec<Cell>) {
        self.refused = None;
        while let Some(cell) = pending.pop() {
            if self.is_covered(cell) {
                self.save.settle(cell);
                if self.shown(cell) == Shown::Open(0) {
                    pending.extend(self.size.neighbours(cell));
                }
            }
        }
        if self.is_cleared() {
            for cell in self.size.cells() {
                self.save.settle(cell);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes a level of one row, in which `o` is open, `*` a mine and `.` a covered safe cell.
    fn level(row: &str, saved: Option<LevelSave>) -> Option<LevelPlay> {
        let open = row.match_indices('o').map(|(x, _)| Cell::new(x as u8, 0));
        let layout = Layout::from_rows(&[row.replace('o', ".")]).unwrap();
        LevelPlay::new(layout, &Vec::from_iter(open), saved)
    }

    fn claim(x: u8, is_mine: bool) -> Claim {
        Claim { cell: Cell::new(x, 0), is_mine }
    }

    #[test]
    fn a_lucky_claim_is_not_proved_and_one_from_the_number_of_mines_is() {
        let play = level(".o*..", None).unwrap();
        let proves = |x, is_mine| play.proves(claim(x, is_mine)).unwrap();
        assert_eq!([0, 2, 3, 4].map(|x| proves(x, false)), [false, false, true, true]);
        assert_eq!([0, 2, 3, 4].map(|x| proves(x, true)), [false; 4]);
    }

    #[test]
    fn a_mistake_that_is_repeated_at_once_counts_once() {
        let mut play = level(".o*..", None).unwrap();
        let mut stars = vec![play.save().stars()];
        for (x, is_mine) in [(0, false), (0, false), (0, true), (2, true)] {
            play.refuse(claim(x, is_mine));
            stars.push(play.save().stars());
        }
        assert_eq!((stars, play.save().mistakes), (vec![3, 2, 2, 2, 2], 3));
        play.count_hint();
        assert_eq!(play.save().stars(), 1);
        play.accept(claim(3, false));
        play.refuse(claim(2, true));
        assert_eq!(play.save().mistakes, 4);
    }

    #[test]
    fn a_chord_needs_its_flags_and_a_zero_spreads_to_the_finish() {
        let (mut play, number) = (level("*o....*", None).unwrap(), Cell::new(1, 0));
        assert!(!play.chord(number) && !play.is_begun());
        play.accept(claim(0, true));
        assert_eq!((play.mines_left(), play.is_cleared()), (1, false));
        assert!(play.chord(number));
        assert_eq!((play.mines_left(), play.is_cleared()), (0, true));
        assert!(!play.chord(number) && !play.chord(Cell::new(200, 200)));
    }

    #[test]
    fn an_absurd_save_or_board_does_no_harm() {
        let save = LevelSave {
            settled: [u16::MAX; 16],
            mistakes: u16::MAX,
            hints: u16::MAX,
            hinted_at: u16::MAX,
            ..LevelSave::default()
        };
        let mut play = level(".o*..", Some(save)).unwrap();
        play.refuse(claim(0, true));
        play.count_hint();
        assert_eq!((play.save(), play.save().stars(), play.mines_left()), (save, 1, 0));
        assert!(level(&".".repeat(17), None).is_none());
    }
}
