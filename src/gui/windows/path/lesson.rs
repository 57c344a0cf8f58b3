//! The page of a lesson.

use engine::analysis::Deck;
use markup::PathWindow;

use crate::app::LessonRun;
use crate::gui::pane::Context;

pub struct LessonPage;

impl LessonPage {
    pub fn new(_: &PathWindow) -> Self {
        Self
    }

    pub fn render(&mut self, _: &PathWindow, _: &LessonRun, _: &Deck, _: &Context) {}
}
