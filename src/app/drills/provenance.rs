//! Where a puzzle came from, which decides what its answer does to the deck.

use engine::analysis::{Deck, DeckChange, Deed, Puzzle, Score};

#[derive(Clone, Debug, PartialEq)]
pub enum Provenance {
    /// It was freshly dealt. These are the changes of rating for each of [`Score::ALL`].
    Dealt {
        stakes: [i32; 4],
    },
    Stored {
        card: String,
        deed: Option<Deed>,
    },
}

impl Provenance {
    pub(super) fn dealt(puzzle: &Puzzle, deck: &Deck) -> Self {
        let stake = |score| {
            deck.standing.rating_after(puzzle.rating(), score) as i32 - deck.rating() as i32
        };
        Self::Dealt { stakes: Score::ALL.map(stake) }
    }

    pub(super) fn change_for(&self, puzzle: &Puzzle, score: Score) -> DeckChange {
        match self {
            Self::Dealt { .. } => {
                let (theme, difficulty) = (puzzle.theme(), puzzle.rating());
                DeckChange::Rated { theme, difficulty, position: puzzle.position.clone(), score }
            }
            Self::Stored { card, .. } => {
                DeckChange::Answered { card: card.clone(), right: score.is_faultless() }
            }
        }
    }
}
