//! What a hint says before the first step of its proof.

use crate::solver::{Pattern, Proof};

/// A lead tells the player where to look, without giving the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeadPhrase {
    CountMines,
    TrySupposing,
    LookAt { numbers: usize },
}

impl LeadPhrase {
    pub fn of(proof: &Proof) -> Self {
        let Some(first) = proof.steps.first() else { return Self::TrySupposing };
        match first.clues().len() {
            _ if first.pattern == Pattern::Count => Self::CountMines,
            0 => Self::TrySupposing,
            numbers => Self::LookAt { numbers },
        }
    }
}
