//! The page that lists games, and charts those that it lists.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use engine::analysis::{
    Filter, GameId, Measure, Origins, Series, Sorting, Summary, best_so_far, seconds,
};
use markup::{GamesPage, Row, Words};
use slint::{Model, ModelExt, ModelRc, VecModel};

use super::cloud::Cloud;
use crate::app::Library;
use crate::dates::local_time;
use crate::gui::plot;
use crate::gui::wording::{self, Wording, or_dash};
use crate::results::Label;

/// With whether each is first sorted from the greatest.
const COLUMNS: [(Sorting, bool); 10] = [
    (Sorting::Date, true),
    (Sorting::Board, false),
    (Sorting::Result, false),
    (Sorting::Style, false),
    (Sorting::Time, false),
    (Sorting::Bbbv, true),
    (Sorting::Rate, true),
    (Sorting::Clicks, false),
    (Sorting::Efficiency, true),
    (Sorting::Origin, false),
];

/// The list of names begins with "any", then has all of the player's own, and then each by itself.
const OWN_NAMES: i32 = 1;
const FIRST_NAME: i32 = 2;

pub struct Listing {
    listed: Rc<VecModel<Line>>,
    clouds: [Cloud; 2],
}

#[derive(Clone)]
struct Line {
    game: Summary,
    /// The name in its file, if it was imported from one that has a name.
    recorded_by: Option<Arc<str>>,
}

fn row(Line { game, recorded_by }: Line, wording: &Wording) -> Row {
    let words = wording.global::<Words>();
    let cells = [
        local_time(game.ended, "%F %R").into(),
        wording.category(Some(game.category())),
        wording.result(&game),
        game.style().map_or("–".into(), |style| wording.style(style)),
        seconds(game.time_ms).into(),
        game.bbbv.to_string().into(),
        wording::rate(game.bbbv_per_second()),
        or_dash(game.handling, |it| it.clicks.to_string()),
        wording::rate(game.efficiency()),
        match game.is_imported() {
            true => wording.recorded_name(recorded_by.as_deref().unwrap_or_default()),
            false => words.get_played(),
        },
    ];
    wording::row(cells, false)
}

/// A second time reverses it.
pub fn sort(page: GamesPage, column: i32) {
    let usual = COLUMNS.get(column as usize).is_some_and(|it| it.1);
    page.set_descending(if page.get_sorted_by() == column {
        !page.get_descending()
    } else {
        usual
    });
    page.set_sorted_by(column);
}

impl Listing {
    pub fn new(page: GamesPage, wording: &Wording, watch: fn(GameId)) -> Self {
        let (clouds, wording) = (<[Cloud; 2]>::default(), wording.clone());
        let (described, opened) = (clouds.clone(), clouds.clone());
        page.on_describe(move |chart, dot| described[chart as usize].describe(dot, &wording));
        page.on_opened(move |chart, dot| {
            opened[chart as usize].game(dot).into_iter().for_each(watch)
        });
        page.set_descending(true);
        Self { listed: Rc::default(), clouds }
    }

    pub fn picked(&self, page: GamesPage) -> Option<Summary> {
        Some(self.listed.row_data(page.get_current() as usize)?.game)
    }

    /// A row is put into words only when it comes into view.
    pub fn fill(
        &mut self,
        page: GamesPage,
        library: &Library,
        origins: Origins,
        filter: &Filter,
        wording: &Wording,
    ) {
        let (results, player) = (library.results(), library.player().id);
        let label = |game: &Summary| game.is_imported().then(|| results.label(player, game.id))?;
        let is_own = |game: &Summary| label(game).is_none_or(|label| label.is_own);
        let names = results.recorded_names(player);
        let name_rows = names.iter().map(|it| wording.recorded_name(&it.name));
        let choices = [page.get_any_name(), page.get_own_names()].into_iter().chain(name_rows);
        page.set_names(wording::model(choices.map(|name| wording::row([name], false))));
        let chosen =
            usize::try_from(page.get_name() - FIRST_NAME).ok().and_then(|row| names.get(row));
        let only_own = page.get_name() == OWN_NAMES;
        let has_name = |game: &Summary| match chosen {
            Some(name) => label(game).is_some_and(|Label { recorded_by, .. }| {
                name.is(recorded_by.as_deref().unwrap_or_default())
            }),
            None => !only_own || is_own(game),
        };

        let mut games = results.games_by_anyone(player, origins).into_owned();
        games.retain(|game| filter.passes(game) && has_name(game));
        // The progress of several people in one chart would be nobody's.
        let charted: Vec<_> =
            games.iter().filter(|game| chosen.is_some() || is_own(game)).copied().collect();
        self.chart(&page, &charted, filter.category.is_some());
        // Of equal games, the latest comes first.
        games.reverse();
        let (sorting, is_descending) =
            (COLUMNS[page.get_sorted_by() as usize].0, page.get_descending());
        sorting.sort(&mut games, is_descending);
        let line =
            |game| Line { recorded_by: label(&game).and_then(|it| it.recorded_by.clone()), game };
        let mut lines: Vec<Line> = games.into_iter().map(line).collect();
        if sorting == Sorting::Origin {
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
        let mut widest = BTreeMap::new();
        for line @ Line { game, .. } in &lines {
            let kind = (game.category(), game.result, game.practice, game.time_ms.checked_ilog10());
            widest.entry((kind, game.style(), game.is_imported())).or_insert(line);
        }
        let longest_name = lines.iter().max_by_key(|it| it.recorded_by.as_deref().map(str::len));
        let widest = widest.into_values().chain(longest_name);
        page.set_widest_games(wording::model(widest.map(|line| row(line.clone(), wording))));
        self.listed = Rc::new(lines.into());
        let wording = wording.clone();
        page.set_games(ModelRc::new(self.listed.clone().map(move |line| row(line, &wording))));
    }

    fn chart(&self, page: &GamesPage, games: &[Summary], is_one_board: bool) {
        let measure = Measure::ALL[page.get_measure() as usize];
        let dated = self.clouds[0].fill(games, measure, |game, _| game.ended as f64);
        let best = if is_one_board { best_so_far(&dated, measure) } else { Series::new() };
        page.set_progress(plot::scatter_by_date(&dated, &best));
        let by_bbbv = self.clouds[1].fill(games, Measure::Time, |game, _| game.bbbv.into());
        page.set_by_bbbv(plot::scatter(&by_bbbv, &Series::new()));
    }
}
