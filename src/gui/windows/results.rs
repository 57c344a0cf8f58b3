//! What the windows that show results have in common.

use std::collections::BTreeSet;
use std::time::Duration;

use engine::analysis::{Category, PlayerId};
use engine::rules::Board;
use markup::Row;
use slint::{ModelRc, Timer, TimerMode};

use crate::app::{Library, ToLibrary};
use crate::gui::lists;
use crate::gui::mailbox::send;
use crate::gui::pane::Context;

/// How often to look for the results of other running copies of the program.
const REFRESH: Duration = Duration::from_secs(2);

/// Everything that may differ between two drawings of the results, other than a window's choices.
#[derive(PartialEq)]
pub struct ResultsVersion {
    revision: u64,
    is_loaded: bool,
    player: PlayerId,
    locale: &'static str,
}

impl ResultsVersion {
    pub fn of(library: &Library, cx: &Context) -> Self {
        Self {
            revision: library.results().revision(),
            is_loaded: library.is_loaded(),
            player: library.player().id,
            locale: cx.language.locale,
        }
    }

    pub fn differs_only_in_games(&self, other: &Self) -> bool {
        *self == Self { revision: self.revision, ..*other }
    }
}

/// Has the results read now, and again from time to time until the timer is dropped.
pub fn keep_fresh() -> Timer {
    let (timer, refresh) = (Timer::default(), || send(ToLibrary::Refresh));
    timer.start(TimerMode::Repeated, REFRESH, refresh);
    refresh();
    timer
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
    lists::rows(list.map(|category| cx.wording.category(category)))
}
