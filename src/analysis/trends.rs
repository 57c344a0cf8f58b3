//! The points of the statistics charts.

use super::{Category, Summary};

/// The win rate is taken over this many games.
pub const RECENT_WINDOW: usize = 20;
/// A chart has about this many points at most.
const POINTS: usize = 200;

/// Points as the number of a game or win, from 1, and a value.
pub type Series = Vec<(f64, f64)>;

/// The seconds of each win, thinned evenly in a long history, and of each win that set a
/// personal best. The last win closes the second series.
pub fn winning_times(history: &[Summary], category: Option<Category>) -> (Series, Series) {
    let wins = history.iter().filter(|game| game.is_win() && game.counts_in(category));
    let all: Series =
        (1_u32..).zip(wins).map(|(n, game)| (n.into(), f64::from(game.time_ms) / 1000.0)).collect();
    let mut best = Series::new();
    for &(n, time) in &all {
        if best.last().is_none_or(|&(_, record)| time < record) {
            best.push((n, time));
        }
    }
    best.extend(all.last().zip(best.last()).map(|(last, record)| (last.0, record.1)));
    let stride = all.len().div_ceil(POINTS).max(1);
    (all.into_iter().step_by(stride).collect(), best)
}

/// After each of the latest games, the percentage won of the games that led up to it.
pub fn recent_win_rate(history: &[Summary], category: Option<Category>) -> Series {
    let won: Vec<bool> =
        history.iter().filter(|game| game.counts_in(category)).map(Summary::is_win).collect();
    let rate = |end: usize| {
        let window = &won[end.saturating_sub(RECENT_WINDOW)..end];
        (end as f64, 100.0 * window.iter().filter(|&&won| won).count() as f64 / window.len() as f64)
    };
    (won.len().saturating_sub(POINTS) + 1..=won.len()).map(rate).collect()
}
