//! What a hint says before the first step of its proof.

use crate::solver::{Pattern, Proof, Reason};

/// A lead tells the player where to look, without giving the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeadPhrase {
    /// The count starts at so many numbers. With none, it is set against the cells that are left.
    CountMines {
        numbers: usize,
    },
    TrySupposing,
    /// The proof goes on from these numbers to others.
    StartAt {
        numbers: usize,
    },
    LookAt {
        numbers: usize,
    },
}

impl LeadPhrase {
    pub fn of(proof: &Proof) -> Self {
        let Some(first) = proof.steps.first() else { return Self::TrySupposing };
        let numbers = first.numbers().len();
        match first.reason {
            Reason::Suppose => Self::TrySupposing,
            _ if first.pattern == Pattern::Count => Self::CountMines { numbers },
            _ if proof.steps.len() > 1 => Self::StartAt { numbers },
            _ => Self::LookAt { numbers },
        }
    }
}
