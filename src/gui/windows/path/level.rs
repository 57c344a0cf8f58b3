//! The page of a level.

use engine::analysis::Deck;
use markup::PathWindow;

use crate::app::LevelRun;
use crate::gui::pane::Context;

pub struct LevelPage;

impl LevelPage {
    pub fn new(_: &PathWindow) -> Self {
        Self
    }

    pub fn render(&mut self, _: &PathWindow, _: &LevelRun, _: &Deck, _: &Context) {}
}
