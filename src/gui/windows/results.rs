//! What the windows that show results have in common.

use std::collections::BTreeSet;
use std::time::Duration;

use engine::analysis::{Category, PlayerId};
use engine::rules::Board;
use markup::Row;
use slint::{ModelRc, Timer, TimerMode};

use crate::app::{Library, ToLibrary};
use crate::gui::mailbox::send;
use crate::gui::pane::Context;
use crate::gui::wording;

/// How often to look for the results of other windows.
const REFRESH: Duration = Duration::from_secs(2);

/// Keeps the results fresh, and knows what a window was last filled from.
pub struct Filled<Choice> {
    from: Option<(u64, bool, PlayerId, &'static str, Choice)>,
    _refresh: Timer,
}

impl<Choice: PartialEq> Filled<Choice> {
    pub fn new() -> Self {
        let (timer, refresh) = (Timer::default(), || send(ToLibrary::Refresh));
        timer.start(TimerMode::Repeated, REFRESH, refresh);
        refresh();
        Self { from: None, _refresh: timer }
    }

    /// Tells whether the window must be filled again, and takes it that it will be.
    pub fn is_stale(&mut self, library: &Library, choice: Choice, cx: &Context) -> bool {
        let (revision, player) = (library.results().revision(), library.player().id);
        let from = (revision, library.is_loaded(), player, cx.language.locale, choice);
        self.from.replace(from) != self.from
    }
}

/// The boards to choose from: the standard three, then the others by size.
pub fn boards(
    mut played: BTreeSet<Category>,
    more: impl IntoIterator<Item = Category>,
) -> Vec<Category> {
    let standard = [Board::BEGINNER, Board::INTERMEDIATE, Board::EXPERT];
    played.extend(standard.map(Category::classic));
    played.extend(more);
    let mut list: Vec<Category> = played.into_iter().collect();
    list.sort_by_key(|category| !standard.contains(&category.board));
    list
}

pub fn board_rows(list: impl Iterator<Item = Option<Category>>, cx: &Context) -> ModelRc<Row> {
    wording::model(list.map(|category| wording::row([cx.wording.category(category)], false)))
}
