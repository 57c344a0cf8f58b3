//! The page that lists games, and charts those that it lists.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use engine::analysis::{
    Category, Filter, GameId, Measure, Origins, Series, Sorting, Summary, best_so_far, seconds,
};
use markup::{ChoiceNames, Column, ColumnId, GamesPage, Row, Words};
use slint::{Model, ModelExt, ModelRc, SharedString, VecModel};

use super::charted::ChartedGames;
use super::{filter, measure_name};
use crate::app::Library;
use crate::dates::local_time;
use crate::gui::lists::{self, Choices, Columns};
use crate::gui::plot;
use crate::gui::wording::{self, Wording, or_dash};
use crate::results::{Label, RecordedName};

pub struct GamesTab {
    listed: Rc<VecModel<Line>>,
    by_date: ChartedGames,
    by_bbbv: ChartedGames,
    /// The games of the cause or pattern that the list was last limited to, sorted by id.
    among: Vec<GameId>,
    /// The columns change with the detail, so their numbers cannot stand for them.
    sorted_by: ColumnId,
}

/// What the page's controls ask for.
#[derive(PartialEq)]
pub struct GamesQuery {
    filter: Filter,
    name_row: i32,
    sorting: Sorting,
    is_descending: bool,
    measure: Measure,
}

/// Whose games are listed.
#[derive(Clone, Copy)]
enum Whose<'a> {
    Anyone,
    Own,
    Named(&'a RecordedName),
}

#[derive(Clone)]
struct Line {
    game: Summary,
    /// The name in its file, if it was imported from one that has a name.
    recorded_by: Option<Arc<str>>,
}

fn row(Line { game, recorded_by }: Line, columns: &Columns, wording: &Wording) -> Row {
    let origin = match game.is_imported() {
        true => wording.recorded_name(recorded_by.as_deref().unwrap_or_default()),
        false => wording.global::<Words>().get_me(),
    };
    columns.row(&[
        (ColumnId::Date, local_time(game.ended, "%F %R").into()),
        (ColumnId::Board, wording.category(Some(game.category()))),
        (ColumnId::Result, wording.result(&game)),
        (ColumnId::Style, game.style().map_or("–".into(), |style| wording.style(style))),
        (ColumnId::Time, seconds(game.time_ms).into()),
        (ColumnId::Bbbv, game.bbbv.to_string().into()),
        (ColumnId::Rate, wording::rate(game.bbbv_per_second())),
        (ColumnId::Clicks, or_dash(game.handling, |it| it.clicks.to_string())),
        (ColumnId::Efficiency, wording::rate(game.efficiency())),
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
        ColumnId::RecordedBy => Sorting::RecordedBy,
        _ => Sorting::Date,
    }
}

fn name_choices<'a>(recorded: &'a [RecordedName], wording: &Wording) -> Choices<Whose<'a>> {
    let names = wording.global::<ChoiceNames>();
    let mut all = vec![(Whose::Anyone, names.get_any_name()), (Whose::Own, names.get_own_names())];
    all.extend(recorded.iter().map(|it| (Whose::Named(it), wording.recorded_name(&it.name))));
    Choices(all)
}

