//! The page that lists games, and charts those that it lists.

use std::rc::Rc;

use engine::analysis::{
    Category, Filter, GameId, Measure, Origins, PlayerId, Series, Sorting, Summary, best_so_far,
    percent_done, seconds,
};
use markup::{ChoiceNames, Column, ColumnId, GamesPage, Row, Words};
use slint::{Model, ModelExt, ModelRc, SharedString, VecModel};

use super::charted::{Chart, ChartedGames, chart};
use super::listing::{GamesQuery, Line, Listing, Whose};
use super::{filter, measures};
use crate::dates::date_of;
use crate::gui::lists::{self, Columns};
use crate::gui::plot;
use crate::gui::wording::{self, Wording, or_dash};
use crate::results::{RecordedName, Results};

pub struct GamesFigures {
    listing: Listing,
    charts: Option<GamesCharts>,
}

impl GamesFigures {
    pub fn of(results: &Results, player: PlayerId, origins: Origins, query: &GamesQuery) -> Self {
        let mut listing = Listing::of(results, player, origins, query);
        let (wins, is_one_board) =
            (std::mem::take(&mut listing.wins), query.filter.category.is_some());
        let charts = query.charted.map(|measure| GamesCharts::of(&wins, measure, is_one_board));
        Self { listing, charts }
    }
}

struct GamesCharts {
    by_date: Chart,
    by_bbbv: Chart,
}

impl GamesCharts {
    fn of(wins: &[Summary], measure: Measure, is_one_board: bool) -> Self {
        let (games, dated) =
            chart(wins.iter().filter(|game| !game.undated), measure, |game, _| game.ended as f64);
        let best = if is_one_board { best_so_far(&dated, measure) } else { Series::new() };
        let by_date = Chart { drawing: plot::trend_by_date(&dated, &best), games };
        let (games, times) = chart(wins, Measure::Time, |game, _| game.bbbv.into());
        Self { by_date, by_bbbv: Chart { drawing: plot::scatter(&times), games } }
    }
}

pub struct GamesTab {
    listed: Rc<VecModel<Line>>,
    by_date: ChartedGames,
    by_bbbv: ChartedGames,
    /// The games of the cause or pattern that the list was last limited to, sorted by id.
    among: Vec<GameId>,
    /// The columns change with the detail, so their numbers cannot stand for them.
    sorted_by: ColumnId,
}

/// An estimate from less than half of the board is rough, so it is in brackets and whole seconds.
fn estimate(game: &Summary) -> SharedString {
    or_dash(game.estimated_time_ms(), |ms| match game.is_half_done() {
        true => seconds(ms),
        false => format!("({})", ms.saturating_add(500) / 1000),
    })
}

fn row(Line { game, recorded_by, is_own }: Line, columns: &Columns, wording: &Wording) -> Row {
    let origin = match game.is_imported() {
        true => wording.recorded_name(recorded_by.as_deref().unwrap_or_default()),
        false => wording.global::<Words>().get_me(),
    };
    let not_mine = (!is_own).then(|| wording.global::<Words>().get_not_mine());
    let result = wording.list([wording.result(&game)].into_iter().chain(not_mine));
    // A cleared board leaves these blank, so that the losses stand out.
    let if_unfinished = |text| if game.is_cleared() { SharedString::new() } else { text };
    columns.row(&[
        (ColumnId::Date, date_of(&game, "%F %R").into()),
        (ColumnId::Board, wording.category(Some(game.category()))),
        (ColumnId::Result, result),
        (ColumnId::Style, game.style().map_or("–".into(), |style| wording.style(style))),
        (ColumnId::Time, seconds(game.time_ms).into()),
        (ColumnId::Bbbv, game.bbbv.to_string().into()),
        (ColumnId::Rate, wording::rate(game.solved_per_second())),
        (ColumnId::Clicks, or_dash(game.handling, |it| it.clicks.to_string())),
        (ColumnId::Efficiency, wording::rate(game.solved_per_click())),
        (ColumnId::Solved, if_unfinished(or_dash(game.bbbv_solved(), |it| it.to_string()))),
        (ColumnId::Done, if_unfinished(or_dash(game.share_done(), percent_done))),
        (ColumnId::Estimate, if_unfinished(estimate(&game))),
        (ColumnId::RecordedBy, origin),
    ])
}

fn sorting_by(column: ColumnId) -> Sorting {
    match column {
        ColumnId::Board => Sorting::Board,
        ColumnId::Result => Sorting::Result,
        ColumnId::Style => Sorting::Style,
        ColumnId::Time => Sorting::Time,
        ColumnId::Bbbv => Sorting::Bbbv,
        ColumnId::Rate => Sorting::Rate,
        ColumnId::Clicks => Sorting::Clicks,
        ColumnId::Efficiency => Sorting::Efficiency,
        ColumnId::Solved => Sorting::Solved,
        ColumnId::Done => Sorting::Done,
        ColumnId::Estimate => Sorting::EstimatedTime,
        ColumnId::RecordedBy => Sorting::RecordedBy,
        _ => Sorting::Date,
    }
}

