//! What a puzzle is about.

use serde::{Deserialize, Serialize};

use crate::solver::{Pattern, Proof};

/// The themes are listed from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// The proof uses single numbers, beginning with one that has only mines left.
    Full,
    /// The proof uses single numbers, beginning with one that has all its mines.
    Satisfied,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// One of the four named patterns appears once found mines are taken away.
    Reduction,
    Pair,
    Chain,
    Count,
    Guess,
}

use Theme::*;

impl Theme {
    pub const ALL: [Self; 11] = [
        Full,
        Satisfied,
        OneOne,
        OneTwo,
        OneTwoOne,
        OneTwoTwoOne,
        Reduction,
        Pair,
        Chain,
        Count,
        Guess,
    ];

    pub(super) fn of(proof: &Proof) -> Self {
        let pattern = proof.pattern();
        let is_reduced =
            proof.steps.iter().any(|step| step.pattern == pattern && step.is_reduced());
        match Self::from(pattern) {
            Full if proof.steps[0].mines.is_empty() => Satisfied,
            OneOne | OneTwo | OneTwoOne | OneTwoTwoOne if is_reduced => Reduction,
            theme => theme,
        }
    }

    /// Returns the name that the lesson's progress is stored under.
    pub fn lesson(self) -> &'static str {
        match self {
            Full => "full",
            Satisfied => "satisfied",
            OneOne => "1-1",
            OneTwo => "1-2",
            OneTwoOne => "1-2-1",
            OneTwoTwoOne => "1-2-2-1",
            Reduction => "reduction",
            Pair => "pair",
            Chain => "chain",
            Count => "count",
            Guess => "guess",
        }
    }

    /// Returns the name that the command line uses.
    pub fn name(self) -> &'static str {
        if matches!(self, Full | Satisfied) { "single" } else { self.lesson() }
    }

    /// Returns about the middle of its puzzles' ratings.
    pub(super) fn usual_rating(self) -> u32 {
        [480, 480, 800, 950, 950, 1050, 1100, 1350, 1750, 1600, 1400][self as usize]
    }
}

impl From<Pattern> for Theme {
    fn from(pattern: Pattern) -> Self {
        [Full, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Pair, Chain, Count][pattern as usize]
    }
}
