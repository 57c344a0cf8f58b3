use engine::analysis::teaching::ChordStart;
use engine::analysis::{LESSON_LENGTH, Lesson, Station};

use super::*;

const FORWARDS: ToLesson = ToLesson::Board(ToExercise::Explain { forwards: true });

impl App {
    fn in_lesson(mut self, lesson: Lesson) -> Self {
        self.send(ToPath::Open(Some(Station::Lesson(lesson))));
        self.think();
        self
    }

    fn lesson_run(&self) -> &LessonRun {
        let Page::Lesson(run) = self.parts().path.page() else { panic!("no lesson is open") };
        run
    }

    fn learn(&mut self, command: ToLesson) -> &LessonRun {
        self.send(ToPath::Lesson(command));
        self.think();
        self.lesson_run()
    }

    fn pass_example(&mut self) {
        while self.learn(FORWARDS).step().is_some() {}
    }

    fn press_in_lesson(&mut self, cell: Cell, is_mine: bool) -> Attempt {
        let press = ToExercise::Answer { cell: Some(cell), is_mine };
        self.learn(ToLesson::Board(press)).task().unwrap().attempt()
    }

    fn solve_in_lesson(&mut self) {
        let presses = match self.lesson_run().task().unwrap() {
            LessonTask::Certain(exercise) => exercise.puzzle.answers().to_vec(),
            LessonTask::Choice(choosing) => vec![(choosing.choice.right[0], false)],
            LessonTask::Chord(Chording { task, .. }) => {
                let (situation, around) =
                    (&task.situation, task.situation.size().neighbours(task.number));
                let wrong =
                    around.filter(|&it| situation.has_flag(it) != situation.layout.is_mine(it));
                wrong.map(|cell| (cell, true)).chain([(task.number, false); 2]).collect()
            }
        };
        for (cell, is_mine) in presses {
            self.press_in_lesson(cell, is_mine);
        }
    }
}

#[test]
fn a_lesson_teaches_first_and_its_right_answers_finish_it_for_good() {
    for lesson in [Lesson::Full, Lesson::Chording, Lesson::Opening] {
        let mut app = App::launch(None, None).in_lesson(lesson);
        assert_eq!(app.learn(ToLesson::Practise).step(), Some(0));
        assert_eq!(app.learn(FORWARDS).step(), Some(1));
        assert_eq!(app.learn(ToLesson::Board(ToExercise::Step(-1, 0))).step(), Some(0));
        app.pass_example();
        for solved in 1..=LESSON_LENGTH {
            app.solve_in_lesson();
            assert_eq!(app.learn(ToLesson::Next).solved(), solved, "{lesson:?}");
        }
        let mut app = app.restart().in_lesson(lesson);
        assert!(lesson.is_finished(app.parts().path.deck().unwrap()));
        assert!(app.learn(ToLesson::Practise).task().is_some());
        assert_eq!(app.learn(ToLesson::ShowExample).step(), Some(0));
    }
}

#[test]
fn a_skip_costs_what_giving_up_costs() {
    for lesson in [Lesson::Full, Lesson::Chording, Lesson::Opening] {
        let mut app = App::launch(None, None).in_lesson(lesson);
        let misses = |app: &App| app.parts().path.deck().unwrap().progress(lesson.name()).misses;
        app.pass_example();
        app.learn(ToLesson::Next);
        app.learn(FORWARDS);
        assert_eq!(misses(&app), 1);
        app.learn(FORWARDS);
        app.learn(ToLesson::Next);
        assert_eq!((misses(&app), app.lesson_run().solved()), (2, 0));
    }
}

#[test]
fn a_chord_beside_a_wrong_flag_loses() {
    let mut app = App::launch(None, None).in_lesson(Lesson::Chording);
    app.pass_example();
    for _ in 1..LESSON_LENGTH {
        app.solve_in_lesson();
        app.learn(ToLesson::Next);
    }
    let Some(LessonTask::Chord(chording)) = app.lesson_run().task() else { panic!("no chord") };
    let task = chording.task.clone();
    assert_eq!(task.start, ChordStart::FlagWrong);
    assert_eq!(app.press_in_lesson(task.wanted[0], false), Attempt::Open);
    assert_eq!(app.press_in_lesson(task.number, true), Attempt::Open);
    assert_eq!(app.press_in_lesson(task.number, false), Attempt::Failed);
    let picture = app.lesson_run().picture().unwrap();
    assert!(picture.size.cells().any(|cell| picture.tile(cell) == Tile::Exploded));
}
