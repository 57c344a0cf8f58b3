//! Which games keep their pointer's track.

use engine::analysis::{Id, Summary, top_scores};

/// Tracks are kept for this many of a player's latest games, and for their ten best on each board.
const RECENT: usize = 100;

/// What the last game of `history` has made stale: the game that is recent no more, and the one
/// that it has pushed out of the best.
pub fn stale(history: &[Summary]) -> Vec<Id> {
    let (older, recent) = history.split_at(history.len().saturating_sub(RECENT));
    let (Some(&aged), Some((newest, before))) = (older.last(), history.split_last()) else {
        return Vec::new();
    };
    let best = |games, like: &Summary| top_scores([((), games)], like.category(), false);
    let is_old = |game: &Summary| recent.iter().all(|other| other.id != game.id);
    let pushed_out = newest.is_win().then(|| best(before, newest).pop()).flatten();
    let is_kept = |game: &Summary| {
        game.is_win() && best(history, game).iter().any(|score| score.game.id == game.id)
    };
    let games = [Some(aged), pushed_out.map(|score| score.game).filter(is_old)];
    games.into_iter().flatten().filter(|game| !is_kept(game)).map(|game| game.id).collect()
}
