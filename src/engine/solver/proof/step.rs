//! A proof as the player is told it: one step at a time.

use crate::rules::Cell;
use crate::solver::Pattern;

/// The most numbers that one step speaks of, and the letters that groups of cells go by.
pub const FRAMES: usize = 4;
pub const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub cell: Cell,
    pub shown: u8,
    /// The number less the mines that are known beside it. It is below zero if there are too many.
    pub need: i8,
    /// The number of its neighbours of which nothing is known.
    pub room: u8,
}

/// A number of mines, or a bound on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Exactly(i32),
    AtLeast(i32),
    AtMost(i32),
}

impl Amount {
    pub fn number(self) -> i32 {
        let (Self::Exactly(number) | Self::AtLeast(number) | Self::AtMost(number)) = self;
        number
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Number(Clue),
    /// An earlier step's finding, by its place among [`LETTERS`].
    Group(u8),
}

/// Cells with a known count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub source: Source,
    pub cells: Vec<Cell>,
    pub mines: Amount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A number needs no more mines, or as many as it has room for.
    Single(Clue),
    /// These numbers make a 1-2-1 or a 1-2-2-1.
    Wall(Vec<Clue>),
    /// `limit` allows `shared` on the dotted cells, which leaves something to the rest of `whole`.
    /// That is a new group, unless it settles cells.
    Overlap {
        limit: Part,
        shared: Amount,
        whole: Part,
        rest: Option<Part>,
    },
    /// Of the `left` mines, parts that share no cell take `taken`. The dotted cells are theirs and
    /// those of the parts before, and there are so many `others`.
    Tally {
        left: i32,
        parts: Vec<Part>,
        taken: Amount,
        others: usize,
    },
    Suppose,
    /// Under the supposition, this number has too many mines or too little room.
    Broken(Clue),
    /// All the ways to fill the dotted cells agree, given perhaps that so many mines are left.
    Ways {
        left: Option<i32>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    /// The pattern of the deduction that the step is part of.
    pub pattern: Pattern,
    pub dotted: Vec<Cell>,
    /// The cells that are certain already and bear on it, with whether each is a mine.
    pub known: Vec<(Cell, bool)>,
    /// All that the supposition has led to before this step. None of it is certain.
    pub assumed: Vec<(Cell, bool)>,
    /// The cell that is supposed to be a mine, or safe.
    pub supposed: Option<(Cell, bool)>,
    /// The step shows that the supposition was wrong.
    pub refutes: bool,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// All the numbers that its finding rests on, also through groups and suppositions.
    pub support: Vec<Cell>,
}

impl Step {
    /// Returns whether its cells only would be safe and mines, if the supposition held.
    pub fn is_supposed(&self) -> bool {
        self.supposed.is_some() && !self.refutes
    }

    /// Returns the parts in the order in which the step names them.
    pub fn parts(&self) -> Vec<&Part> {
        match &self.reason {
            Reason::Overlap { limit, whole, rest, .. } => {
                [limit, whole].into_iter().chain(rest).collect()
            }
            Reason::Tally { parts, .. } => parts.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Returns the numbers that the step speaks of. There are at most [`FRAMES`].
    pub fn clues(&self) -> Vec<Clue> {
        let of_part =
            |part: &Part| if let Source::Number(clue) = part.source { Some(clue) } else { None };
        match &self.reason {
            Reason::Single(clue) | Reason::Broken(clue) => vec![*clue],
            Reason::Wall(clues) => clues.clone(),
            _ => self.parts().into_iter().filter_map(of_part).collect(),
        }
    }

    /// Returns where the numbers that the step reads lie.
    pub fn numbers(&self) -> Vec<Cell> {
        match self.reason {
            Reason::Ways { .. } => self.support.clone(),
            _ => self.clues().iter().map(|clue| clue.cell).collect(),
        }
    }

    /// Returns the cells that the earlier steps of a count have added up.
    pub fn counted_before(&self) -> &[Cell] {
        let own: usize = self.parts().iter().map(|part| part.cells.len()).sum();
        &self.dotted[..self.dotted.len().saturating_sub(own)]
    }

    /// Returns whether a mine that is known already makes one of its numbers smaller.
    pub fn is_reduced(&self) -> bool {
        self.clues().iter().any(|clue| clue.need != clue.shown as i8)
    }
}
