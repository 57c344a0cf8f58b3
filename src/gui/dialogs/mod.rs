//! The wiring of each window beside the main one.

mod code;
mod custom;
mod drills;
mod file;
mod help;
mod message;
mod players;
mod scores;
mod statistics;
mod viewer;
mod win;

use std::collections::BTreeSet;
use std::time::Duration;

use slint::{ModelRc, Timer, TimerMode};

use super::ui::{FileDialog, Row};
use super::windows::Role;
use super::{Gui, update, wording};
use crate::analysis::{Category, Id};
use crate::rules::{Board, Deal};

/// How often a window that shows results looks for those of other windows.
const REFRESH: Duration = Duration::from_secs(2);

/// The state of the windows that follow the ledger.
#[derive(Default)]
pub struct Dialogs {
    statistics: Option<statistics::State>,
    scores: Option<scores::State>,
    players: Option<players::State>,
    viewer: Option<viewer::State>,
    drills: Option<drills::State>,
    opening: slint::Weak<FileDialog>,
    /// What they were last filled from.
    filled: Option<(u64, bool, Id, Category)>,
    /// What the message window says.
    messages: Vec<String>,
    refresh: Timer,
}

impl Gui {
    fn category(&self) -> Category {
        let record = self.app.game().record();
        Category { board: record.board, deal: record.rules.deal }
    }

    /// The boards to choose from: the standard three, then `played` and `chosen` by size.
    fn board_list(
        &self,
        mut played: BTreeSet<Category>,
        chosen: Option<Category>,
    ) -> Vec<Category> {
        let standard = [Board::BEGINNER, Board::INTERMEDIATE, Board::EXPERT];
        played.extend(standard.map(|board| Category { board, deal: Deal::Classic }));
        played.extend(chosen.into_iter().chain([self.category()]));
        let mut list: Vec<Category> = played.into_iter().collect();
        list.sort_by_key(|category| !standard.contains(&category.board));
        list
    }

    fn board_rows(&self, list: impl Iterator<Item = Option<Category>>) -> ModelRc<Row> {
        wording::model(
            list.map(|category| wording::row([wording::category(&self.main, category)], false)),
        )
    }

    /// Has the words that were filled in made again, in another language.
    pub(super) fn reword_dialogs(&mut self) {
        self.dialogs.filled = None;
        self.dialogs.drills.iter_mut().for_each(|drills| drills.tallies.clear());
        self.name_viewer();
    }

    /// Keeps the open windows in step with the ledger.
    pub(super) fn render_dialogs(&mut self) {
        self.render_viewer();
        self.render_drills();
        let Self { dialogs, windows, .. } = self;
        dialogs.statistics.take_if(|_| windows.get(Role::Statistics).is_none());
        dialogs.scores.take_if(|_| windows.get(Role::Scores).is_none());
        dialogs.players.take_if(|_| windows.get(Role::Players).is_none());
        if dialogs.statistics.is_none() && dialogs.scores.is_none() && dialogs.players.is_none() {
            return dialogs.refresh.stop();
        }
        if !dialogs.refresh.running() {
            dialogs.refresh.start(TimerMode::Repeated, REFRESH, || update(|gui| gui.app.refresh()));
            self.app.refresh();
        }
        let app = &self.app;
        let source = (app.ledger().revision(), app.is_loaded(), app.player().id, self.category());
        let before = self.dialogs.filled.replace(source);
        if before == Some(source) {
            return;
        }
        if before.is_some_and(|before| before.3 != source.3)
            && let Some(scores) = &mut self.dialogs.scores
        {
            scores.category = source.3;
        }
        self.fill_statistics();
        self.fill_scores();
        self.fill_players();
    }
}
