//! The page of records, which shows one measure at a time.

use std::collections::BTreeMap;

use engine::analysis::{Category, Measure, Records, Style, Summary, levels};
use engine::rules::Board;
use markup::{Column, ColumnId, RecordsPage, Row, ShadeRange};
use slint::{ModelRc, SharedString};

use super::{filter, measures};
use crate::dates::date_of;
use crate::gui::lists::Columns;
use crate::gui::wording::{Wording, model, or_dash, rate, row};

/// A row of the grid has this many values of 3BV.
const ACROSS: u32 = 10;
/// The grid has this many shades, as `ui/statistics/records.slint` has it.
const SHADES: i32 = 5;

/// What the page's controls ask for.
#[derive(Clone, Copy, PartialEq)]
pub struct RecordsQuery {
    category: Option<Category>,
    measure: Measure,
    /// The style of the games in the grid.
    style: Option<Style>,
}

impl RecordsQuery {
    pub fn read(page: RecordsPage, category: Option<Category>, wording: &Wording) -> Self {
        Self {
            category,
            measure: measures(wording).value_at(page.get_measure_row()).unwrap_or(Measure::Time),
            style: filter::styles(wording).value_at(page.get_style_row()).flatten(),
        }
    }
}

/// The record in one style, or in any.
struct Best {
    style: Option<Style>,
    holder: Option<Summary>,
    sum: Option<f64>,
    sum_with_old_beginner: Option<f64>,
}

/// All that the page shows, as plain data.
pub struct RecordBook {
    query: RecordsQuery,
    /// The record of any style in each measure, in the order of [`Measure::ALL`].
    overall: [Option<f64>; 3],
    bests: [Best; 3],
    by_bbbv: BTreeMap<u32, Summary>,
}

impl RecordBook {
    pub fn of(games: &[Summary], query: RecordsQuery) -> Self {
        let RecordsQuery { category, measure, style } = query;
        let wins: Vec<_> = games.iter().filter(|game| game.sets_records()).collect();
        let records = |category: Option<Category>, style| {
            category.map(|it| Records::of(wins.iter().copied(), it, style)).unwrap_or_default()
        };
        let best = |style| {
            let sum = |set: [Category; 3]| {
                Records::sum(&set.map(|level| records(Some(level), style).bests), measure)
            };
            let [sum, sum_with_old_beginner] =
                levels(category.unwrap_or(Category::classic(Board::EXPERT))).map(sum);
            let holder = records(category, style).bests[measure as usize].copied();
            Best { style, holder, sum, sum_with_old_beginner }
        };
        let overall = records(category, None).bests;
        let by_bbbv = records(category, style).by_bbbv.into_iter();
        Self {
            query,
            overall: Measure::ALL.map(|measure| measure.of(overall[measure as usize]?)),
            bests: [None, Some(Style::Flagged), Some(Style::NoFlag)].map(best),
            by_bbbv: by_bbbv
                .filter_map(|(bbbv, it)| Some((bbbv, *it[measure as usize]?)))
                .collect(),
        }
    }

    /// Returns the 3BV that each row of the grid begins with.
    fn grid_rows(&self) -> Vec<u32> {
        let mut rows: Vec<_> = self.by_bbbv.keys().map(|bbbv| bbbv / ACROSS * ACROSS).collect();
        rows.dedup();
        rows
    }

    /// Returns the figure that colours a game's cell. Times grow with the 3BV, so they are coloured
    /// by their 3BV/s.
    fn merit(&self, game: &Summary) -> Option<f64> {
        match self.query.measure {
            Measure::Time | Measure::Rate => game.bbbv_per_second(),
            Measure::Efficiency => game.efficiency(),
        }
    }

    /// Returns the least and the greatest merit in the grid.
    fn merits(&self) -> Option<(f64, f64)> {
        let all = self.by_bbbv.values().filter_map(|game| self.merit(game));
        all.clone().reduce(f64::min).zip(all.reduce(f64::max))
    }
}

/// Returns a shade from 1 to [`SHADES`], each of which stands for an equal part of the range.
fn shade(merit: f64, (least, most): (f64, f64)) -> i32 {
    let place = if most > least { (merit - least) / (most - least) } else { 1.0 };
    ((place * f64::from(SHADES)) as i32 + 1).min(SHADES)
}

fn figure(value: Option<f64>) -> SharedString {
    or_dash(value, |value| format!("{value:.3}"))
}

#[derive(Default)]
pub struct RecordsTab {
    shown: Option<RecordBook>,
}

impl RecordsTab {
    pub fn picked(&self, page: RecordsPage) -> Option<Summary> {
        let book = self.shown.as_ref()?;
        if let Some(best) = book.bests.get(page.get_best() as usize) {
            return best.holder;
        }
        let first = *book.grid_rows().get(page.get_row() as usize)?;
        book.by_bbbv.get(&(first + page.get_column() as u32 - 1)).copied()
    }

