//! The puzzles: rated ones, those from the player's games, the rush, and the player's progress.

mod board;
mod comment;
mod progress;

use engine::analysis::{Deed, PuzzleStanding, Score, Theme};
use markup::{DrillsPage, DrillsWindow, PastMove, PuzzleFacts, RushState};
use slint::{ComponentHandle, PlatformError};

use crate::app::{Attempt, Drill, Drills, Exercise, Library, Provenance, Rush, ToDrills};
use crate::gui::board::Pencil;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists;
use crate::gui::mailbox::{self, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::{Wording, model};
pub use board::PuzzleBoard;
pub use comment::theme_name;

struct DrillsPane {
    view: DrillsWindow,
    board: PuzzleBoard,
    pencil: Pencil,
    /// The page of progress covers the puzzle, which waits behind it.
    shows_progress: bool,
    standing: LastDrawn<(PuzzleStanding, &'static str)>,
    language: LastDrawn<&'static str>,
    hits: LastDrawn<Vec<bool>>,
    stakes: LastDrawn<Vec<i32>>,
}

/// The themes that puzzles can be limited to. `None` stands for any.
fn theme_choices() -> Vec<Option<Theme>> {
    [None].into_iter().chain(Theme::ALL.map(Some)).collect()
}

pub fn open() {
    mailbox::open::<DrillsPane>(None);
}

pub fn open_at(theme: Theme) {
    mailbox::open::<DrillsPane>(Some(theme));
}

impl Pane for DrillsPane {
    type View = DrillsWindow;
    type Shows<'a> = (&'a Drills, &'a Library);
    type Given = Option<Theme>;
    const NEW: fn() -> Result<DrillsWindow, PlatformError> = DrillsWindow::new;
    const KIND: PaneKind = PaneKind::Window;
    const SIZE: Option<(f32, f32)> = Some((780.0, 540.0));
    const TAKES_TEXT: bool = false;

    fn open(view: DrillsWindow, theme: Self::Given, _: Self::Shows<'_>, _: &Context) -> Self {
        view.on_turn_to(|page| {
            change(move |this: &mut Self, (drills, _), _| this.turn_to(page, drills))
        });
        view.on_next(|| send(ToDrills::Next));
        view.on_review(|miss| send(ToDrills::Review(miss.max(0) as usize)));
        view.on_see_game(|| send(ToDrills::SeeGame));
        let pencil = Pencil::new(view.global());
        let board = PuzzleBoard::new(&view.global(), |it| send(ToDrills::Exercise(it)));
        send(ToDrills::Open);
        let mut pane = Self {
            view,
            board,
            pencil,
            shows_progress: false,
            standing: LastDrawn::default(),
            language: LastDrawn::default(),
            hits: LastDrawn::default(),
            stakes: LastDrawn::default(),
        };
        pane.open_again(theme);
        pane
    }

    fn open_again(&mut self, theme: Self::Given) -> Option<Self::Given> {
        if theme.is_some() {
            self.shows_progress = false;
            send(ToDrills::Choose(Drill::Rated(theme)));
        }
        None
    }

    fn render(&mut self, (drills, library): Self::Shows<'_>, cx: &Context) {
        let view = &self.view;
        view.set_player(library.player().name.as_str().into());
        let Some(deck) = drills.deck() else { return };
        if self.language.update(cx.language.locale) {
            let name = |theme: Option<Theme>| {
                theme.map_or(view.get_any_theme(), |it| theme_name(&cx.wording, it))
            };
            view.set_themes(lists::rows(theme_choices().into_iter().map(name)));
        }
        if self.standing.update((deck.standing.clone(), cx.language.locale)) {
            progress::show(view, &deck.standing, &cx.wording);
        }
        view.set_page(match drills.drill() {
            _ if self.shows_progress => DrillsPage::Progress,
            Drill::Rated(_) => DrillsPage::Rated,
            Drill::Own => DrillsPage::Own,
            Drill::Rush => DrillsPage::Rush,
        });
        match drills.drill() {
            Drill::Rated(theme) => view.set_theme(lists::row_of(&theme_choices(), theme)),
            Drill::Own => {
                view.set_own_count(deck.own().count() as i32);
                view.set_own_place(drills.place_in_round() as i32);
            }
            Drill::Rush => view.set_rush(rush_state(drills.rush(), deck.best_rush)),
        }
        view.set_lacks_own(drills.lacks_own());
        view.set_rating(deck.rating() as i32);
        view.set_rating_change(drills.rating_change().unwrap_or(0));
        let hits = drills.rush().map(|rush| rush.hits.clone()).unwrap_or_default();
        if self.hits.update(hits.clone()) {
            view.set_hits(model(hits));
        }
        let stakes = match drills.provenance() {
            Some(Provenance::Dealt { stakes }) => stakes.to_vec(),
            _ => Vec::new(),
        };
        if self.stakes.update(stakes.clone()) {
            view.set_stakes(model(stakes));
        }
        self.show_puzzle(drills, cx);
    }

    fn close(&mut self) {
        send(ToDrills::Close);
    }
}

impl DrillsPane {
    fn turn_to(&mut self, page: DrillsPage, drills: &Drills) {
        self.shows_progress = page == DrillsPage::Progress;
        let theme = lists::item_at(&theme_choices(), self.view.get_theme()).copied().flatten();
        let drill = match page {
            DrillsPage::Progress if !drills.is_rushing() => return,
            DrillsPage::Rated | DrillsPage::Progress => Drill::Rated(theme),
            DrillsPage::Own => Drill::Own,
            DrillsPage::Rush => Drill::Rush,
        };
        if drill != drills.drill() {
            send(ToDrills::Choose(drill));
        }
    }

    fn show_puzzle(&mut self, drills: &Drills, cx: &Context) {
        let exercise = drills.exercise().filter(|_| !self.shows_progress);
        let deed = match drills.provenance() {
            Some(Provenance::Stored { deed, .. }) => *deed,
            _ => None,
        };
        // The cell that lost the game would give an answer away.
        let at_rest = exercise.filter(|it| it.attempt() != Attempt::Open && it.layouts().is_none());
        self.board.pointed = deed
            .and_then(Deed::cell)
            .filter(|&cell| at_rest.is_some_and(|it| it.puzzle.shows(cell)));
        let (past_move, waited_ms) = match deed {
            _ if drills.source().is_none() => (PastMove::None, 0),
            None => (PastMove::Unknown, 0),
            Some(Deed::OpenedMine(_)) => (PastMove::Opened, 0),
            Some(Deed::ChordedOverWrongFlag(_)) => (PastMove::Chorded, 0),
            Some(Deed::Waited { ms }) => (PastMove::Waited, ms),
        };
        self.view.set_puzzle(PuzzleFacts {
            is_returning: drills.card().is_some(),
            past_move,
            seconds: (waited_ms as f32 / 1000.0).round() as i32,
            is_pointed: self.board.pointed.is_some(),
            ..exercise.map(|it| facts(it, &cx.wording)).unwrap_or_default()
        });
        self.board.render(&self.view.global(), self.view.window(), exercise, cx);
        self.board.show_pencil(&self.view, &self.pencil, exercise);
    }
}

/// A puzzle's theme is told only once it is over.
fn facts(exercise: &Exercise, wording: &Wording) -> PuzzleFacts {
    let best_left = match exercise.slips() {
        [] if exercise.is_nudged() => Score::Nudged,
        [] => Score::Clean,
        _ => Score::SecondTry,
    };
    let theme = exercise.score().map(|_| theme_name(wording, exercise.puzzle.theme()));
    PuzzleFacts {
        theme: theme.unwrap_or_default(),
        difficulty: exercise.puzzle.rating() as i32,
        stake: exercise.score().unwrap_or(best_left) as i32,
        ..PuzzleFacts::default()
    }
}

fn rush_state(rush: Option<&Rush>, best: u32) -> RushState {
    let idle = RushState { best: best as i32, reviewed: -1, ..RushState::default() };
    let Some(rush) = rush else { return idle };
    RushState {
        is_running: !rush.is_over(),
        is_over: rush.is_over(),
        is_record: rush.is_record,
        clock: format!("{}:{:02}", rush.seconds_left / 60, rush.seconds_left % 60).into(),
        share_left: rush.share_left(),
        score: rush.score() as i32,
        misses: rush.misses.len() as i32,
        reviewed: rush.reviewed.map_or(-1, |miss| miss as i32),
        ..idle
    }
}
