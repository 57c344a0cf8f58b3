//! The page of figures.

use engine::analysis::{
    Category, GameId, Measure, RECENT_WINDOW, Statistics, Summary, best_so_far, duration,
    recent_win_rate, seconds,
};
use markup::{Figures, SummaryPage};
use slint::SharedString;

use super::charted::{Chart, ChartedGames, chart};
use crate::dates::date_of;
use crate::gui::plot::{self, Drawing};
use crate::gui::wording::{self, Wording, or_dash};

/// With fewer wins or games than these, a chart would show no trend.
const LEAST_WINS: usize = 2;
const LEAST_GAMES: usize = 10;

pub struct SummaryFigures {
    all: Statistics,
    /// How many of the games have no date, and so are in no run.
    undated: usize,
    times: Chart,
    win_rates: Drawing,
}

impl SummaryFigures {
    pub fn of(games: &[Summary], category: Option<Category>) -> Self {
        let on_board =
            games.iter().filter(|game| Some(game.category()) == category && !game.is_too_easy());
        let (wins, times) = chart(on_board, Measure::Time, |_, number| number as f64);
        let times = match times.len() {
            ..LEAST_WINS => Chart::default(),
            _ => Chart {
                drawing: plot::trend(&times, &best_so_far(&times, Measure::Time)),
                games: wins,
            },
        };
        let rates = recent_win_rate(games, category);
        let has_trend = rates.len() >= LEAST_GAMES && rates.iter().any(|&(_, rate)| rate > 0.0);
        let win_rates = if has_trend { plot::percentages(&rates) } else { Drawing::default() };
        let undated = games.iter().filter(|game| game.undated && game.counts_in(category)).count();
        Self { all: Statistics::of(games, category), undated, times, win_rates }
    }
}

pub struct SummaryTab {
    times: ChartedGames,
}

fn figures(all: &Statistics) -> Figures {
    Figures {
        games: all.games as i32,
        wins: all.wins as i32,
        losses: all.losses as i32,
        helped: all.helped as i32,
        abandoned: all.abandoned as i32,
        win_rate: or_dash(all.win_rate, |rate| format!("{:.1}%", rate * 100.0)),
        current_streak: all.current_streak as i32,
        longest_streak: all.longest_streak as i32,
        longest_losing_streak: all.longest_losing_streak as i32,
        best_time: all.best_time_ms.map(seconds).unwrap_or_default().into(),
        average_time: or_dash(all.average_time_ms, seconds),
        best_rate: wording::rate(all.best_bbbv_per_second),
        time_played: duration(all.time_played_ms).into(),
    }
}

/// Names a game by its date and its time alone.
pub fn describe(wording: &Wording, game: &Summary) -> SharedString {
    let (date, time) = (date_of(game, "%F"), seconds(game.time_ms));
    wording.global::<SummaryPage>().invoke_game(date.into(), time.into())
}

impl SummaryTab {
    pub fn new(page: SummaryPage, wording: &Wording, watch: fn(GameId)) -> Self {
        let times = ChartedGames::default();
        page.on_describe(times.describer(wording, describe));
        page.on_opened(times.opener(watch));
        page.set_rate_window(RECENT_WINDOW as i32);
        Self { times }
    }

    pub fn show(
        &self,
        page: SummaryPage,
        SummaryFigures { all, undated, times, win_rates }: SummaryFigures,
    ) {
        page.set_figures(figures(&all));
        page.set_undated_games(undated as i32);
        page.set_times(self.times.show(times));
        page.set_win_rates(win_rates.into());
    }
}
