//! The page of records.

use std::collections::BTreeMap;

use engine::analysis::{Category, Measure, Records, Summary, levels, seconds};
use engine::rules::Board;
use markup::{RecordsPage, Words};
use slint::{Model, SharedString};

use super::asked::{STYLES, chosen};
use crate::dates::local_time;
use crate::gui::wording::{Wording, model, or_dash, row};

/// To a row of the grid.
const ACROSS: u32 = 10;

#[derive(Default)]
pub struct Holders {
    /// By row.
    bests: Vec<Option<Summary>>,
    by_bbbv: BTreeMap<u32, Summary>,
    /// The 3BV that each row of the grid begins with.
    rows: Vec<u32>,
}

impl Holders {
    pub fn picked(&self, page: RecordsPage) -> Option<Summary> {
        let in_grid = || {
            let first = self.rows.get(page.get_row() as usize)?;
            self.by_bbbv.get(&(first + page.get_column() as u32 - 1)).copied()
        };
        self.bests.get(page.get_best() as usize).copied().unwrap_or_else(in_grid)
    }

    pub fn fill(
        &mut self,
        page: RecordsPage,
        games: &[Summary],
        category: Option<Category>,
        wording: &Wording,
    ) {
        *self = Self::default();
        let bests = self.list_bests(games, category, wording);
        page.set_bests(model(bests.into_iter().map(|cells| row(cells, false))));

        let style = chosen(&STYLES, page.get_style());
        let records = category.map(|it| Records::of(games, it, style)).unwrap_or_default();
        self.by_bbbv = records.by_bbbv.into_iter().map(|(bbbv, &game)| (bbbv, game)).collect();
        self.rows = self.by_bbbv.keys().map(|bbbv| bbbv / ACROSS * ACROSS).collect();
        self.rows.dedup();
        let line = |first: u32, time: &dyn Fn(u32) -> Option<u32>| {
            let times = (first..first + ACROSS).map(|bbbv| time(bbbv).map_or("·".into(), seconds));
            row([first.to_string()].into_iter().chain(times), false)
        };
        let time = |bbbv| self.by_bbbv.get(&bbbv).map(|game| game.time_ms);
        page.set_grid(model(self.rows.iter().map(|&first| line(first, &time))));
        let slowest = self.by_bbbv.values().map(|game| game.time_ms).max();
        page.set_widest_grid(model(self.rows.last().map(|&last| line(last, &|_| slowest))));
    }

    fn list_bests(
        &mut self,
        games: &[Summary],
        category: Option<Category>,
        wording: &Wording,
    ) -> Vec<[SharedString; 7]> {
        let (names, mut rows) = (wording.global::<Words>().get_measures(), Vec::new());
        for style in STYLES {
            let bests = |category| Records::of(games, category, Some(style)).bests;
            let sets = levels(category.unwrap_or(Category::classic(Board::EXPERT)))
                .map(|set| set.map(bests));
            for (measure, holder) in
                Measure::ALL.into_iter().zip(category.map(bests).unwrap_or_default())
            {
                let figure = |value: Option<f64>| or_dash(value, |value| format!("{value:.3}"));
                rows.push([
                    names.row_data(measure as usize).unwrap_or_default(),
                    wording.style(style),
                    figure(holder.and_then(|game| measure.of(game))),
                    or_dash(holder, |game| game.bbbv.to_string()),
                    or_dash(holder, |game| local_time(game.ended, "%F")),
                    figure(Records::sum(&sets[0], measure)),
                    figure(Records::sum(&sets[1], measure)),
                ]);
                self.bests.push(holder.copied());
            }
        }
        rows
    }
}
