use engine::analysis::{Category, GameId, PlayerId, categories, seconds, top_scores};
use markup::ScoresWindow;
use slint::PlatformError;

use super::results::{self, Filled};
use crate::app::{Library, ToViewer};
use crate::dates::local_time;
use crate::gui::mailbox::{self, change};
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::wording;

struct Scores {
    view: ScoresWindow,
    filled: Filled<(Category, Category, bool)>,
    /// The board that was picked, and the one on the table then. The list follows a change there.
    picked: Option<(Category, Category)>,
    boards: Vec<Category>,
    best_only: bool,
    /// The player and the game of each row.
    listed: Vec<(PlayerId, GameId)>,
}

pub fn open() {
    mailbox::open::<Scores>(());
}

impl Pane for Scores {
    type View = ScoresWindow;
    type Shows<'a> = (&'a Library, Category);
    type Given = ();
    const NEW: fn() -> Result<ScoresWindow, PlatformError> = ScoresWindow::new;
    const KIND: Kind = Kind::Window;
    const SIZE: Option<(f32, f32)> = Some((650.0, 320.0));

    fn open(view: ScoresWindow, (): (), _: Self::Shows<'_>, _: &Context) -> Self {
        view.on_board_picked(|row| {
            change(move |this: &mut Self, (_, playing), _| {
                this.picked = this
                    .boards
                    .get(row as usize)
                    .map(|&board| (board, Category { is_daily: false, ..playing }));
            });
        });
        view.on_watch(|row| {
            change(move |this: &mut Self, _, _| {
                if let Some(&(player, game)) = this.listed.get(row as usize) {
                    mailbox::send(ToViewer::Watch { player, game });
                }
            });
        });
        view.on_best_only_toggled(|on| change(move |this: &mut Self, _, _| this.best_only = on));
        let (picked, boards, best_only, listed) = Default::default();
        Self { view, filled: Filled::new(), picked, boards, best_only, listed }
    }

    fn render(&mut self, (library, playing): Self::Shows<'_>, cx: &Context) {
        let playing = Category { is_daily: false, ..playing };
        let category = self.picked.filter(|picked| picked.1 == playing).map_or(playing, |it| it.0);
        if !self.filled.is_stale(library, (category, playing, self.best_only), cx) {
            return;
        }
        let games = library.results().histories().flat_map(|(_, history)| history);
        let won = categories(games.filter(|game| game.earns_a_score()));
        self.boards = results::boards(won, [category, playing]);

        let scores = top_scores(library.results().histories(), category, self.best_only);
        self.listed = scores.iter().map(|score| (score.player.id, score.game.id)).collect();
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
                "*".repeat(game.paused.into())
                    + &"†".repeat(game.chord_aid.into())
                    + &"‡".repeat(game.assisted.into()),
                wording::rate(game.bbbv_per_second()).into(),
                local_time(game.ended, "%F"),
            ];
            wording::row(cells, Some(game.id) == newest)
        });
        self.view.set_scores(wording::model(rows));
        self.view.set_loaded(library.is_loaded());
        self.view.set_boards(results::board_rows(self.boards.iter().copied().map(Some), cx));
        self.view.set_board(self.boards.iter().position(|&it| it == category).unwrap_or(0) as i32);
    }
}
