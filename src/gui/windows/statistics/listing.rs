//! Which games the list holds, and in what order. Nothing here needs the window.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::analysis::{Filter, Measure, Origins, PlayerId, Sorting, Summary};

use crate::results::Results;

/// What the controls of the list's page ask for.
#[derive(Clone, PartialEq)]
pub struct GamesQuery {
    pub filter: Filter,
    pub whose: Whose,
    pub shows_restarts: bool,
    pub sorting: Sorting,
    pub is_descending: bool,
    /// What the chart of progress shows, or `None` while the charts are folded away.
    pub charted: Option<Measure>,
    /// A wide window has more columns, so its rows are made anew.
    pub is_wide: bool,
}

/// Whose games are listed.
#[derive(Clone, Copy, PartialEq)]
pub enum Whose {
    Anyone,
    Own,
    /// The name has this place among the names in the imported games.
    Named(usize),
}

#[derive(Clone)]
pub struct Line {
    pub game: Summary,
    /// The name in its file, if it was imported from one that has a name.
    pub recorded_by: Option<Arc<str>>,
    /// Somebody else's game counts in no figure.
    pub is_own: bool,
}

pub struct Listing {
    pub lines: Vec<Line>,
    /// These few lines hold the widest texts of every column.
    pub widest: Vec<Line>,
    /// How many quick restarts pass the filter, whether or not they are listed.
    pub restarts: usize,
    /// The wins to chart, from the oldest.
    pub wins: Vec<Summary>,
}

impl Listing {
    pub fn of(results: &Results, player: PlayerId, origins: Origins, query: &GamesQuery) -> Self {
        let &GamesQuery { whose, sorting, is_descending, .. } = query;
        let named = match whose {
            Whose::Named(place) => results.recorded_names(player).get(place),
            Whose::Anyone | Whose::Own => None,
        };
        let label = |game: &Summary| game.is_imported().then(|| results.label(player, game.id))?;
        let is_own = |game: &Summary| label(game).is_none_or(|label| label.is_own);
        let has_name = |game: &Summary| match named {
            Some(name) => label(game).is_some_and(|label| name.is(label.name())),
            None => whose != Whose::Own || is_own(game),
        };
        let mut games = results.games_by_anyone(player, origins).into_owned();
        games.retain(|game| query.filter.passes(game) && has_name(game));
        let restarts = games.iter().filter(|game| game.is_quick_restart()).count();
        games.retain(|game| query.shows_restarts || !game.is_quick_restart());

        // The progress of several people in one chart would be nobody's.
        let is_charted = |game: &&Summary| {
            game.is_win() && !game.is_too_easy() && (named.is_some() || is_own(game))
        };
        let wins = match query.charted {
            Some(_) => games.iter().filter(is_charted).copied().collect(),
            None => Vec::new(),
        };

        // Of equal games, the latest comes first.
        games.reverse();
        sorting.sort(&mut games, is_descending);
        let line = |game| Line {
            recorded_by: label(&game).and_then(|it| it.recorded_by.clone()),
            is_own: is_own(&game),
            game,
        };
        let mut lines: Vec<Line> = games.into_iter().map(line).collect();
        if sorting == Sorting::RecordedBy {
            lines.sort_by(|a, b| {
                let order = (a.game.is_imported(), &a.recorded_by)
                    .cmp(&(b.game.is_imported(), &b.recorded_by));
                if is_descending { order.reverse() } else { order }
            });
        }
        Self { widest: widest(&lines), lines, restarts, wins }
    }
}

fn widest(lines: &[Line]) -> Vec<Line> {
    let mut kinds = BTreeMap::new();
    for line @ Line { game, .. } in lines {
        let kind = (game.category(), game.result, game.practice, game.time_ms.checked_ilog10());
        kinds.entry((kind, game.style(), game.is_imported(), line.is_own)).or_insert(line);
    }
    let longest_name = lines.iter().max_by_key(|it| it.recorded_by.as_deref().map(str::len));
    let unfinished = lines.iter().filter(|it| !it.game.is_cleared());
    let longest_estimates = [true, false].map(|is_half_done| {
        let alike = unfinished.clone().filter(|it| it.game.is_half_done() == is_half_done);
        alike.max_by_key(|it| it.game.estimated_time_ms())
    });
    let longest = longest_estimates.into_iter().chain([longest_name]).flatten();
    kinds.into_values().chain(longest).cloned().collect()
}

#[test]
fn quick_restarts_are_counted_and_listed_only_on_request() {
    use engine::analysis::GameId;
    use engine::rules::{Board, Game, Rules};

    let (player, mut results) = (PlayerId(1), Results::default());
    let game = Game::new(Board::EXPERT, Rules::default());
    let given_up = |time_ms: u32| Summary::of(&game, GameId(time_ms.into()), time_ms, 0);
    for time_ms in [400, 30_000, 900] {
        results.add(player, given_up(time_ms));
    }
    for (shows_restarts, expected) in [(false, &[30_000][..]), (true, &[400, 900, 30_000])] {
        let query = GamesQuery {
            filter: Filter::default(),
            whose: Whose::Anyone,
            shows_restarts,
            sorting: Sorting::Time,
            is_descending: false,
            charted: None,
            is_wide: false,
        };
        let Listing { lines, restarts, .. } = Listing::of(&results, player, Origins::Both, &query);
        let times: Vec<_> = lines.iter().map(|line| line.game.time_ms).collect();
        assert_eq!((&times[..], restarts), (expected, 2));
    }
}
