//! The page of records.

use std::collections::BTreeMap;

use engine::analysis::{Category, Measure, Records, Style, Summary, levels, seconds};
use engine::rules::Board;
use markup::{Column, ColumnId, RecordsPage, Row};
use slint::ModelRc;

use super::{filter, measure_name};
use crate::dates::local_time;
use crate::gui::lists::Columns;
use crate::gui::wording::{Wording, model, or_dash, row};

/// A row of the grid has this many values of 3BV.
const ACROSS: u32 = 10;

#[derive(Default)]
pub struct RecordsTab {
    /// The game that holds the record in each row of the upper table.
    bests: Vec<Option<Summary>>,
    by_bbbv: BTreeMap<u32, Summary>,
    /// The 3BV that each row of the grid begins with.
    rows: Vec<u32>,
}

impl RecordsTab {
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
        let columns = Columns::of(page.get_best_columns());
        page.set_bests(model(self.list_bests(&columns, games, category, wording)));

        let styles = filter::styles(wording);
        page.set_styles(styles.rows());
        page.set_grid_columns(grid_columns(&page));
        let style = styles.value_at(page.get_style_row()).flatten();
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
        columns: &Columns,
        games: &[Summary],
        category: Option<Category>,
        wording: &Wording,
    ) -> Vec<Row> {
        let figure = |value: Option<f64>| or_dash(value, |value| format!("{value:.3}"));
        let mut rows = Vec::new();
        for style in [Style::Flagged, Style::NoFlag] {
            let bests = |category| Records::of(games, category, Some(style)).bests;
            let [usual_levels, with_old_beginner] =
                levels(category.unwrap_or(Category::classic(Board::EXPERT)))
                    .map(|set| set.map(bests));
            let holders = category.map(bests).unwrap_or_default();
            for (measure, holder) in Measure::ALL.into_iter().zip(holders) {
                rows.push(columns.row(&[
                    (ColumnId::Record, measure_name(measure, wording)),
                    (ColumnId::Style, wording.style(style)),
                    (ColumnId::Best, figure(holder.and_then(|game| measure.of(game)))),
                    (ColumnId::Bbbv, or_dash(holder, |game| game.bbbv.to_string())),
                    (ColumnId::Date, or_dash(holder, |game| local_time(game.ended, "%F"))),
                    (ColumnId::Sum, figure(Records::sum(&usual_levels, measure))),
                    (
                        ColumnId::SumWithOldBeginner,
                        figure(Records::sum(&with_old_beginner, measure)),
                    ),
                ]));
                self.bests.push(holder.copied());
            }
        }
        rows
    }
}

/// The first column of the grid heads each row with a 3BV, and the others add to that.
fn grid_columns(page: &RecordsPage) -> ModelRc<Column> {
    let heading = Column { title: page.get_grid_heading(), share: 1.0, ..Column::default() };
    let column = |more| Column {
        title: format!("+{more}").into(),
        share: 2.0,
        numeric: true,
        ..Column::default()
    };
    model([heading].into_iter().chain((0..ACROSS).map(column)))
}
