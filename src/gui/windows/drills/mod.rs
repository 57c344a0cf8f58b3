//! The drills: the course, rated puzzles, puzzles from the player's games, and the rush.

mod text;

use engine::analysis::{Deck, LESSON_LENGTH, Theme};
use markup::{CellCursor, ColumnId, Cuts, DrillsPage, DrillsWindow, Scene};
use slint::{ComponentHandle, PlatformError};

use crate::app::{Attempt, Drill, Drills, Exercise, Library, ToDrills};
use crate::gui::board::{Room, Stage};
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists::{self, Columns};
use crate::gui::mailbox::{self, Request, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::{self, places};

struct DrillsPane {
    view: DrillsWindow,
    stage: Stage,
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
        view.on_resized(|| mailbox::post(Request::Render));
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
        view.on_explain(|forwards| send(ToDrills::Explain { forwards }));
        view.on_see_game(|| send(ToDrills::SeeGame));
        view.on_step(|across, down| send(ToDrills::Step(across, down)));
        view.on_answer_at_cursor(|is_mine| send(ToDrills::Answer { cell: None, is_mine }));
        view.on_answer(|across, down, is_mine| {
            change(move |this: &mut Self, _, _| {
                if let Some(cell) = this.stage.viewport.cell_at(across, down) {
                    send(ToDrills::Answer { cell: Some(cell), is_mine });
                }
            });
        });
        send(ToDrills::Open);
        choose(theme);
        Self { view, stage: Stage::default(), lists: LastDrawn::default() }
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
        view.set_comment(text::comment(&cx.wording, drills));
        view.set_is_open(exercise.is_some_and(|it| it.attempt() == Attempt::Open));
        view.set_has_proof(exercise.is_some_and(|it| it.puzzle.proof().is_some()));
        view.set_is_walking(exercise.is_some_and(|it| it.walk().0.is_some()));
        view.set_has_game(drills.source().is_some());
        view.set_mines_left(
            exercise.and_then(|it| it.puzzle.mines_left()).map_or(-1, |it| it as i32),
        );
        self.show(exercise, cx);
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

    fn show(&mut self, exercise: Option<&Exercise>, cx: &Context) {
        let view = &self.view;
        let Some(exercise @ Exercise { puzzle, .. }) = exercise else {
            view.set_scene(Scene::default());
            view.set_places("".into());
            return view.set_cursor(CellCursor::default());
        };
        let [left, top, right, bottom] = puzzle.cuts();
        view.set_cuts(Cuts { left, top, right, bottom });
        let room = Room {
            window: view.window(),
            width: view.get_room_width(),
            height: view.get_room_height(),
        };
        self.stage.fit_part(puzzle.origin, puzzle.shown, room, cx.appearance);
        view.set_scene(self.stage.draw(cx.appearance, |cell| exercise.tile(cell)));
        let marks = exercise.marks();
        view.set_places(places::of(&cx.wording, &marks));
        self.stage.tiles.mark(marks);
        view.set_cursor(
            self.stage.tiles.cursor(exercise.cursor(), |at, tile| cx.wording.cell(at, tile)),
        );
    }
}
