//! Choosing games from a history, and putting them in order.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::analysis::{Category, GameId, Outcome, Style, Summary};
use crate::rules::{Deal, Guesses};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origins {
    #[default]
    Both,
    Played,
    Imported,
}

/// A way of dealing or playing, on any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// The game is of none of the other kinds.
    Classic,
    Deal(Deal),
    Guesses(Guesses),
    Daily,
    /// The board was picked by a filter.
    Picked,
    Practice,
}

impl GameKind {
    fn covers(self, game: &Summary) -> bool {
        match self {
            Self::Classic => game.counts_in(Some(Category::classic(game.board))),
            Self::Deal(deal) => game.deal == deal,
            Self::Guesses(guesses) => game.guesses == guesses,
            Self::Daily => game.daily.is_some(),
            Self::Picked => game.filter.is_some(),
            Self::Practice => game.practice,
        }
    }
}

/// The conditions that a game must meet. One that is `None` lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub category: Option<Category>,
    /// The game must be one of these, which are sorted.
    pub among: Option<Vec<GameId>>,
    pub kind: Option<GameKind>,
    pub result: Option<Outcome>,
    pub style: Option<Style>,
    pub bbbv: Option<RangeInclusive<u32>>,
    /// When the game must have ended, in milliseconds since 1970.
    pub ended: Option<RangeInclusive<i64>>,
}

impl Filter {
    pub fn passes(&self, game: &Summary) -> bool {
        self.category.is_none_or(|category| category == game.category())
            && self.among.as_ref().is_none_or(|games| games.binary_search(&game.id).is_ok())
            && self.kind.is_none_or(|kind| kind.covers(game))
            && self.result.is_none_or(|result| result == game.result)
            && (self.style.is_none() || self.style == game.style())
            && self.bbbv.as_ref().is_none_or(|range| range.contains(&game.bbbv))
            && self.ended.as_ref().is_none_or(|range| range.contains(&game.ended))
    }
}

/// What a list of games can be sorted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sorting {
    Date,
    Board,
    Result,
    Style,
    Time,
    Bbbv,
    Rate,
    Clicks,
    Efficiency,
    /// This and the next two compare the boards that were not cleared, and put the others last.
    Solved,
    Done,
    /// Games that are less than half done follow the others, since their estimates are rough.
    EstimatedTime,
    RecordedBy,
}

impl Sorting {
    /// Sorts `games`. Those that lack the figure come last either way, and equal ones keep their
    /// order.
    pub fn sort(self, games: &mut [Summary], descending: bool) {
        // The order of positive numbers is that of their bits.
        let bits = |figure: Option<f64>| figure.map(f64::to_bits);
        match self {
            Self::Date => sort_by(games, descending, |game| Some(game.ended)),
            Self::Board => sort_by(games, descending, |game| Some(game.category())),
            Self::Result => sort_by(games, descending, |game| Some((game.practice, game.result))),
            Self::Style => sort_by(games, descending, Summary::style),
            Self::Time => sort_by(games, descending, |game| Some(game.time_ms)),
            Self::Bbbv => sort_by(games, descending, |game| Some(game.bbbv)),
            Self::Rate => sort_by(games, descending, |game| bits(game.solved_per_second())),
            Self::Clicks => sort_by(games, descending, |game| Some(game.handling?.clicks)),
            Self::Efficiency => sort_by(games, descending, |game| bits(game.solved_per_click())),
            Self::Solved => sort_by(games, descending, |game| unfinished(game)?.bbbv_solved()),
            Self::Done => sort_by(games, descending, |game| bits(unfinished(game)?.share_done())),
            Self::EstimatedTime => {
                let estimate = |game: &Summary| unfinished(game)?.estimated_time_ms();
                sort_by(games, descending, estimate);
                games.sort_by_key(|game| (estimate(game).is_none(), !game.is_half_done()));
            }
            Self::RecordedBy => sort_by(games, descending, |game| Some(game.is_imported())),
        }
    }
}

fn unfinished(game: &Summary) -> Option<&Summary> {
    (!game.is_cleared()).then_some(game)
}

fn sort_by<K: Ord>(games: &mut [Summary], descending: bool, key: impl Fn(&Summary) -> Option<K>) {
    match descending {
        true => games.sort_by_cached_key(|game| Reverse(key(game))),
        false => games.sort_by_cached_key(|game| key(game).ok_or(())),
    }
}
