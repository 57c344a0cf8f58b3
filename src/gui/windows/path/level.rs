//! The page of a level.

use std::cell::Cell as Shared;
use std::rc::Rc;

use engine::analysis::{LAST_LEVEL, LevelPlay, PencilMarks, SLIPS_FOR_TWO_STARS};
use engine::solver::Hint;
use markup::{
    CellCursor, LevelData, LevelMove, LevelNote, LevelState, PathWindow, Place, Sayings, Scene,
};
use slint::{ComponentHandle, SharedString};

use crate::app::{LevelHint, LevelRun, Target, ToLevel, ToPath};
use crate::gui::board::{Pencil, Room, Stage, Viewport};
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, Request, send};
use crate::gui::pane::Context;
use crate::gui::wording::{Wording, places, reasons};

pub struct LevelPage {
    stage: Stage,
    pencil: Pencil,
    /// The marks that were last handed over to be saved, with their level and its restarts.
    told_marks: LastDrawn<((u32, u32), PencilMarks)>,
    /// The cells in view, by which a click finds its cell.
    viewport: Rc<Shared<Viewport>>,
}

fn tell(command: ToLevel) {
    send(ToPath::Level(command));
}

fn make(kind: LevelMove, target: Target) {
    tell(match kind {
        LevelMove::Open => ToLevel::Open(target),
        LevelMove::Flag => ToLevel::Flag(target),
        LevelMove::Chord => ToLevel::Chord(target),
    });
}

/// Returns what there is to say beside the board, and the words of a hint.
fn note(wording: &Wording, run: &LevelRun) -> (LevelNote, SharedString) {
    let say = wording.global::<Sayings>();
    match (run.refused(), run.hint()) {
        (Some(claim), _) if claim.is_mine => (LevelNote::RefusedFlag, "".into()),
        (Some(_), _) => (LevelNote::RefusedOpening, "".into()),
        (_, LevelHint::Shown(Hint::Proof(proof), walk)) => {
            (LevelNote::Hint, reasons::hint(wording, proof, *walk, false))
        }
        (_, LevelHint::Thinking) => (LevelNote::Hint, say.get_thinking()),
        (_, LevelHint::NotFound) => (LevelNote::Hint, say.get_too_hard()),
        _ => (LevelNote::Rules, "".into()),
    }
}

impl LevelPage {
    pub fn new(view: &PathWindow, pencil: Pencil) -> Self {
        let page = Self {
            stage: Stage::default(),
            pencil,
            told_marks: LastDrawn::default(),
            viewport: Rc::default(),
        };
        let (data, pencil, viewport) =
            (view.global::<LevelData>(), page.pencil.clone(), page.viewport.clone());
        data.set_slips_for_two_stars(SLIPS_FOR_TWO_STARS.into());
        data.on_resized(|| mailbox::post(Request::Render));
        data.on_clicked(move |kind, at| {
            if let Some(cell) = viewport.get().cell_at(at.across, at.down) {
                make(kind, Target::Clicked(cell));
            }
        });
        data.on_typed(move |kind| make(kind, Target::Key { pointer: pencil.pointer() }));
        data.on_step(|across, down| tell(ToLevel::Step(across, down)));
        data.on_explain(|forwards| tell(ToLevel::Explain { forwards }));
        data.on_restart(|| tell(ToLevel::Restart));
        page
    }

    pub fn render(&mut self, view: &PathWindow, run: &LevelRun, cx: &Context) {
        let data = view.global::<LevelData>();
        data.set_number(run.number().to_string().into());
        data.set_ends_the_path(run.number() == LAST_LEVEL);
        data.set_stars_before(run.stars_before().into());
        let (note, hint) = note(&cx.wording, run);
        data.set_note(note);
        data.set_hint(hint);
        let (step, is_last) = match run.hint() {
            LevelHint::Shown(Hint::Proof(proof), walk) => {
                (walk.0.map_or(0, |step| step as i32 + 1), walk.is_at_end(proof))
            }
            _ => (-1, false),
        };
        data.set_hint_step(step);
        data.set_is_last_step(is_last);

        let play = run.play();
        let save = play.map(LevelPlay::save).unwrap_or_default();
        data.set_stars(save.stars().into());
        data.set_mistakes(save.mistakes.into());
        data.set_hints(save.hints.into());
        data.set_mines_left(play.map_or(0, LevelPlay::mines_left) as i32);
        data.set_is_begun(play.is_some_and(LevelPlay::is_begun));
        data.set_state(match play {
            Some(play) if play.is_cleared() => LevelState::Cleared,
            Some(_) => LevelState::Playing,
            None if run.is_missing() => LevelState::Missing,
            None => LevelState::Making,
        });
        self.show_board(view, run, cx);
    }

    fn show_board(&mut self, view: &PathWindow, run: &LevelRun, cx: &Context) {
        let data = view.global::<LevelData>();
        let Some(play) = run.play() else {
            data.set_scene(Scene::default());
            data.set_places("".into());
            return data.set_cursor(CellCursor::default());
        };
        let room = Room {
            window: view.window(),
            width: data.get_room_width(),
            height: data.get_room_height(),
        };
        self.stage.fit(play.size(), room, cx.appearance);
        self.viewport.set(self.stage.viewport);
        data.set_scene(self.stage.draw(cx.appearance, |cell| run.tile(cell)));
        let (marks, cursor) = (run.marks(), run.cursor());
        data.set_places(places::of(&cx.wording, &marks));
        self.stage.tiles.mark(marks);
        data.set_cursor(self.stage.tiles.cursor(cursor, |at, tile| cx.wording.cell(at, tile)));
        let board = (run.number(), run.restarts());
        self.pencil.show_saved(view.global(), &self.stage, cursor, board, play.save().pencil);
        let marks = self.pencil.marks();
        if self.told_marks.update((board, marks)) {
            tell(ToLevel::Pencil(marks));
        }
        if let Some(at) = run.refused().and_then(|it| self.stage.viewport.place_of(it.cell)) {
            data.set_refused(Place { across: at.x.into(), down: at.y.into() });
        }
    }
}
