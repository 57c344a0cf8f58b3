//! The lessons of the path.

use crate::analysis::{CHAPTERS, Deck, LESSON_LENGTH, Pattern};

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
    /// Returns the lessons in the order of the path.
    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.iter().flat_map(|chapter| chapter.lessons).copied()
    }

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

    /// Returns the right answers so far, up to the [`LESSON_LENGTH`] that finishes it.
    pub fn solved(self, deck: &Deck) -> u32 {
        let progress = deck.progress(self.name());
        progress.tries.saturating_sub(progress.misses).min(LESSON_LENGTH)
    }

    pub fn is_finished(self, deck: &Deck) -> bool {
        self.solved(deck) == LESSON_LENGTH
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
