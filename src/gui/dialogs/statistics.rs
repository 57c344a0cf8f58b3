use std::cmp::Ordering;

use slint::{ComponentHandle, Model, ModelExt, ModelRc, VecModel};

use crate::analysis::{
    Category, Id, Losses, RECENT_WINDOW, Statistics, Summary, categories, duration,
    recent_win_rate, seconds, winning_times,
};
use crate::gui::ui::{Figures, Notices, Row, StatisticsWindow, Verdicts};
use crate::gui::windows::Role;
use crate::gui::wording::{self, or_dash};
use crate::gui::{Gui, plot, update};
use crate::store::{local_time, write_csv};

pub struct State {
    window: StatisticsWindow,
    /// `None` is all boards.
    category: Option<Category>,
    boards: Vec<Option<Category>>,
    column: i32,
    descending: bool,
    /// The games in the list, in its order.
    listed: Vec<Id>,
}

fn change(change: impl FnOnce(&mut State) + 'static) {
    update(|gui| {
        gui.dialogs.statistics.as_mut().map(change);
        gui.fill_statistics();
    });
}

/// In the order of the list's columns.
fn compare(column: i32, a: &Summary, b: &Summary) -> Ordering {
    let rate = |game: &Summary| game.bbbv_per_second().unwrap_or(-1.0);
    match column {
        0 => a.ended.cmp(&b.ended),
        1 => a.category().cmp(&b.category()),
        2 => (a.practice, a.result).cmp(&(b.practice, b.result)),
        3 => a.time_ms.cmp(&b.time_ms),
        4 => a.bbbv.cmp(&b.bbbv),
        _ => rate(a).total_cmp(&rate(b)),
    }
}

fn figures(all: &Statistics) -> Figures {
    Figures {
        games: all.games as i32,
        wins: all.wins as i32,
        losses: all.losses as i32,
        helped: all.helped as i32,
        abandoned: all.abandoned as i32,
        win_rate: or_dash(all.win_rate, |rate| format!("{:.1}%", rate * 100.0)),
        current_streak: all.current_streak as i32,
        longest_streak: all.longest_streak as i32,
        longest_losing_streak: all.longest_losing_streak as i32,
        best_time: or_dash(all.best_time_ms, seconds),
        average_time: or_dash(all.average_time_ms, seconds),
        best_rate: wording::rate(all.best_bbbv_per_second),
        time_played: duration(all.time_played_ms).into(),
    }
}

impl Gui {
    pub(in crate::gui) fn show_statistics(&mut self) {
        let Some(window) = self.open_beside(Role::Statistics, StatisticsWindow::new) else {
            return;
        };
        self.size_window(window.window(), 860.0, 580.0);
        window.set_rate_window(RECENT_WINDOW as i32);
        window.on_board_picked(|row| {
            change(move |state| state.category = state.boards.get(row as usize).copied().flatten());
        });
        window.on_sort(|column| {
            change(move |state| {
                state.descending = if column == state.column {
                    !state.descending
                } else {
                    column == 0 || column > 3
                };
                state.column = column;
            });
        });
        window.on_export_games(|| update(Gui::export_history));
        window.on_watch(|row| {
            update(move |gui| {
                if let Some(&game) =
                    gui.dialogs.statistics.as_ref().and_then(|state| state.listed.get(row as usize))
                {
                    gui.app.watch(gui.app.player().id, game);
                }
            });
        });
        window.on_reset(|| update(Gui::ask_to_reset));
        let category = Some(self.category());
        self.dialogs.statistics = Some(State {
            window,
            category,
            boards: Vec::new(),
            column: 0,
            descending: true,
            listed: Vec::new(),
        });
        self.fill_statistics();
    }

    pub(super) fn fill_statistics(&mut self) {
        let Some(mut state) = self.dialogs.statistics.take() else { return };
        let (player, category) = (self.app.player(), state.category);
        let history = self.app.ledger().history(player.id);
        let boards = self.board_list(categories(history), category);
        state.boards = [None].into_iter().chain(boards.into_iter().map(Some)).collect();

        let window = &state.window;
        window.set_player(player.name.as_str().into());
        window.set_loaded(self.app.is_loaded());
        window.set_has_games(!history.is_empty());
        window.set_boards(self.board_rows(state.boards.iter().copied()));
        window.set_board(state.boards.iter().position(|&board| board == category).unwrap_or(0) as i32);
        window.set_figures(figures(&Statistics::of(history, category)));
        let Losses { by_verdict, missed } = Losses::of(history, category);
        let patterns = self.main.global::<Verdicts>().get_patterns();
        window.set_losses(wording::model(by_verdict.map(|count| count as i32)));
        window.set_missed(wording::model(missed.into_iter().take(3).map(|(pattern, count)| {
            wording::row(
                [patterns.row_data(pattern as usize).unwrap_or_default(), count.to_string().into()],
                false,
            )
        })));
        window.set_times(plot::times(&winning_times(history, category)));
        window.set_win_rates(plot::percentages(&recent_win_rate(history, category)));
        window.set_sorted_by(state.column);
        window.set_descending(state.descending);
        let games = self.game_rows(history, &mut state);
        state.window.set_games(games);
        self.dialogs.statistics = Some(state);
    }

    /// A row is put into words only when it comes into view.
    fn game_rows(&self, history: &[Summary], state: &mut State) -> ModelRc<Row> {
        let listed =
            |game: &&Summary| state.category.is_none_or(|category| category == game.category());
        let mut games: Vec<Summary> = history.iter().filter(listed).copied().collect();
        games.sort_by(|a, b| compare(state.column, a, b));
        if state.descending {
            games.reverse();
        }
        state.listed = games.iter().map(|game| game.id).collect();
        let main = self.main.as_weak();
        ModelRc::new(VecModel::from(games).map(move |game| {
            let Some(main) = main.upgrade() else { return Row::default() };
            let cells = [
                local_time(game.ended, "%F %R").into(),
                wording::category(&main, Some(game.category())),
                wording::result(&main, &game),
                seconds(game.time_ms).into(),
                game.bbbv.to_string().into(),
                wording::rate(game.bbbv_per_second()),
            ];
            wording::row(cells, false)
        }))
    }

    fn export_history(&mut self) {
        let name = self.app.player().name.clone();
        let games = self.app.ledger().history(self.app.player().id).to_vec();
        let count = games.len() as i32;
        let note = self.main.global::<Notices>().get_not_encrypted();
        let contents = move |_: &std::path::Path| {
            let mut bytes = Vec::new();
            write_csv(&mut bytes, games.iter().map(|game| (&name, game))).map(|()| bytes)
        };
        self.show_export(
            Role::Statistics,
            "surefoot-history.csv",
            note,
            contents,
            move |gui, path| {
                if let Some(state) = &gui.dialogs.statistics {
                    state
                        .window
                        .set_status(gui.main.global::<Notices>().invoke_exported(path, count));
                }
            },
        );
    }

    fn ask_to_reset(&mut self) {
        let (words, player) = (self.main.global::<Notices>(), self.app.player().clone());
        let games = self.app.ledger().history(player.id).len() as i32;
        let (question, action) =
            (words.invoke_reset_question(player.name.as_str().into(), games), words.get_reset());
        let id = player.id;
        self.ask(Role::Statistics, question, action, move |gui| gui.app.reset_statistics(id));
    }
}
