//! The games behind a chart's dots.

use std::cell::RefCell;
use std::rc::Rc;

use engine::analysis::{GameId, Measure, Series, Summary};
use slint::SharedString;

use crate::gui::wording::Wording;

/// Shared with the markup's callbacks, which need their answer at once.
#[derive(Clone, Default)]
pub struct Cloud(Rc<RefCell<Vec<Summary>>>);

impl Cloud {
    /// Keeps the wins that count and have this measure, and gives their points in order. `across`
    /// is told a game and its number among them.
    pub fn fill<'a>(
        &self,
        games: impl IntoIterator<Item = &'a Summary>,
        measure: Measure,
        across: impl Fn(&Summary, usize) -> f64,
    ) -> Series {
        let measured =
            |game: &'a Summary| Some((game, measure.of(game).filter(|_| !game.practice)?));
        let wins = games.into_iter().filter_map(measured).zip(1..);
        let mut all: Vec<_> = wins.map(|((game, up), n)| ((across(game, n), up), game)).collect();
        all.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
        self.0.replace(all.iter().map(|&(_, &game)| game).collect());
        all.into_iter().map(|(point, _)| point).collect()
    }

    pub fn game(&self, dot: i32) -> Option<GameId> {
        self.0.borrow().get(dot as usize).map(|game| game.id)
    }

    pub fn describe(&self, dot: i32, wording: &Wording) -> SharedString {
        self.0.borrow().get(dot as usize).map(|game| wording.game(game)).unwrap_or_default()
    }
}
