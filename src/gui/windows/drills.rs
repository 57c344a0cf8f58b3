use slint::{ComponentHandle, Model, PlatformError, SharedString};

use crate::analysis::{Deck, LESSONS};
use crate::app::{Attempt, Drills, Exercise, Library, Step, ToDrills};
use crate::gui::board::{Grid, Stage};
use crate::gui::mailbox::{self, Request, change, send};
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::ui::{CellCursor, Cuts, DrillsWindow, Lessons, Scene, Slip};
use crate::gui::wording::{self, Wording, reasons};
use crate::rules::Cell;
use crate::solver::Reason;

struct Drilling {
    view: DrillsWindow,
    grid: Grid,
    /// What the list shows and in which language, and the card that it last followed.
    listed: (Vec<String>, &'static str),
    followed: Option<String>,
}

pub fn open() {
    mailbox::open::<Drilling>(());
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

fn comment(wording: &Wording, exercise: &Exercise) -> SharedString {
    let (say, proof) = (
        wording.global::<Lessons>(),
        reasons::proof(wording, &exercise.puzzle.proof, Step::Answer),
    );
    match exercise.attempt() {
        Attempt::Open => say.invoke_question(exercise.left() as i32),
        Attempt::Solved => say.invoke_solved(proof),
        Attempt::GivenUp => proof,
        Attempt::Wrong(_, Some(false)) => say.invoke_slipped(Slip::Safe, proof),
        Attempt::Wrong(_, Some(true)) => say.invoke_slipped(Slip::Mine, proof),
        Attempt::Wrong(_, None) => say.invoke_slipped(Slip::Uncertain, proof),
    }
}

impl Pane for Drilling {
    type View = DrillsWindow;
    type Shows<'a> = (&'a Drills, &'a Library);
    type Given = ();
    const NEW: fn() -> Result<DrillsWindow, PlatformError> = DrillsWindow::new;
    const KIND: Kind = Kind::Window;
    const SIZE: Option<(f32, f32)> = Some((780.0, 520.0));
    const TAKES_TEXT: bool = false;

    fn open(view: DrillsWindow, (): (), _: Self::Shows<'_>, _: &Context) -> Self {
        view.on_resized(|| mailbox::post(Request::Render));
        view.on_picked(|row| send(ToDrills::Pick(row as usize)));
        view.on_next(|| send(ToDrills::Next));
        view.on_give_up(|| send(ToDrills::GiveUp));
        view.on_step(|across, down| send(ToDrills::Step(across as i8, down as i8)));
        view.on_answer_at_cursor(|is_mine| send(ToDrills::Answer { cell: None, is_mine }));
        view.on_answer(|across, down, is_mine| {
            change(move |_: &mut Self, (drills, _), _| {
                let Some(Cell { x, y }) = drills.exercise().map(|it| it.puzzle.origin) else {
                    return;
                };
                let cell = Cell::new(x.saturating_add(across as u8), y.saturating_add(down as u8));
                send(ToDrills::Answer { cell: Some(cell), is_mine });
            });
        });
        send(ToDrills::Open);
        Self { view, grid: Grid::default(), listed: Default::default(), followed: None }
    }

    fn render(&mut self, (drills, library): Self::Shows<'_>, cx: &Context) {
        let (view, say) = (&self.view, cx.wording.global::<Lessons>());
        view.set_player(library.player().name.as_str().into());
        let Some(deck) = drills.deck() else { return };
        let (lessons, listed) = (say.get_all(), (tallies(deck), cx.language.locale));
        if self.listed != listed {
            let rows = lessons.iter().zip(&listed.0);
            let rows = rows.map(|(lesson, tally)| wording::row([lesson.name, tally.into()], false));
            view.set_lessons(wording::model(rows));
            self.listed = listed;
        }
        view.set_is_open(drills.exercise().is_some_and(|it| it.attempt() == Attempt::Open));
        let Some(exercise) = drills.exercise() else {
            view.set_comment(if drills.lacks_own() { say.get_none_yet() } else { "".into() });
            view.set_rule(SharedString::new());
            view.set_scene(Scene::default());
            view.set_cursor(CellCursor::default());
            return view.set_mines_left(-1);
        };
        let row = LESSONS.iter().position(|it| it.name == exercise.card).unwrap_or(LESSONS.len());
        if self.followed.replace(exercise.card.clone()).as_ref() != Some(&exercise.card) {
            view.set_lesson(row as i32);
        }
        view.set_rule(lessons.row_data(row).unwrap_or_default().rule);
        view.set_comment(comment(&cx.wording, exercise));
        let (puzzle, room) = (&exercise.puzzle, (view.get_room_width(), view.get_room_height()));
        view.set_mines_left(if let Reason::Count(left) = puzzle.proof.reason {
            left as i32
        } else {
            -1
        });
        let [left, top, right, bottom] = puzzle.cuts();
        view.set_cuts(Cuts { left, top, right, bottom });
        let stage = Stage::new(cx.look, view.window(), room, puzzle.shown);
        view.set_scene(stage.show(&mut self.grid, puzzle.origin, |cell| exercise.tile(cell)));
        self.grid.mark(exercise.marks());
        view.set_cursor(self.grid.cursor(exercise.cursor(), |at, tile| cx.wording.cell(at, tile)));
    }

    fn close(&mut self) {
        send(ToDrills::Close);
    }
}
