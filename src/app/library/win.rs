//! How a win stands among the games before it.

use engine::analysis::{NewRecords, Standing, Statistics, Summary, TOP};

use super::Library;
use crate::app::{Form, Win};

impl Win {
    /// The library's history holds the game. Imported games count against a best, and for nothing
    /// else.
    pub(in crate::app) fn new(game: Summary, forgiven: u32, library: &Library) -> Self {
        if !library.is_loaded() {
            let (standing, form, records) = Default::default();
            return Self { game, forgiven, asks_for_a_name: false, standing, form, records };
        }
        let (results, player, played) = (library.results(), library.player(), library.history());
        let own = played.iter().chain(results.imported(player.id));
        let all = results.histories().flat_map(|(_, history)| history);
        let is_rival = |other: &&Summary| {
            other.id != game.id
                && other.is_win()
                && !other.is_too_easy()
                && other.counts_in(Some(game.category()))
        };
        let form = || {
            let figures = Statistics::of(played, Some(game.category()));
            Form {
                best_ms: own.clone().filter(is_rival).map(|other| other.time_ms).min(),
                win_rate: figures.win_rate.unwrap_or_default(),
                streak: figures.current_streak,
                wins: figures.wins,
            }
        };
        let standing = Standing::of(&game, own.clone(), all);
        let is_top = standing.is_some_and(|it| it.personal_best && it.rank <= TOP);
        Self {
            game,
            forgiven,
            asks_for_a_name: is_top && !player.is_name_confirmed,
            standing,
            form: (!game.practice).then(form),
            records: NewRecords::of(&game, own.clone()),
        }
    }
}