/// Lists the choices that [`whose_at`] reads.
fn name_rows(recorded: &[RecordedName], wording: &Wording) -> ModelRc<Row> {
    let names = wording.global::<ChoiceNames>();
    let recorded = recorded.iter().map(|it| wording.recorded_name(&it.name));
    lists::rows([names.get_any_name(), names.get_own_names()].into_iter().chain(recorded))
}

fn whose_at(row: i32) -> Whose {
    match row {
        ..=0 => Whose::Anyone,
        1 => Whose::Own,
        _ => Whose::Named(row as usize - 2),
    }
}

impl GamesTab {
    pub fn new(page: GamesPage, wording: &Wording, watch: fn(GameId)) -> Self {
        let (by_date, by_bbbv) = (ChartedGames::default(), ChartedGames::default());
        page.on_describe_progress_dot(by_date.describer(wording, Wording::game));
        page.on_open_progress_dot(by_date.opener(watch));
        page.on_describe_bbbv_dot(by_bbbv.describer(wording, Wording::game));
        page.on_open_bbbv_dot(by_bbbv.opener(watch));
        page.set_descending(true);
        Self {
            listed: Rc::default(),
            by_date,
            by_bbbv,
            among: Vec::new(),
            sorted_by: ColumnId::Date,
        }
    }

    /// Sorts by a column, or reverses the order if the list is sorted by that column already.
    pub fn sort(&mut self, page: GamesPage, column: i32) {
        let Some(Column { id, .. }) = page.get_columns().row_data(column as usize) else { return };
        let starts_with_greatest = matches!(
            sorting_by(id),
            Sorting::Date
                | Sorting::Bbbv
                | Sorting::Rate
                | Sorting::Efficiency
                | Sorting::Solved
                | Sorting::Done
        );
        let is_again = self.sorted_by == id;
        page.set_descending(if is_again { !page.get_descending() } else { starts_with_greatest });
        self.sorted_by = id;
    }

    /// Shows or folds away 3BV and its kin, with the filter and the order that rest on them.
    pub fn set_detail(&mut self, page: GamesPage, is_detailed: bool, is_one_board: bool) {
        page.set_is_detailed(is_detailed);
        page.set_is_one_board(is_one_board);
        page.invoke_clear_hidden_filters();
        if !Columns::of(page.get_columns()).ids().contains(&self.sorted_by) {
            self.sorted_by = ColumnId::Date;
            page.set_descending(true);
        }
    }

    pub fn picked(&self, page: GamesPage) -> Option<Summary> {
        Some(self.listed.row_data(page.get_current() as usize)?.game)
    }

    /// Lists only these games, under this name, until the player asks for all again.
    pub fn limit_to(&mut self, page: GamesPage, name: SharedString, mut games: Vec<GameId>) {
        games.sort_unstable();
        self.among = games;
        page.set_limited_to(name);
    }

    pub fn query(
        &self,
        page: GamesPage,
        category: Option<Category>,
        wording: &Wording,
    ) -> GamesQuery {
        let among = (!page.get_limited_to().is_empty()).then(|| self.among.clone());
        let measure = measures(wording).value_at(page.get_measure_row());
        GamesQuery {
            filter: Filter { category, among, ..filter::read(&page, wording) },
            whose: whose_at(page.get_name_row()),
            shows_restarts: page.get_shows_restarts(),
            sorting: sorting_by(self.sorted_by),
            is_descending: page.get_descending(),
            is_wide: page.get_is_wide(),
            charted: measure.filter(|_| page.get_is_detailed() && page.get_has_charts()),
        }
    }

    pub fn show(
        &mut self,
        page: GamesPage,
        GamesFigures { listing, charts }: GamesFigures,
        recorded: &[RecordedName],
        wording: &Wording,
    ) {
        filter::fill_lists(&page, wording);
        page.set_measures(measures(wording).rows());
        page.set_names(name_rows(recorded, wording));
        page.set_has_recorded_names(!recorded.is_empty());

        if let Some(GamesCharts { by_date, by_bbbv }) = charts {
            page.set_progress(self.by_date.show(by_date));
            page.set_by_bbbv(self.by_bbbv.show(by_bbbv));
        }
        self.list(page, listing, wording);
    }

    fn list(&mut self, page: GamesPage, listing: Listing, wording: &Wording) {
        let Listing { lines, widest, restarts, .. } = listing;
        page.set_restarts(restarts as i32);
        // New games must not move the choice to another.
        let picked = self.listed.row_data(page.get_current() as usize);
        let place =
            picked.and_then(|picked| lines.iter().position(|it| it.game.id == picked.game.id));
        page.set_current(place.map_or(-1, |place| place as i32));
        let columns = Columns::of(page.get_columns());
        page.set_sorted_by(lists::row_of(columns.ids(), self.sorted_by));
        let widest = widest.into_iter().map(|line| row(line, &columns, wording));
        page.set_widest_games(wording::model(widest));
        self.listed = Rc::new(lines.into());
        // A row is put into words only when it comes into view.
        let wording = wording.clone();
        page.set_games(ModelRc::new(
            self.listed.clone().map(move |line| row(line, &columns, &wording)),
        ));
    }
}
