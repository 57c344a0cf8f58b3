use std::cmp::Ordering;
use std::collections::BTreeMap;

use slint::{Model, ModelExt, ModelRc, PlatformError, VecModel};

use super::results::{self, Filled};
use crate::analysis::{
    Category, Id, Losses, RECENT_WINDOW, Statistics, Summary, categories, duration,
    recent_win_rate, seconds, winning_times,
};
use crate::app::{Cue, Exported, Library, ToLibrary, ToViewer};
use crate::gui::dialogs::{export, message};
use crate::gui::mailbox::{self, change, send};
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::plot;
use crate::gui::ui::{Figures, Notices, Row, StatisticsWindow, Verdicts};
use crate::gui::wording::{self, or_dash};
use crate::store::local_time;

struct Overview {
    view: StatisticsWindow,
    filled: Filled<(Option<Category>, Category, i32, bool)>,
    /// `None` is all boards.
    category: Option<Category>,
    boards: Vec<Option<Category>>,
    column: i32,
    descending: bool,
    /// The games in the list, in its order.
    listed: Vec<Id>,
}

pub fn open() {
    mailbox::open::<Overview>(());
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

impl Pane for Overview {
    type View = StatisticsWindow;
    type Shows<'a> = (&'a Library, Category);
    type Given = ();
    const NEW: fn() -> Result<StatisticsWindow, PlatformError> = StatisticsWindow::new;
    const KIND: Kind = Kind::Window;
    const SIZE: Option<(f32, f32)> = Some((860.0, 580.0));

    fn open(view: StatisticsWindow, (): (), (_, playing): Self::Shows<'_>, _: &Context) -> Self {
        view.set_rate_window(RECENT_WINDOW as i32);
        view.on_board_picked(|row| {
            change(move |this: &mut Self, _, _| {
                this.category = this.boards.get(row as usize).copied().flatten();
            });
        });
        view.on_sort(|column| {
            change(move |this: &mut Self, _, _| {
                let is_same = std::mem::replace(&mut this.column, column) == column;
                this.descending =
                    if is_same { !this.descending } else { column == 0 || column > 3 };
            });
        });
        view.on_watch(|row| {
            change(move |this: &mut Self, (library, _), _| {
                if let Some(&game) = this.listed.get(row as usize) {
                    send(ToViewer::Watch { player: library.player().id, game });
                }
            });
        });
        view.on_export_games(|| {
            change(|_: &mut Self, _, cx| {
                let note = cx.wording.global::<Notices>().get_not_encrypted();
                let name = "surefoot-history.csv".into();
                export::open::<Self>((name, note, |to| ToLibrary::Export(to).into()));
            });
        });
        view.on_reset(|| change(|_: &mut Self, (library, _), cx| ask_to_reset(library, cx)));
        let (filled, boards, listed) = (Filled::new(), Vec::new(), Vec::new());
        Self { view, filled, category: Some(playing), boards, column: 0, descending: true, listed }
    }

    fn render(&mut self, (library, playing): Self::Shows<'_>, cx: &Context) {
        let (category, history) = (self.category, library.history());
        if !self.filled.is_stale(library, (category, playing, self.column, self.descending), cx) {
            return;
        }
        let boards = results::boards(categories(history), category.into_iter().chain([playing]));
        self.boards = [None].into_iter().chain(boards.into_iter().map(Some)).collect();
        let (games, view) = (self.game_rows(history, cx), &self.view);
        view.set_games(games);
        view.set_player(library.player().name.as_str().into());
        view.set_loaded(library.is_loaded());
        view.set_has_games(!history.is_empty());
        view.set_boards(results::board_rows(self.boards.iter().copied(), cx));
        view.set_board(self.boards.iter().position(|&board| board == category).unwrap_or(0) as i32);
        view.set_figures(figures(&Statistics::of(history, category)));
        let Losses { by_verdict, missed } = Losses::of(history, category);
        let patterns = cx.wording.global::<Verdicts>().get_patterns();
        view.set_losses(wording::model(by_verdict.map(|count| count as i32)));
        view.set_missed(wording::model(missed.into_iter().take(3).map(|(pattern, count)| {
            wording::row(
                [patterns.row_data(pattern as usize).unwrap_or_default(), count.to_string().into()],
                false,
            )
        })));
        view.set_times(plot::times(&winning_times(history, category)));
        view.set_win_rates(plot::percentages(&recent_win_rate(history, category)));
        view.set_sorted_by(self.column);
        view.set_descending(self.descending);
    }

    fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        if let Cue::Exported(path, Exported::Games(count)) = cue {
            let (words, path) = (cx.wording.global::<Notices>(), path.display().to_string());
            self.view.set_status(words.invoke_exported(path.into(), *count as i32));
        }
        false
    }
}

impl Overview {
    /// A row is put into words only when it comes into view.
    fn game_rows(&mut self, history: &[Summary], cx: &Context) -> ModelRc<Row> {
        let listed =
            |game: &&Summary| self.category.is_none_or(|category| category == game.category());
        let mut games: Vec<Summary> = history.iter().filter(listed).copied().collect();
        games.sort_by(|a, b| compare(self.column, a, b));
        if self.descending {
            games.reverse();
        }
        self.listed = games.iter().map(|game| game.id).collect();
        let (words, mut widest) = (cx.wording.clone(), BTreeMap::new());
        for game in &games {
            let kind = (game.category(), game.result, game.practice, game.time_ms.checked_ilog10());
            widest.entry(kind).or_insert(*game);
        }
        let row = move |game: Summary| {
            let cells = [
                local_time(game.ended, "%F %R").into(),
                words.category(Some(game.category())),
                words.result(&game),
                seconds(game.time_ms).into(),
                game.bbbv.to_string().into(),
                wording::rate(game.bbbv_per_second()),
            ];
            wording::row(cells, false)
        };
        self.view.set_widest_games(wording::model(widest.into_values().map(&row)));
        ModelRc::new(VecModel::from(games).map(row))
    }
}

fn ask_to_reset(library: &Library, cx: &Context) {
    let (words, player) = (cx.wording.global::<Notices>(), library.player());
    let (games, id) = (library.history().len() as i32, player.id);
    let question = words.invoke_reset_question(player.name.as_str().into(), games);
    message::ask::<Overview>(question, words.get_reset(), move || {
        send(ToLibrary::ResetStatistics(id))
    });
}
