//! One lesson being played: its worked example, and then its puzzles.

mod choosing;
mod chording;
mod picture;

use engine::analysis::teaching::{Example, LessonPuzzle};
use engine::analysis::{DeckChange, LESSON_LENGTH, Lesson};
use engine::rules::Dice;

use super::{Path, Progress, STATION, Turn};
use crate::app::{Attempt, Cue, Exercise, ToExercise};
use crate::audio::Sound;
pub use choosing::Choosing;
pub use chording::{ChordSlip, Chording};
pub use picture::LessonPicture;

pub enum ToLesson {
    /// Acts on the puzzle, or steps through the example.
    Board(ToExercise),
    /// Chords on the cell under the cursor.
    Chord,
    ShowExample,
    /// Leaves the example for the puzzles, if it has been seen before.
    Practise,
    /// Goes on to the next puzzle, which gives up one that is still open.
    Next,
}

/// A puzzle of a lesson, being answered.
pub enum LessonTask {
    Certain(Box<Exercise>),
    Choice(Choosing),
    Chord(Chording),
}

impl LessonTask {
    fn new(puzzle: LessonPuzzle) -> Self {
        match puzzle {
            LessonPuzzle::Certain(puzzle) => Self::Certain(Box::new(Exercise::new(*puzzle))),
            LessonPuzzle::Choice(choice) => Self::Choice(Choosing::new(choice)),
            LessonPuzzle::Chord(task) => Self::Chord(Chording::new(task)),
        }
    }

    pub fn attempt(&self) -> Attempt {
        match self {
            Self::Certain(exercise) => exercise.attempt(),
            Self::Choice(choosing) => choosing.attempt(),
            Self::Chord(chording) => chording.attempt(),
        }
    }

    fn slips(&self) -> usize {
        match self {
            Self::Certain(exercise) => exercise.slips().len(),
            Self::Choice(choosing) => choosing.slips(),
            Self::Chord(_) => 0,
        }
    }

    fn obey(&mut self, command: ToExercise) {
        match self {
            Self::Certain(exercise) => _ = exercise.obey(command),
            Self::Choice(choosing) => choosing.obey(command),
            Self::Chord(chording) => chording.obey(command),
        }
    }
}

pub struct LessonRun {
    lesson: Lesson,
    example: Example,
    /// The step of the example, while that is shown.
    step: Option<usize>,
    has_seen_example: bool,
    /// A lesson that was finished before is counted from the start again.
    solved: u32,
    task: Option<LessonTask>,
    is_dealing: bool,
}

impl LessonRun {
    pub(super) fn begin(lesson: Lesson, progress: &Progress, turn: &mut Turn) -> Self {
        let solved = lesson.solved(progress.deck());
        let mut run = Self {
            lesson,
            example: Example::of(lesson),
            step: Some(0),
            has_seen_example: solved > 0,
            solved: solved % LESSON_LENGTH,
            task: None,
            is_dealing: false,
        };
        run.deal(turn);
        run
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn step(&self) -> Option<usize> {
        self.step
    }

    pub fn steps(&self) -> usize {
        self.example.steps.len()
    }

    pub fn has_seen_example(&self) -> bool {
        self.has_seen_example
    }

    pub fn solved(&self) -> u32 {
        self.solved
    }

    /// The puzzle, unless the example is shown.
    pub fn task(&self) -> Option<&LessonTask> {
        self.task.as_ref().filter(|_| self.step.is_none())
    }

    /// What the board shows, unless an `Exercise` has it.
    pub fn picture(&self) -> Option<LessonPicture> {
        match (self.step, &self.task) {
            (Some(step), _) => Some(LessonPicture::of_step(&self.example.steps[step])),
            (_, Some(LessonTask::Choice(choosing))) => Some(choosing.picture()),
            (_, Some(LessonTask::Chord(chording))) => Some(chording.picture()),
            _ => None,
        }
    }

    pub(super) fn obey(&mut self, command: ToLesson, progress: &mut Progress, turn: &mut Turn) {
        match (command, self.step) {
            (ToLesson::ShowExample, _) => self.step = Some(0),
            (ToLesson::Practise, _) if self.has_seen_example => self.step = None,
            (ToLesson::Board(command), Some(step)) => self.walk(step, command),
            (ToLesson::Board(command), None) => self.act(progress, turn, |it| it.obey(command)),
            (ToLesson::Chord, None) => self.act(progress, turn, |task| {
                if let LessonTask::Chord(chording) = task {
                    chording.chord_at_cursor();
                }
            }),
            (ToLesson::Next, None) if self.solved < LESSON_LENGTH && !self.is_dealing => {
                self.act(progress, turn, |task| task.obey(ToExercise::GiveUp));
                self.deal(turn);
            }
            _ => {}
        }
    }

    fn walk(&mut self, step: usize, command: ToExercise) {
        let forwards = match command {
            ToExercise::Explain { forwards } => forwards,
            ToExercise::Step(across, down) => across + down > 0,
            ToExercise::Answer { cell: None, is_mine: false } => true,
            _ => return,
        };
        let next = if forwards { step + 1 } else { step.saturating_sub(1) };
        self.step = (next < self.steps()).then_some(next);
        self.has_seen_example |= self.step.is_none();
    }

    fn act(&mut self, progress: &mut Progress, turn: &mut Turn, act: impl FnOnce(&mut LessonTask)) {
        let Some(task) = self.task.as_mut().filter(|_| !self.is_dealing) else { return };
        let (was_open, slips) = (task.attempt() == Attempt::Open, task.slips());
        act(task);
        if was_open && task.attempt() != Attempt::Open {
            let right = task.attempt() == Attempt::Solved;
            self.solved += u32::from(right);
            turn.cue(Cue::Sound(if right { Sound::Win } else { Sound::Wrong }));
            progress.change(DeckChange::Answered { card: self.lesson.name().into(), right }, turn);
        } else if task.slips() > slips {
            turn.cue(Cue::Sound(Sound::Wrong));
        }
    }

    fn deal(&mut self, turn: &mut Turn) {
        let (lesson, solved, seed) = (self.lesson, self.solved, turn.dice.any());
        self.is_dealing = true;
        turn.start_or_recover(
            STATION,
            move |job| {
                let puzzle = LessonPuzzle::deal(lesson, solved, &mut Dice::seeded(seed, 0));
                job.answer(|path, _| pose(path, puzzle));
            },
            |path, _| pose(path, None),
        );
    }
}

fn pose(path: &mut Path, puzzle: Option<LessonPuzzle>) {
    path.with_lesson(|run, _| (run.task, run.is_dealing) = (puzzle.map(LessonTask::new), false));
}
