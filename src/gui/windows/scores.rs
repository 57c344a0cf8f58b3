//! The top scores of each board.

use engine::analysis::{
    Category, GameId, PlayerId, TOP, TopScore, categories, seconds, top_scores,
};
use markup::{Score, ScoresWindow};
use slint::{PlatformError, Timer};

use super::figures::{Figures, Query, Source};
use super::results;
use crate::app::ToViewer;
use crate::dates::local_time;
use crate::gui::lists;
use crate::gui::mailbox::{self, change};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording;
use crate::results::Results;
use crate::store::Player;

struct ScoresPane {
    view: ScoresWindow,
    figures: Figures<ScoresQuery>,
    _refresh: Timer,
    picked: Option<PickedBoard>,
    boards: Vec<Category>,
    best_only: bool,
    /// The player and the game of each row.
    listed: Vec<(PlayerId, GameId)>,
}

/// A board that was picked in the list. It holds until another board comes on the table.
#[derive(Clone, Copy)]
struct PickedBoard {
    board: Category,
    playing: Category,
}

#[derive(Clone, PartialEq)]
struct ScoresQuery {
    category: Category,
    playing: Category,
    best_only: bool,
    has_rates: bool,
}

struct Scores {
    /// The boards to choose from.
    boards: Vec<Category>,
    scores: Vec<TopScore<Player>>,
}

impl Query for ScoresQuery {
    type Answer = Scores;

    fn answer(&self, results: &Results, _: PlayerId) -> Scores {
        let games = results.histories().flat_map(|(_, history)| history);
        let won = categories(games.filter(|game| game.earns_a_score()));
        let scores = top_scores(results.histories(), self.category, self.best_only).into_iter();
        Scores {
            boards: results::boards(won, [self.category, self.playing]),
            scores: scores
                .map(|it| TopScore { player: it.player.clone(), game: it.game })
                .collect(),
        }
    }
}

pub fn open() {
    mailbox::open::<ScoresPane>(());
}

/// A daily board has no top scores, so its level's stand in.
fn with_scores(playing: Category) -> Category {
    if playing.is_daily { Category::classic(playing.board) } else { playing }
}

impl Pane for ScoresPane {
    type View = ScoresWindow;
    type Shows<'a> = (Source<'a>, Category);
    type Given = ();
    const NEW: fn() -> Result<ScoresWindow, PlatformError> = ScoresWindow::new;
    const KIND: PaneKind = PaneKind::Window;
    const SIZE: Option<(f32, f32)> = Some((520.0, 500.0));

    fn open(view: ScoresWindow, (): (), _: Self::Shows<'_>, _: &Context) -> Self {
        view.on_board_picked(|row| {
            change(move |this: &mut Self, (_, playing), _| {
                this.picked = lists::item_at(&this.boards, row)
                    .map(|&board| PickedBoard { board, playing: with_scores(playing) });
            });
        });
        view.on_watch(|row| {
            change(move |this: &mut Self, _, _| {
                if let Some(&(player, game)) = lists::item_at(&this.listed, row) {
                    mailbox::send(ToViewer::Watch { player, game });
                }
            });
        });
        view.set_places(TOP as i32);
        view.on_best_only_toggled(|on| change(move |this: &mut Self, _, _| this.best_only = on));
        Self {
            view,
            figures: Figures::default(),
            _refresh: results::keep_fresh(),
            picked: None,
            boards: Vec::new(),
            best_only: false,
            listed: Vec::new(),
        }
    }

    fn render(&mut self, (source, playing): Self::Shows<'_>, cx: &Context) {
        let library = source.library;
        let playing = with_scores(playing);
        let category =
            self.picked.filter(|it| it.playing == playing).map_or(playing, |it| it.board);
        let has_rates = library.settings().has_panel();
        let query = ScoresQuery { category, playing, best_only: self.best_only, has_rates };
        let Some(Scores { boards, scores }) = self.figures.update(&query, source, cx) else {
            return;
        };
        self.boards = boards;
        self.listed = scores.iter().map(|score| (score.player.id, score.game.id)).collect();
        let newest = scores
            .iter()
            .map(|score| &score.game)
            .max_by_key(|game| game.ended)
            .map(|game| game.id);
        let rows = scores.iter().map(|score| {
            let game = &score.game;
            Score {
                name: score.player.name.as_str().into(),
                time: seconds(game.time_ms).into(),
                rate: if has_rates { wording::rate(game.bbbv_per_second()) } else { "".into() },
                date: local_time(game.ended, "%F").into(),
                is_newest: Some(game.id) == newest,
                was_paused: game.paused,
                had_chord_aid: game.chord_aid,
                had_assist: game.assisted,
            }
        });
        self.view.set_scores(wording::model(rows));
        self.view.set_loaded(library.is_loaded());
        self.view.set_boards(results::board_rows(self.boards.iter().copied().map(Some), cx));
        self.view.set_board(lists::row_of(&self.boards, category));
    }
}