    pub fn show(&mut self, page: RecordsPage, book: RecordBook, wording: &Wording) {
        page.set_measures(measures(wording).rows());
        page.set_overall(model(book.overall.map(figure)));
        let least_bbbv = book.query.category.and_then(Category::least_bbbv);
        page.set_least_bbbv(least_bbbv.unwrap_or_default() as i32);
        page.set_bests(model(
            book.bests.iter().map(|best| best_row(&page, best, book.query.measure, wording)),
        ));
        page.set_styles(filter::styles(wording).rows());
        show_grid(&page, &book);
        self.shown = Some(book);
    }
}

fn best_row(page: &RecordsPage, best: &Best, measure: Measure, wording: &Wording) -> Row {
    let holder = best.holder.as_ref();
    Columns::of(page.get_best_columns()).row(&[
        (ColumnId::Style, best.style.map_or(page.get_any_style(), |style| wording.style(style))),
        (ColumnId::Best, figure(holder.and_then(|game| measure.of(game)))),
        (ColumnId::Bbbv, or_dash(holder, |game| game.bbbv.to_string())),
        (ColumnId::Date, or_dash(holder, |game| date_of(game, "%F"))),
        (ColumnId::Sum, figure(best.sum)),
        (ColumnId::SumWithOldBeginner, figure(best.sum_with_old_beginner)),
    ])
}

fn show_grid(page: &RecordsPage, book: &RecordBook) {
    let (rows, merits, measure) = (book.grid_rows(), book.merits(), book.query.measure);
    let line = |first: u32, value: &dyn Fn(u32) -> Option<f64>| {
        let cell = |bbbv| value(bbbv).map_or("·".into(), |value| figure(Some(value)));
        row([first.to_string().into()].into_iter().chain((first..first + ACROSS).map(cell)), false)
    };
    let value = |bbbv| measure.of(book.by_bbbv.get(&bbbv)?);
    let greatest = book.by_bbbv.values().filter_map(|game| measure.of(game)).reduce(f64::max);
    page.set_grid_columns(grid_columns(page));
    page.set_grid(model(rows.iter().map(|&first| line(first, &value))));
    page.set_widest_grid(model(rows.last().map(|&last| line(last, &|_| greatest))));

    let shade_at = |bbbv| Some(shade(book.merit(book.by_bbbv.get(&bbbv)?)?, merits?));
    let cells = rows.iter().flat_map(|&first| first..first + ACROSS);
    page.set_shades(model(cells.map(|bbbv| shade_at(bbbv).unwrap_or(0))));
    let legend = |(least, most)| ShadeRange {
        is_efficiency: measure == Measure::Efficiency,
        least: rate(Some(least)),
        most: rate(Some(most)),
    };
    page.set_legend(merits.map(legend).unwrap_or_default());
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

#[cfg(test)]
mod tests {
    use engine::analysis::{GameId, Handling, Outcome};
    use engine::rules::{Game, Rules};

    use super::*;

    fn win(board: Board, time_ms: u32, bbbv: u32, style: Style) -> Summary {
        let game = Summary::of(&Game::new(board, Rules::default()), GameId(1), time_ms, 0);
        let handling = Some(Handling { clicks: 200, style });
        Summary { result: Outcome::Won, bbbv, handling, solved: None, ..game }
    }

    #[test]
    fn the_overall_row_mixes_the_styles_and_no_sum_has_a_board_that_is_too_easy() {
        let games = [
            win(Board::BEGINNER, 0, 1, Style::NoFlag),
            win(Board::BEGINNER, 2000, 5, Style::NoFlag),
            win(Board::INTERMEDIATE, 20_000, 40, Style::Flagged),
            win(Board::EXPERT, 60_000, 120, Style::NoFlag),
            win(Board::EXPERT, 70_000, 210, Style::Flagged),
        ];
        let category = Some(Category::classic(Board::EXPERT));
        let book =
            RecordBook::of(&games, RecordsQuery { category, measure: Measure::Time, style: None });
        let rows = book.bests.each_ref().map(|it| (it.holder.map(|game| game.time_ms), it.sum));
        assert_eq!(rows, [(Some(60_000), Some(82.0)), (Some(70_000), None), (Some(60_000), None)]);
        assert_eq!(book.overall, [60.0, 3.0, 1.05].map(Some));
        assert_eq!((book.grid_rows(), book.merits()), (vec![120, 210], Some((2.0, 3.0))));
    }

    #[test]
    fn the_shades_share_the_range_equally() {
        assert_eq!([1.0, 1.9, 2.0, 5.9, 6.0].map(|it| shade(it, (1.0, 6.0))), [1, 1, 2, 5, 5]);
        assert_eq!(shade(2.0, (2.0, 2.0)), SHADES);
    }
}
