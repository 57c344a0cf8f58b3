//! The best times over all players.

use crate::analysis::{Category, Summary};

/// The length of a table of top scores.
pub const TOP: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TopScore<P> {
    pub player: P,
    pub game: Summary,
}

/// Returns the best wins, fastest first; of equal times the earlier one leads.
pub fn top_scores<'a, P: Copy>(
    histories: impl IntoIterator<Item = (P, &'a [Summary])>,
    category: Category,
    best_only: bool,
) -> Vec<TopScore<P>> {
    let order = |game: &Summary| (game.time_ms, game.ended, game.id);
    let mut scores = Vec::new();
    for (player, history) in histories {
        let mut wins: Vec<&Summary> = history
            .iter()
            .filter(|game| game.earns_a_score() && game.category() == category)
            .collect();
        let keep = if best_only { 1 } else { TOP };
        if wins.len() > keep {
            wins.select_nth_unstable_by_key(keep, |game| order(game));
        }
        scores.extend(wins.into_iter().take(keep).map(|&game| TopScore { player, game }));
    }
    scores.sort_by_key(|score| order(&score.game));
    scores.truncate(TOP);
    scores
}

/// How a win compares with those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub personal_best: bool,
    /// The win's rank among those of all players, counted from 1.
    pub rank: usize,
}

impl Standing {
    /// Returns `None` for a game that earns no score. The games need not hold the game itself.
    /// Imported ones count against a personal best, and never for a rank.
    pub fn of<'a>(
        game: &Summary,
        mut own: impl Iterator<Item = &'a Summary>,
        all: impl Iterator<Item = &'a Summary>,
    ) -> Option<Self> {
        let ahead = |other: &&Summary| {
            other.id != game.id
                && other.sets_records()
                && other.category() == game.category()
                && other.time_ms <= game.time_ms
        };
        game.earns_a_score().then(|| Self {
            personal_best: !own.any(|other| ahead(&other)),
            rank: all.filter(ahead).count() + 1,
        })
    }
}
