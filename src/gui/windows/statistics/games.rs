//! The page that lists games, and charts those that it lists.

use std::collections::BTreeMap;
use std::rc::Rc;

use engine::analysis::{Filter, Id, Measure, Series, Sorting, Summary, best_so_far, seconds};
use markup::{GamesPage, Row, Words};
use slint::{Model, ModelExt, ModelRc, VecModel};

use super::cloud::Cloud;
use crate::gui::plot;
use crate::gui::wording::{self, Wording, or_dash};
use crate::store::local_time;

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

pub struct Listing {
    listed: Rc<VecModel<Summary>>,
    clouds: [Cloud; 2],
}

fn row(game: Summary, wording: &Wording) -> Row {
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
        if game.is_imported() { words.get_imported() } else { words.get_played() },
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
    pub fn new(page: GamesPage, wording: &Wording, watch: fn(Id)) -> Self {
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
        self.listed.row_data(page.get_current() as usize)
    }

    /// A row is put into words only when it comes into view.
    pub fn fill(&mut self, page: GamesPage, games: &[Summary], filter: &Filter, wording: &Wording) {
        let mut games: Vec<Summary> =
            games.iter().filter(|it| filter.passes(it)).copied().collect();
        self.chart(&page, &games, filter.category.is_some());
        // Of equal games, the latest comes first.
        games.reverse();
        COLUMNS[page.get_sorted_by() as usize].0.sort(&mut games, page.get_descending());
        // New games must not move the choice to another.
        let picked = self.listed.row_data(page.get_current() as usize);
        let place = picked.and_then(|picked| games.iter().position(|game| game.id == picked.id));
        page.set_current(place.map_or(-1, |place| place as i32));
        let mut widest = BTreeMap::new();
        for game in &games {
            let kind = (game.category(), game.result, game.practice, game.time_ms.checked_ilog10());
            widest.entry((kind, game.style(), game.is_imported())).or_insert(game);
        }
        page.set_widest_games(wording::model(widest.into_values().map(|&it| row(it, wording))));
        self.listed = Rc::new(games.into());
        let wording = wording.clone();
        page.set_games(ModelRc::new(self.listed.clone().map(move |game| row(game, &wording))));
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