fn measures(wording: &Wording) -> Choices<Measure> {
    Choices(Measure::ALL.map(|measure| (measure, measure_name(measure, wording))).into())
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
            Sorting::Date | Sorting::Bbbv | Sorting::Rate | Sorting::Efficiency
        );
        let is_again = self.sorted_by == id;
        page.set_descending(if is_again { !page.get_descending() } else { starts_with_greatest });
        self.sorted_by = id;
    }

    /// Shows or folds away 3BV and its kin, with the filter and the order that rest on them.
    pub fn set_detail(&mut self, page: GamesPage, is_detailed: bool) {
        page.set_is_detailed(is_detailed);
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
        GamesQuery {
            filter: Filter { category, among, ..filter::read(&page, wording) },
            name_row: page.get_name_row(),
            sorting: sorting_by(self.sorted_by),
            is_descending: page.get_descending(),
            measure: measures(wording).value_at(page.get_measure_row()).unwrap_or(Measure::Time),
        }
    }

    pub fn fill(
        &mut self,
        page: GamesPage,
        library: &Library,
        origins: Origins,
        query: &GamesQuery,
        wording: &Wording,
    ) {
        let &GamesQuery { sorting, is_descending, .. } = query;
        let (results, player) = (library.results(), library.player().id);
        let recorded = results.recorded_names(player);
        let names = name_choices(recorded, wording);
        filter::fill_lists(&page, wording);
        page.set_measures(measures(wording).rows());
        page.set_names(names.rows());
        page.set_has_recorded_names(!recorded.is_empty());

        let whose = names.value_at(query.name_row).unwrap_or(Whose::Anyone);
        let label = |game: &Summary| game.is_imported().then(|| results.label(player, game.id))?;
        let is_own = |game: &Summary| label(game).is_none_or(|label| label.is_own);
        let has_name = |game: &Summary| match whose {
            Whose::Anyone => true,
            Whose::Own => is_own(game),
            Whose::Named(name) => label(game).is_some_and(|Label { recorded_by, .. }| {
                name.is(recorded_by.as_deref().unwrap_or_default())
            }),
        };
        // A game is listed if it has one of the origins, passes the filter and has the name.
        let mut games = results.games_by_anyone(player, origins).into_owned();
        games.retain(|game| query.filter.passes(game) && has_name(game));
        // The progress of several people in one chart would be nobody's.
        if page.get_is_detailed() {
            let is_charted = |game: &&Summary| matches!(whose, Whose::Named(_)) || is_own(game);
            let charted: Vec<_> = games.iter().filter(is_charted).copied().collect();
            self.chart(&page, &charted, query);
        }
        // Of equal games, the latest comes first.
        games.reverse();
        sorting.sort(&mut games, is_descending);
        let line =
            |game| Line { recorded_by: label(&game).and_then(|it| it.recorded_by.clone()), game };
        let mut lines: Vec<Line> = games.into_iter().map(line).collect();
        if sorting == Sorting::RecordedBy {
            lines.sort_by(|a, b| {
                let order = (a.game.is_imported(), &a.recorded_by)
                    .cmp(&(b.game.is_imported(), &b.recorded_by));
                if is_descending { order.reverse() } else { order }
            });
        }
        self.show(page, lines, wording);
    }

    fn show(&mut self, page: GamesPage, lines: Vec<Line>, wording: &Wording) {
        // New games must not move the choice to another.
        let picked = self.listed.row_data(page.get_current() as usize);
        let place =
            picked.and_then(|picked| lines.iter().position(|it| it.game.id == picked.game.id));
        page.set_current(place.map_or(-1, |place| place as i32));
        let columns = Columns::of(page.get_columns());
        page.set_sorted_by(lists::row_of(columns.ids(), self.sorted_by));
        let mut widest = BTreeMap::new();
        for line @ Line { game, .. } in &lines {
            let kind = (game.category(), game.result, game.practice, game.time_ms.checked_ilog10());
            widest.entry((kind, game.style(), game.is_imported())).or_insert(line);
        }
        let longest_name = lines.iter().max_by_key(|it| it.recorded_by.as_deref().map(str::len));
        let widest = widest.into_values().chain(longest_name);
        page.set_widest_games(wording::model(
            widest.map(|line| row(line.clone(), &columns, wording)),
        ));
        self.listed = Rc::new(lines.into());
        // A row is put into words only when it comes into view.
        let wording = wording.clone();
        page.set_games(ModelRc::new(
            self.listed.clone().map(move |line| row(line, &columns, &wording)),
        ));
    }

    fn chart(&self, page: &GamesPage, games: &[Summary], query: &GamesQuery) {
        let (measure, is_one_board) = (query.measure, query.filter.category.is_some());
        let dated = self.by_date.fill(games, measure, |game, _| game.ended as f64);
        let best = if is_one_board { best_so_far(&dated, measure) } else { Series::new() };
        page.set_progress(plot::scatter_by_date(&dated, &best));
        let by_bbbv = self.by_bbbv.fill(games, Measure::Time, |game, _| game.bbbv.into());
        page.set_by_bbbv(plot::scatter(&by_bbbv, &Series::new()));
    }
}
