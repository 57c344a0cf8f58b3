use slint::ComponentHandle;

use crate::analysis::{Category, Id, categories, seconds, top_scores};
use crate::gui::ui::ScoresWindow;
use crate::gui::windows::Role;
use crate::gui::{Gui, update, wording};
use crate::store::local_time;

pub struct State {
    window: ScoresWindow,
    pub category: Category,
    boards: Vec<Category>,
    best_only: bool,
    /// The player and the game of each row.
    listed: Vec<(Id, Id)>,
}

fn change(change: impl FnOnce(&mut State) + 'static) {
    update(|gui| {
        gui.dialogs.scores.as_mut().map(change);
        gui.fill_scores();
    });
}

impl Gui {
    pub(in crate::gui) fn show_scores(&mut self) {
        let Some(window) = self.open_beside(Role::Scores, ScoresWindow::new) else { return };
        self.size_window(window.window(), 650.0, 304.0);
        window.on_board_picked(|row| {
            change(move |state| {
                state.category = *state.boards.get(row as usize).unwrap_or(&state.category)
            });
        });
        window.on_watch(|row| {
            update(move |gui| {
                if let Some(&(player, game)) =
                    gui.dialogs.scores.as_ref().and_then(|state| state.listed.get(row as usize))
                {
                    gui.app.watch(player, game);
                }
            });
        });
        window.on_best_only_toggled(|on| change(move |state| state.best_only = on));
        self.dialogs.scores = Some(State {
            window,
            category: self.category(),
            boards: Vec::new(),
            best_only: false,
            listed: Vec::new(),
        });
        self.fill_scores();
    }

    pub(super) fn fill_scores(&mut self) {
        let Some(mut state) = self.dialogs.scores.take() else { return };
        let ledger = self.app.ledger();
        let games = ledger.histories().flat_map(|(_, history)| history);
        let won = categories(games.filter(|game| game.is_win() && !game.practice));
        state.boards = self.board_list(won, Some(state.category));

        let scores = top_scores(ledger.histories(), state.category, state.best_only);
        state.listed = scores.iter().map(|score| (score.player.id, score.game.id)).collect();
        let newest = scores
            .iter()
            .map(|score| &score.game)
            .max_by_key(|game| game.ended)
            .map(|game| game.id);
        let rows = (1..).zip(&scores).map(|(rank, score): (u32, _)| {
            let game = &score.game;
            let cells = [
                rank.to_string(),
                score.player.name.to_string(),
                seconds(game.time_ms),
                "*".repeat(game.paused.into()) + &"†".repeat(game.chord_aid.into()),
                wording::rate(game.bbbv_per_second()).into(),
                local_time(game.ended, "%F"),
            ];
            wording::row(cells, Some(game.id) == newest)
        });
        let window = &state.window;
        window.set_scores(wording::model(rows));
        window.set_loaded(self.app.is_loaded());
        window.set_boards(self.board_rows(state.boards.iter().copied().map(Some)));
        window.set_board(
            state.boards.iter().position(|&board| board == state.category).unwrap_or(0) as i32,
        );
        self.dialogs.scores = Some(state);
    }
}
