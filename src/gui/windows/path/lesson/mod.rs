//! The page of a lesson.

mod comment;

use engine::analysis::{LESSON_LENGTH, Lesson};
use markup::{Cuts, LessonData, LessonWords, PathWindow, PuzzleData, Ring, Tone};
use slint::{ComponentHandle, Model};

use crate::app::{Attempt, LessonPicture, LessonRun, LessonTask, ToLesson, ToPath};
use crate::gui::board::{Pencil, Room, Stage};
use crate::gui::mailbox;
use crate::gui::pane::Context;
use crate::gui::windows::drills::PuzzleBoard;
use crate::gui::wording::{self, lessons, places};
use comment::Comment;

pub struct LessonPage {
    /// This draws the puzzles about certain cells, and `stage` all else.
    board: PuzzleBoard,
    stage: Stage,
    pencil: Pencil,
}

fn send(command: ToLesson) {
    mailbox::send(ToPath::Lesson(command));
}

impl LessonPage {
    pub fn new(view: &PathWindow, pencil: Pencil) -> Self {
        let data = view.global::<LessonData>();
        data.set_length(LESSON_LENGTH as i32);
        data.on_show_example(|| send(ToLesson::ShowExample));
        data.on_practise(|| send(ToLesson::Practise));
        data.on_next(|| send(ToLesson::Next));
        data.on_chord(|| send(ToLesson::Chord));
        let board = PuzzleBoard::new(&view.global(), |command| send(ToLesson::Board(command)));
        Self { board, stage: Stage::default(), pencil }
    }

    pub fn render(&mut self, view: &PathWindow, run: &LessonRun, cx: &Context) {
        let (data, puzzle) = (view.global::<LessonData>(), view.global::<PuzzleData>());
        let text = lessons::text(&cx.wording, run.lesson());
        data.set_name(text.name);
        data.set_rule(text.rule);
        data.set_step(run.step().map_or(-1, |step| step as i32));
        data.set_steps(run.steps() as i32);
        data.set_can_skip_example(run.has_seen_example());
        data.set_solved(run.solved() as i32);

        if let Some(picture) = run.picture() {
            let comment = match run.task() {
                Some(LessonTask::Choice(it)) => Comment::on_choice(&cx.wording, run.lesson(), it),
                Some(LessonTask::Chord(it)) => Comment::on_chord(&cx.wording, it),
                _ => Comment::plain(run.step().and_then(|step| text.steps.row_data(step))),
            };
            describe(&puzzle, run, comment);
            let needs_count =
                matches!(run.lesson(), Lesson::Opening | Lesson::Guess | Lesson::Count);
            puzzle.set_mines_left(if needs_count { picture.mines_left as i32 } else { -1 });
            self.draw(view, picture, cx);
            // The board remembers what it drew, which is no longer there.
            self.board = PuzzleBoard::default();
            puzzle.set_has_pencil(false);
        } else {
            let exercise = match run.task() {
                Some(LessonTask::Certain(exercise)) => Some(&**exercise),
                _ => None,
            };
            self.board.render(&puzzle, view.window(), exercise, cx);
            self.board.show_pencil(view, &self.pencil, exercise);
        }
        if run.solved() == LESSON_LENGTH && run.step().is_none() && !puzzle.get_is_walking() {
            puzzle.set_headline(cx.wording.global::<LessonWords>().get_finished());
        }
    }

    fn draw(&mut self, view: &PathWindow, picture: LessonPicture, cx: &Context) {
        let data = view.global::<PuzzleData>();
        let (width, height) = (data.get_room_width(), data.get_room_height());
        self.stage.fit(picture.size, Room { window: view.window(), width, height }, cx.appearance);
        data.set_scene(self.stage.draw(cx.appearance, |cell| picture.tile(cell)));
        data.set_compares(false);
        data.set_cuts(Cuts::default());
        data.set_first_column(0);
        data.set_first_row(0);
        data.set_places(places::of(&cx.wording, &picture.marks));
        self.stage.tiles.mark(picture.marks);
        data.set_cursor(
            self.stage.tiles.cursor(picture.cursor, |at, tile| cx.wording.cell(at, tile)),
        );
        let right = picture.right.into_iter().map(|cell| (cell, Tone::Right));
        let rings = right.chain(picture.wrong.map(|cell| (cell, Tone::Wrong)));
        let rings =
            rings.map(|(cell, tone)| Ring { across: cell.x.into(), down: cell.y.into(), tone });
        set_rings(&data, rings.collect());
    }
}

fn set_rings(data: &PuzzleData, rings: Vec<Ring>) {
    if !data.get_rings().iter().eq(rings.iter().cloned()) {
        data.set_rings(wording::model(rings));
    }
}

fn describe(data: &PuzzleData, run: &LessonRun, comment: Comment) {
    let is_open = run.task().is_some_and(|task| task.attempt() == Attempt::Open);
    data.set_tone(comment.tone);
    data.set_headline(comment.headline);
    data.set_comment(comment.text);
    data.set_is_open(is_open);
    data.set_can_explain(is_open);
    data.set_is_walking(false);
    data.set_is_nudged(match run.task() {
        Some(LessonTask::Choice(choosing)) => choosing.is_nudged(),
        Some(LessonTask::Chord(chording)) => chording.is_nudged(),
        _ => false,
    });
}
