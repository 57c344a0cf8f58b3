//! A puzzle's board, in any window that has one.

use engine::analysis::Task;
use engine::rules::Cell;
use markup::{CellCursor, Cuts, Pencils, PuzzleData, Ring, Scene, Tone};
use slint::{ComponentHandle, Global};

use super::comment::Comment;
use crate::app::{Attempt, Exercise, Tile, ToExercise};
use crate::gui::board::{Pencil, Room, Stage};
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, Request};
use crate::gui::pane::Context;
use crate::gui::wording::{self, places};

#[derive(Default)]
pub struct PuzzleBoard {
    /// A cell that the window speaks of. It is ringed at the next render.
    pub pointed: Option<Cell>,
    stage: Stage,
    /// This draws the second of two layouts.
    other_stage: Stage,
    rings: LastDrawn<Vec<Ring>>,
}

impl PuzzleBoard {
    /// `send` gets whatever the player does on the board.
    pub fn new(data: &PuzzleData, send: fn(ToExercise)) -> Self {
        data.on_resized(|| mailbox::post(Request::Render));
        data.on_explain(move |forwards| send(ToExercise::Explain { forwards }));
        data.on_step(move |across, down| send(ToExercise::Step(across, down)));
        data.on_answer_at_cursor(move |is_mine| send(ToExercise::Answer { cell: None, is_mine }));
        data.on_answer(move |column, row, is_mine| {
            if let (Ok(x), Ok(y)) = (column.try_into(), row.try_into()) {
                send(ToExercise::Answer { cell: Some(Cell::new(x, y)), is_mine });
            }
        });
        Self::default()
    }

    pub fn render(
        &mut self,
        data: &PuzzleData,
        window: &slint::Window,
        exercise: Option<&Exercise>,
        cx: &Context,
    ) {
        let Comment { tone, headline, text } =
            exercise.map(|it| Comment::on(&cx.wording, it)).unwrap_or_default();
        data.set_tone(tone);
        data.set_headline(headline);
        data.set_comment(text);
        let is_open = exercise.is_some_and(|it| it.attempt() == Attempt::Open);
        data.set_is_open(is_open);
        data.set_is_nudged(exercise.is_some_and(Exercise::is_nudged));
        data.set_is_walking(exercise.is_some_and(|it| it.walk().0.is_some()));
        data.set_can_explain(is_open || exercise.is_some_and(|it| it.puzzle.proof().is_some()));
        data.set_compares(exercise.is_some_and(|it| it.layouts().is_some()));
        data.set_mines_left(exercise.and_then(mines_left).map_or(-1, |it| it as i32));
        if let Some(exercise) = exercise {
            self.draw(data, window, exercise, cx);
        } else {
            data.set_scene(Scene::default());
            data.set_places("".into());
            data.set_cursor(CellCursor::default());
        }
        let ring = |(cell, tone)| {
            let place = self.stage.viewport.place_of(cell)?;
            Some(Ring { across: place.x.into(), down: place.y.into(), tone })
        };
        let rings: Vec<Ring> = exercise
            .into_iter()
            .flat_map(rings)
            .chain(self.pointed.map(|cell| (cell, Tone::Hint)))
            .filter_map(ring)
            .collect();
        if self.rings.update(rings.clone()) {
            data.set_rings(wording::model(rings));
        }
    }

    /// Lets the player take notes on a puzzle that is still open. Call it after [`Self::render`].
    pub fn show_pencil<V: ComponentHandle>(
        &self,
        view: &V,
        pencil: &Pencil,
        exercise: Option<&Exercise>,
    ) where
        for<'a> PuzzleData<'a>: Global<'a, V>,
        for<'a> Pencils<'a>: Global<'a, V>,
    {
        let open = exercise.filter(|it| it.attempt() == Attempt::Open && it.layouts().is_none());
        view.global::<PuzzleData>().set_has_pencil(open.is_some());
        if let Some(exercise) = open {
            pencil.show(view.global(), &self.stage, exercise.cursor(), &exercise.puzzle.view);
        }
    }

    fn draw(
        &mut self,
        data: &PuzzleData,
        window: &slint::Window,
        exercise: &Exercise,
        cx: &Context,
    ) {
        let puzzle = &exercise.puzzle;
        let [left, top, right, bottom] = puzzle.cuts();
        data.set_cuts(Cuts { left, top, right, bottom });
        let draw = |stage: &mut Stage, mines: Option<&[Cell]>| {
            let room =
                Room { window, width: data.get_room_width(), height: data.get_room_height() };
            stage.fit_part(puzzle.origin, puzzle.shown, room, cx.appearance);
            stage.draw(cx.appearance, |cell| match exercise.tile(cell) {
                Tile::Covered if mines.is_some_and(|it| it.contains(&cell)) => Tile::Mine,
                tile => tile,
            })
        };
        let layouts = exercise.layouts();
        data.set_scene(draw(&mut self.stage, layouts.map(|it| &it.with_mine[..])));
        if let Some(layouts) = layouts {
            data.set_other_scene(draw(&mut self.other_stage, Some(&layouts.without_mine)));
        }
        let first = self.stage.viewport.origin();
        data.set_first_column(first.x.into());
        data.set_first_row(first.y.into());
        let (marks, cursor) = if layouts.is_some() {
            Default::default()
        } else {
            (exercise.marks(), exercise.cursor())
        };
        data.set_places(places::of(&cx.wording, &marks));
        self.stage.tiles.mark(marks);
        data.set_cursor(self.stage.tiles.cursor(cursor, |at, tile| cx.wording.cell(at, tile)));
    }
}

/// A proof counts from the puzzle's own flags, and so the player's are taken off only outside it.
fn mines_left(exercise: &Exercise) -> Option<usize> {
    let flagged = exercise.given().iter().filter(|it| it.1 && exercise.walk().0.is_none());
    Some(exercise.puzzle.mines_left()?.saturating_sub(flagged.count()))
}

fn rings(exercise: &Exercise) -> Vec<(Cell, Tone)> {
    let slip = exercise.fresh_slip().map(|slip| slip.cell);
    if exercise.layouts().is_some() {
        return slip.map(|cell| (cell, Tone::Hint)).into_iter().collect();
    }
    if exercise.walk().0.is_some() {
        return Vec::new();
    }
    let mut rings: Vec<_> = exercise.given().iter().map(|it| (it.0, Tone::Right)).collect();
    if let (Task::Safest(best, _), Attempt::Failed | Attempt::GivenUp) =
        (&exercise.puzzle.task, exercise.attempt())
    {
        rings.extend(best.iter().map(|&cell| (cell, Tone::Right)));
    }
    rings.extend(slip.map(|cell| (cell, Tone::Wrong)));
    rings
}
