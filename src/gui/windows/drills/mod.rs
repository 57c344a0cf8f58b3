//! The drills: the course, rated puzzles, puzzles from the player's games, and the rush.

mod board;
mod comment;
mod text;

use engine::analysis::{Deck, LESSON_LENGTH, Theme};
use markup::{ColumnId, DrillsPage, DrillsWindow};
use slint::{ComponentHandle, PlatformError};

use crate::app::{Drill, Drills, Library, ToDrills};
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists::{self, Columns};
use crate::gui::mailbox::{self, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording;
pub use board::PuzzleBoard;
pub use comment::theme_name;

struct DrillsPane {
    view: DrillsWindow,
    board: PuzzleBoard,
    /// The count of solved puzzles in each lesson, and the language, as the lists last showed them.
    lists: LastDrawn<([u32; Theme::ALL.len()], &'static str)>,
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

fn choose(theme: Option<Theme>) {
    if theme.is_some() {
        send(ToDrills::Choose(Drill::Rated(theme)));
    }
}

impl Pane for DrillsPane {
    type View = DrillsWindow;
    type Shows<'a> = (&'a Drills, &'a Library);
    type Given = Option<Theme>;
    const NEW: fn() -> Result<DrillsWindow, PlatformError> = DrillsWindow::new;
    const KIND: PaneKind = PaneKind::Window;
    const SIZE: Option<(f32, f32)> = Some((780.0, 600.0));
    const TAKES_TEXT: bool = false;

    fn open(view: DrillsWindow, theme: Self::Given, _: Self::Shows<'_>, _: &Context) -> Self {
        view.on_picked(|row| {
            if let Some(&theme) = lists::item_at(&Theme::ALL, row) {
                send(ToDrills::Lesson(theme));
            }
        });
        view.on_turn_to(|page| {
            change(move |this: &mut Self, (drills, _), _| {
                let theme = lists::item_at(&theme_choices(), this.view.get_theme()).copied();
                let drill = match page {
                    DrillsPage::Course => Drill::Course,
                    DrillsPage::Puzzles => Drill::Rated(theme.flatten()),
                    DrillsPage::Own => Drill::Own,
                    DrillsPage::Rush => Drill::Rush,
                };
                if drill != drills.drill() {
                    send(ToDrills::Choose(drill));
                }
            })
        });
        view.on_next(|| send(ToDrills::Next));
        view.on_see_game(|| send(ToDrills::SeeGame));
        let board = PuzzleBoard::new(&view.global(), |it| send(ToDrills::Exercise(it)));
        send(ToDrills::Open);
        choose(theme);
        Self { view, board, lists: LastDrawn::default() }
    }

    fn open_again(&mut self, theme: Self::Given) -> Option<Self::Given> {
        choose(theme);
        None
    }

    fn render(&mut self, (drills, library): Self::Shows<'_>, cx: &Context) {
        self.view.set_player(library.player().name.as_str().into());
        let Some(deck) = drills.deck() else { return };
        self.fill_lists(deck, cx);
        let (view, exercise) = (&self.view, drills.exercise());
        view.set_page(match drills.drill() {
            Drill::Course => DrillsPage::Course,
            Drill::Rated(_) => DrillsPage::Puzzles,
            Drill::Own => DrillsPage::Own,
            Drill::Rush => DrillsPage::Rush,
        });
        if let Drill::Rated(theme) = drills.drill() {
            view.set_theme(lists::row_of(&theme_choices(), theme));
        }
        let lesson = exercise.map_or(deck.place(), |it| it.puzzle.theme());
        view.set_lesson(lists::row_of(&Theme::ALL, lesson));
        view.set_standing(text::standing(&cx.wording, drills, deck));
        view.set_heading(text::heading(&cx.wording, drills, deck));
        view.set_has_game(drills.source().is_some());
        self.board.render(&view.global(), view.window(), exercise, cx);
    }

    fn close(&mut self) {
        send(ToDrills::Close);
    }
}

impl DrillsPane {
    fn fill_lists(&mut self, deck: &Deck, cx: &Context) {
        let solved = |theme| deck.solved(theme).min(LESSON_LENGTH);
        if !self.lists.update((Theme::ALL.map(solved), cx.language.locale)) {
            return;
        }
        let name = |theme| text::lesson(&cx.wording, theme).name;
        let columns = Columns::of(self.view.get_lesson_columns());
        self.view.set_lessons(wording::model(Theme::ALL.map(|theme| {
            let progress = format!("{}/{LESSON_LENGTH}", solved(theme));
            columns.row(&[(ColumnId::Name, name(theme)), (ColumnId::Solved, progress.into())])
        })));
        let choice_name = |theme: Option<Theme>| theme.map_or(self.view.get_any_theme(), name);
        self.view.set_themes(lists::rows(theme_choices().into_iter().map(choice_name)));
    }
}
