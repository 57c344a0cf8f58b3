//! The lessons of the path.

use crate::solver::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Lesson {
    Full,
    Satisfied,
    Chording,
    Opening,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduction,
    FiftyFifty,
    Guess,
    Pair,
    Chain,
    Count,
}

impl Lesson {
    /// Returns the name that its progress is stored under.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Satisfied => "satisfied",
            Self::Chording => "chording",
            Self::Opening => "opening",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::FiftyFifty => "50-50",
            Self::Guess => "guess",
            Self::Pair => "pair",
            Self::Chain => "chain",
            Self::Count => "count",
        }
    }
}

impl From<Pattern> for Lesson {
    fn from(pattern: Pattern) -> Self {
        match pattern {
            Pattern::Single => Self::Full,
            Pattern::OneOne => Self::OneOne,
            Pattern::OneTwo => Self::OneTwo,
            Pattern::OneTwoOne => Self::OneTwoOne,
            Pattern::OneTwoTwoOne => Self::OneTwoTwoOne,
            Pattern::Pair => Self::Pair,
            Pattern::Chain => Self::Chain,
            Pattern::Count => Self::Count,
        }
    }
}
