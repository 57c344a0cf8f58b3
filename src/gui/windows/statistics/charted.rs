//! The games behind a chart's dots.

use std::cell::RefCell;
use std::rc::Rc;

use engine::analysis::{GameId, Measure, Series, Summary};
use markup::Plot;
use slint::SharedString;

use crate::gui::lists;
use crate::gui::plot::Drawing;
use crate::gui::wording::Wording;

/// Picks the wins that count and have this measure, and gives them and their points in order.
/// `across` is told a game and its number among them.
pub fn chart<'a>(
    games: impl IntoIterator<Item = &'a Summary>,
    measure: Measure,
    across: impl Fn(&Summary, usize) -> f64,
) -> (Vec<Summary>, Series) {
    let measured = |game: &'a Summary| Some((game, measure.of(game).filter(|_| !game.practice)?));
    let wins = games.into_iter().filter_map(measured).zip(1..);
    let mut all: Vec<_> = wins.map(|((game, y), n)| (*game, (across(game, n), y))).collect();
    all.sort_by(|(_, (a, _)), (_, (b, _))| a.total_cmp(b));
    all.into_iter().unzip()
}

/// A chart, and the game of each of its dots.
#[derive(Default)]
pub struct Chart {
    pub drawing: Drawing,
    pub games: Vec<Summary>,
}

/// The games are shared with the markup's callbacks, which need their answer at once.
#[derive(Clone, Default)]
pub struct ChartedGames(Rc<RefCell<Vec<Summary>>>);

impl ChartedGames {
    /// Keeps the chart's games, and gives what the markup draws.
    pub fn show(&self, Chart { drawing, games }: Chart) -> Plot {
        self.0.replace(games);
        drawing.into()
    }

    /// Makes the callback that puts a dot into words.
    pub fn describer(
        &self,
        wording: &Wording,
        describe: fn(&Wording, &Summary) -> SharedString,
    ) -> impl Fn(i32) -> SharedString + use<> {
        let (games, wording) = (self.clone(), wording.clone());
        move |dot| games.game_at(dot).map(|game| describe(&wording, &game)).unwrap_or_default()
    }

    /// Makes the callback that passes a dot's game to `watch`.
    pub fn opener(&self, watch: fn(GameId)) -> impl Fn(i32) + use<> {
        let games = self.clone();
        move |dot| {
            if let Some(game) = games.game_at(dot) {
                watch(game.id);
            }
        }
    }

    fn game_at(&self, dot: i32) -> Option<Summary> {
        lists::item_at(&self.0.borrow(), dot).copied()
    }
}
