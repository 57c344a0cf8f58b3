//! The phrases that the sentences of a proof are made of.

use std::fmt;

use crate::rules::Cell;
use crate::solver::Amount;

/// Each number that a step speaks of has a mark of its own on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberMark {
    Frame,
    Brackets,
    Underline,
    Star,
}

impl NumberMark {
    /// Returns the mark of the number that has this index in [`crate::solver::Step::clues`].
    pub fn at(index: usize) -> Self {
        match index {
            0 => Self::Frame,
            1 => Self::Brackets,
            2 => Self::Underline,
            _ => Self::Star,
        }
    }
}

/// A sum adds up the mines of several parts. It is shown as `1 + 2 = 3`, or as `3` for one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub addends: Vec<i32>,
    pub total: Amount,
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.addends.len() > 1 {
            let addends: Vec<String> = self.addends.iter().map(i32::to_string).collect();
            write!(f, "{} = ", addends.join(" + "))?;
        }
        write!(f, "{}", self.total.number())
    }
}

/// A phrase is a sentence of a proof, or a part of one. Each variant's comment is an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProofPhrase<'a> {
    // These phrases name numbers and groups, and say what they hold.
    /// "the 2"
    Number { cell: Cell, mark: NumberMark, shown: u8 },
    /// "group A"
    Group { letter: char },
    /// "the 2 needs 2 mines"
    Needs { number: Box<Self>, mines: i32 },
    /// "the 2 still needs 1 mine"
    StillNeeds { number: Box<Self>, mines: i32 },
    /// "group A holds at most 1 mine"
    Holds { group: Box<Self>, mines: Amount },
    /// "the 2 needs 2 mines on A"
    Term { needs: Box<Self>, letter: char },

    // These phrases give the grounds of a step.
    /// "the 0 touches no mine"
    Blank { number: Box<Self> },
    /// "the 2 has all its mines"
    Satisfied { number: Box<Self>, shown: u8 },
    /// "the 2 needs 2 mines and has just 2 cells left"
    Full { needs: Box<Self>, room: u8 },
    /// "this is a 1-1 pattern: …", which is reduced if it shows only once known mines are taken off.
    Pattern { name: &'static str, is_reduced: bool, grounds: Box<Self> },
    /// "the 1, the 2 and the 1 make a 1-2-1 pattern, with its mines beside the outer two"
    OneTwoOne { numbers: Vec<Self>, is_reduced: bool },
    /// "the 1, the 2, the 2 and the 1 make a 1-2-2-1 pattern, with its mines beside the inner two"
    OneTwoTwoOne { numbers: Vec<Self>, is_reduced: bool },
    /// "the 1 needs 1 mine, which puts at most 1 mine on these cells, and the 2 needs 2 in all"
    Overlap { limit: Box<Self>, shared: Amount, dotted: &'a [Cell], whole: Box<Self> },
    /// "the count leaves 2 mines for 2 cells"
    Count { left: i32, cells: usize },
    /// "…: that is exactly 1 + 2 = 3 of the 5 mines left"
    Tally { terms: Vec<Self>, sum: Sum, left: i32 },
    /// "…: that is exactly 1 of the 2 mines left over", which goes on from an earlier tally.
    FurtherTally { terms: Vec<Self>, sum: Sum, left: i32 },
    /// "…, which leaves 5 - 3 = 2 for 2 other cells"
    Leaving { tally: Box<Self>, left: i32, taken: i32, rest: i32, others: usize },
    /// "…, which is too many"
    TooMany { tally: Box<Self> },
    /// "suppose that this cell is a mine"
    SupposeMine { cell: Cell },
    /// "suppose that this cell is safe"
    SupposeSafe { cell: Cell },
    /// "the 1 touches 2 mines"
    Overfull { number: Box<Self>, mines: i32 },
    /// "the 2 needs 2 mines but has 1 cell left"
    Cramped { needs: Box<Self>, room: u8 },
    /// "all the ways to satisfy these numbers agree"
    Ways { numbers: &'a [Cell] },
    /// "all the ways to satisfy these numbers with 3 mines left agree"
    WaysWithCount { numbers: &'a [Cell], left: i32 },

    // These phrases say what a step finds.
    /// "group A, which is these cells, holds exactly 1 mine"
    NewGroup { letter: char, cells: &'a [Cell], mines: Amount },
    /// "these cells are safe"
    AreSafe { cells: &'a [Cell] },
    /// "these cells are mines"
    AreMines { cells: &'a [Cell] },
    /// "these cells would be safe"
    WouldBeSafe { cells: &'a [Cell] },
    /// "these cells would be mines"
    WouldBeMines { cells: &'a [Cell] },
    /// "these cells are mines, and those are safe"
    Both { mines: Box<Self>, safe: Box<Self> },
    /// "this is a mine; the shared cells then hold all that the 1 allows, and that is safe"
    Spent { mines: Box<Self>, limit: Box<Self>, safe: Box<Self> },

    // These phrases make a sentence of the grounds and the finding.
    /// "then …", which follows from a supposition.
    Then { grounds: Box<Self> },
    /// The grounds stand alone, because they settle nothing yet.
    Statement { grounds: Box<Self> },
    /// "…, so …"
    Deduction { grounds: Box<Self>, finding: Box<Self> },
    /// "Then …. That is impossible."
    Contradiction { grounds: Box<Self> },
    /// "So the supposition is wrong, and …"
    Conclusion { finding: Box<Self> },
}
