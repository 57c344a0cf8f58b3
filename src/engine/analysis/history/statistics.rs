//! A player's figures, folded from their history.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::analysis::{Category, Outcome, Summary};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Statistics {
    pub games: u32,
    pub wins: u32,
    pub losses: u32,
    pub helped: u32,
    pub abandoned: u32,
    /// Wins as a share of all games.
    pub win_rate: Option<f64>,
    /// Wins in a row, up to the last game.
    pub current_streak: u32,
    pub longest_streak: u32,
    /// The most losses with no win between them. A restart does not end the run.
    pub longest_losing_streak: u32,
    /// The best and average times and the best rate are `None` if the wins are on different boards.
    /// The bests leave out boards below the least 3BV.
    pub best_time_ms: Option<u32>,
    pub average_time_ms: Option<u32>,
    pub best_bbbv_per_second: Option<f64>,
    pub time_played_ms: u64,
}

impl Statistics {
    /// Adds up `history`, which runs from the oldest game.
    pub fn of(history: &[Summary], category: Option<Category>) -> Self {
        let mut all = Self::default();
        let (mut winning_ms, mut losing_streak) = (0, 0);
        let (mut timed, mut is_mixed) = (None, false);
        for game in history.iter().filter(|game| game.counts_in(category)) {
            all.games += 1;
            all.time_played_ms += u64::from(game.time_ms);
            *match game.result {
                Outcome::Won => &mut all.wins,
                Outcome::Helped => &mut all.helped,
                Outcome::Lost => &mut all.losses,
                Outcome::Abandoned => &mut all.abandoned,
            } += 1;
            // Nothing tells where among the others a game without a date was played.
            if !game.undated {
                all.current_streak = if game.is_win() { all.current_streak + 1 } else { 0 };
                losing_streak = match game.result {
                    Outcome::Won => 0,
                    Outcome::Lost => losing_streak + 1,
                    Outcome::Helped | Outcome::Abandoned => losing_streak,
                };
            }
            all.longest_streak = all.longest_streak.max(all.current_streak);
            all.longest_losing_streak = all.longest_losing_streak.max(losing_streak);
            if game.is_win() {
                is_mixed |= *timed.get_or_insert(game.category()) != game.category();
                winning_ms += u64::from(game.time_ms);
            }
            if game.is_win() && !game.is_too_easy() {
                all.best_time_ms = Some(all.best_time_ms.unwrap_or(u32::MAX).min(game.time_ms));
                if game.bbbv_per_second() > all.best_bbbv_per_second {
                    all.best_bbbv_per_second = game.bbbv_per_second();
                }
            }
        }
        let wins = u64::from(all.wins);
        all.win_rate = (all.games > 0).then(|| f64::from(all.wins) / f64::from(all.games));
        all.average_time_ms = (winning_ms + wins / 2).checked_div(wins).map(|ms| ms as u32);
        if is_mixed {
            (all.best_time_ms, all.average_time_ms, all.best_bbbv_per_second) = (None, None, None);
        }
        all
    }
}

/// Returns the categories that these games are in, in order of size.
pub fn categories<'a>(games: impl IntoIterator<Item = &'a Summary>) -> BTreeSet<Category> {
    // Hashing each game's category is far quicker than finding its place in the order.
    let mut seen = FxHashSet::default();
    let is_new =
        |it: &Category| seen.insert((it.board, it.deal, it.guesses as u8, it.is_daily, it.filter));
    games.into_iter().map(Summary::category).filter(is_new).collect()
}
