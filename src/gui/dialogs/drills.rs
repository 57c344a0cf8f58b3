use slint::{ComponentHandle, Model, SharedString};

use crate::analysis::{Deck, LESSONS};
use crate::app::{Attempt, Drilling, Step};
use crate::gui::grid::Grid;
use crate::gui::stage::Stage;
use crate::gui::ui::{CellCursor, Cuts, DrillsWindow, Lessons, MainWindow, Row, Scene, Slip};
use crate::gui::windows::Role;
use crate::gui::{Gui, reasons, update, wording};
use crate::rules::Cell;
use crate::solver::Reason;

pub struct State {
    window: DrillsWindow,
    grid: Grid,
    origin: Cell,
    /// What the list shows, and the card that it last followed.
    pub tallies: Vec<String>,
    followed: Option<String>,
}

/// For each lesson its right answers among its tries, and then the same for the player's positions.
fn tallies(deck: &Deck) -> Vec<String> {
    let tally =
        |right: u32, all: u32| if all == 0 { String::new() } else { format!("{right}/{all}") };
    let lessons = LESSONS.iter().map(|lesson| deck.progress(lesson.name));
    let learned = deck.own().filter(|card| deck.progress(card).streak > 0).count();
    lessons
        .map(|progress| tally(progress.tries.saturating_sub(progress.misses), progress.tries))
        .chain([tally(learned as u32, deck.own().count() as u32)])
        .collect()
}

fn comment(main: &MainWindow, drilling: &Drilling) -> SharedString {
    let (say, proof) =
        (main.global::<Lessons>(), reasons::proof(main, &drilling.puzzle.proof, Step::Answer));
    match drilling.attempt() {
        Attempt::Open => say.invoke_question(drilling.left() as i32),
        Attempt::Solved => say.invoke_solved(proof),
        Attempt::GivenUp => proof,
        Attempt::Wrong(_, Some(false)) => say.invoke_slipped(Slip::Safe, proof),
        Attempt::Wrong(_, Some(true)) => say.invoke_slipped(Slip::Mine, proof),
        Attempt::Wrong(_, None) => say.invoke_slipped(Slip::Uncertain, proof),
    }
}

impl Gui {
    pub(in crate::gui) fn show_drills(&mut self) {
        let Some(window) = self.open_beside(Role::Drills, DrillsWindow::new) else { return };
        self.size_window(window.window(), 780.0, 520.0);
        window.on_resized(|| update(|_| ()));
        window.on_picked(|row| update(move |gui| gui.app.pick_drill(row as usize)));
        window.on_next(|| update(|gui| gui.app.next_drill()));
        window.on_give_up(|| update(|gui| gui.app.give_up_drill()));
        window.on_step(|across, down| {
            update(move |gui| {
                gui.app
                    .drilling_mut()
                    .into_iter()
                    .for_each(|drilling| drilling.step(across as i8, down as i8))
            });
        });
        window.on_answer(|across, down, is_mine| {
            update(move |gui| {
                let Some(State { origin, .. }) = gui.dialogs.drills else { return };
                let cell = Cell::new(
                    origin.x.saturating_add(across as u8),
                    origin.y.saturating_add(down as u8),
                );
                gui.app.answer_drill(cell, is_mine);
            });
        });
        window.on_answer_at_cursor(|is_mine| {
            update(move |gui| {
                let Some(drilling) = gui.app.drilling_mut() else { return };
                match drilling.cursor() {
                    Some(cell) => gui.app.answer_drill(cell, is_mine),
                    None => drilling.step(0, 0),
                }
            });
        });
        self.app.open_drills();
        self.dialogs.drills = Some(State {
            window,
            grid: Grid::default(),
            origin: Cell::new(0, 0),
            tallies: Vec::new(),
            followed: None,
        });
    }

    pub(super) fn render_drills(&mut self) {
        if self.dialogs.drills.take_if(|_| self.windows.get(Role::Drills).is_none()).is_some() {
            self.app.close_drills();
        }
        let look = self.look();
        let (Some(state), Some(deck)) = (&mut self.dialogs.drills, self.app.deck()) else { return };
        let (window, lessons) = (&state.window, self.main.global::<Lessons>().get_all());
        window.set_player(self.app.player().name.as_str().into());
        let tallies = tallies(deck);
        if state.tallies != tallies {
            let rows = lessons
                .iter()
                .zip(&tallies)
                .map(|(lesson, tally)| wording::row([lesson.name, tally.into()], false));
            window.set_lessons(wording::model::<Row>(rows));
            state.tallies = tallies;
        }
        let drilling = self.app.drilling();
        window.set_is_open(drilling.is_some_and(|drilling| drilling.attempt() == Attempt::Open));
        let Some(drilling) = drilling else {
            let lacks =
                self.app.lacks_own_drills().then(|| self.main.global::<Lessons>().get_none_yet());
            window.set_comment(lacks.unwrap_or_default());
            window.set_rule(SharedString::new());
            window.set_scene(Scene::default());
            window.set_cursor(CellCursor::default());
            window.set_mines_left(-1);
            return;
        };
        let row =
            LESSONS.iter().position(|lesson| lesson.name == drilling.card).unwrap_or(LESSONS.len());
        if state.followed.replace(drilling.card.clone()).as_ref() != Some(&drilling.card) {
            window.set_lesson(row as i32);
        }
        window.set_rule(lessons.row_data(row).unwrap_or_default().rule);
        window.set_comment(comment(&self.main, drilling));
        let puzzle = &drilling.puzzle;
        window.set_mines_left(if let Reason::Count(left) = puzzle.proof.reason {
            left as i32
        } else {
            -1
        });
        let stage = Stage::new(
            look,
            window.window(),
            (window.get_room_width(), window.get_room_height()),
            puzzle.shown,
        );
        state.origin = puzzle.origin;
        let [left, top, right, bottom] = puzzle.cuts();
        window.set_cuts(Cuts { left, top, right, bottom });
        window.set_scene(stage.show(&mut state.grid, puzzle.origin, |cell| drilling.tile(cell)));
        state.grid.mark(drilling.marks());
        window.set_cursor(
            state
                .grid
                .cursor(drilling.cursor(), |cell, tile| wording::cell(&self.main, cell, tile)),
        );
    }
}
