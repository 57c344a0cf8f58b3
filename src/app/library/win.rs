//! How a win stands among the games before it.

use engine::analysis::{NewRecords, PlayerId, Standing, Statistics, Summary};

use crate::app::{Form, Win};
use crate::results::Results;

/// `results` hold the game. Imported games count against a best, and for nothing else.
pub fn with_standing(win: Win, results: &Results, player: PlayerId) -> Win {
    let (game, played) = (&win.game, results.history(player));
    let own = played.iter().chain(results.imported(player));
    let all = results.histories().flat_map(|(_, history)| history);
    let is_rival = |other: &&Summary| {
        other.id != game.id && other.is_win() && other.counts_in(Some(game.category()))
    };
    let form = || {
        let figures = Statistics::of(played, Some(game.category()));
        let scores = played.iter().filter(|game| game.earns_a_score());
        Form {
            best_ms: own.clone().filter(is_rival).map(|other| other.time_ms).min(),
            win_rate: figures.win_rate.unwrap_or_default(),
            streak: figures.current_streak,
            is_first_score: game.earns_a_score() && scores.take(2).count() == 1,
        }
    };
    Win {
        standing: Standing::of(game, own.clone(), all),
        form: (!game.practice).then(form),
        records: NewRecords::of(game, own.clone()),
        ..win
    }
}
