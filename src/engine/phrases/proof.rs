//! The sentences that a proof is made of.

use std::fmt;

use crate::rules::Cell;
use crate::solver::Amount;

/// A slide tells at most two numbers apart, each by a mark of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberMark {
    Frame,
    Brackets,
}

/// What a sentence speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Number { cell: Cell, mark: NumberMark, shown: u8 },
    Group { letter: char },
}

/// How a figure is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Working {
    Sum(i32, i32),
    Difference(i32, i32),
}

/// A number of mines. It is shown as `3 - 1 = 2`, or as `2` if it has no working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub working: Option<Working>,
    pub amount: Amount,
}

impl Figure {
    /// Shows `amount` as `whole - part`, if that is how it comes about and anything is taken off.
    pub(super) fn difference(whole: i32, part: i32, amount: Amount) -> Self {
        let is_shown = part != 0 && whole - part == amount.number();
        Self { working: is_shown.then_some(Working::Difference(whole, part)), amount }
    }
}

impl From<Amount> for Figure {
    fn from(amount: Amount) -> Self {
        Self { working: None, amount }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.working {
            Some(Working::Sum(first, second)) => write!(f, "{first} + {second} = ")?,
            Some(Working::Difference(whole, part)) => write!(f, "{whole} - {part} = ")?,
            None => {}
        }
        write!(f, "{}", self.amount.number())
    }
}

/// A phrase is one sentence of a proof, with one idea. Each variant's comment is an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProofPhrase {
    // These say what one number or group holds.
    /// "The 2 needs 2 mines."
    Needs { subject: Subject, mines: i32 },
    /// "The 2 already has 1 mine, so it needs 2 - 1 = 1 more."
    StillNeeds { subject: Subject, found: i32, need: Figure },
    /// "Group A holds at most 1 mine."
    Holds { subject: Subject, mines: Figure },
    /// "The blank touches no mine."
    Blank { cell: Cell },
    /// "The 2 already has all its mines."
    Satisfied { subject: Subject, shown: i32 },
    /// "It has just 2 cells left."
    Full { room: usize },

    // These compare two numbers or groups, which share the dotted cells.
    /// "This is a 1-1 pattern." It is reduced if it shows only once known mines are taken off.
    Pattern { name: &'static str, is_reduced: bool },
    /// "That mine is in one of the 2 dotted cells."
    Within { dotted: Vec<Cell>, mines: i32 },
    /// "It has only 1 cell without dots."
    Outside { cells: Vec<Cell> },
    /// "So its 2 dotted cells hold at most 1 mine."
    Limited { dotted: Vec<Cell>, mines: Figure },
    /// "It shares the dotted cells, which hold at most 1 mine."
    Shares { dotted: Vec<Cell>, mines: Figure },
    /// "That leaves at least 2 - 1 = 1 mine for its other cell."
    Leaves { mines: Figure, cells: usize },
    /// "That leaves no mine for its other cell."
    LeavesNone { cells: usize },
    /// "Call them group A."
    NewGroup { letter: char, cells: Vec<Cell> },
    /// "The 2 now needs 2 - 1 = 1 mine from the dotted cells."
    Draws { subject: Subject, mines: Figure, dotted: Vec<Cell> },
    /// "That is all that the 1 allows."
    Spent { subject: Subject },

    // These explain a 1-2-1 or a 1-2-2-1.
    /// "Take off the known mines: 2 - 1 = 1, 3 - 1 = 2."
    Reductions { needs: Vec<Figure> },
    /// "These numbers make a 1-2-1 pattern."
    Wall { numbers: Vec<Cell>, name: &'static str, is_reduced: bool },
    /// "The 1 allows only 1 mine in the dotted cells."
    Caps { subject: Subject, dotted: Vec<Cell> },
    /// "The 2 lacks 2 mines, and has just one cell without dots."
    Lacks { subject: Subject },
    /// "The same holds at the other end."
    OtherEnd,
    /// "These two mines satisfy all the numbers."
    WallSatisfied,
    /// "That leaves no mine for their other cells."
    WallLeavesNone { cells: usize },

    // These count the mines, on dotted cells that grow in number.
    /// "It shares no cell with those counted so far."
    Apart,
    /// "So the dotted cells hold 3 + 2 = 5 mines."
    Total { mines: Figure },
    /// "The dotted cells hold 5 mines."
    Counted { mines: Figure },
    /// "7 mines are left to find."
    MinesLeft { left: i32 },
    /// "2 cells are still undecided."
    CellsLeft { cells: usize },
    /// "That leaves 7 - 5 = 2 mines for the 2 cells without dots."
    LeavesOver { mines: Figure, cells: usize },
    /// "The board would have too many mines."
    Overdrawn,

    // These suppose something, and refute it.
    /// "Suppose that this cell is a mine."
    Suppose { cell: Cell, is_mine: bool },
    /// "Circles show what would follow." Only a board with marks needs it.
    Legend,
    /// "The 1 would touch 2 mines."
    Overfull { subject: Subject, mines: i32 },
    /// "But it has only 1 cell left."
    Cramped { room: usize },
    /// "That is impossible."
    Impossible,
    /// "The supposition was wrong."
    Refuted,
    /// "So that cell is safe."
    Conclusion { cell: Cell, is_mine: bool },

    // These are the last resort.
    /// "Try every way to place mines that fits these numbers."
    Ways { numbers: Vec<Cell> },
    /// "Keep only the ways that fit this count."
    FitCount,
    /// "In every way, these cells are safe."
    AlwaysSafe { cells: Vec<Cell> },
    /// "In every way, these cells are mines."
    AlwaysMines { cells: Vec<Cell> },

    // These say what a step finds, or what it would find if a supposition held.
    /// "So those cells are safe."
    AreSafe { cells: Vec<Cell>, is_supposed: bool },
    /// "So its remaining cells are safe."
    RestSafe { cells: Vec<Cell>, is_supposed: bool },
    /// "So those cells are mines."
    AreMines { cells: Vec<Cell>, is_supposed: bool },
}
