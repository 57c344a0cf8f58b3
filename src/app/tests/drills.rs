use engine::analysis::{LESSON_LENGTH, Task, Theme, Verdict};

use super::*;

impl App {
    fn drill(&mut self, message: ToDrills) -> &Drills {
        self.send(message);
        self.think();
        &self.parts().drills
    }

    fn exercise(&self) -> &Exercise {
        self.parts().drills.exercise().unwrap()
    }

    fn solve_puzzle(&mut self) {
        let answers = match &self.exercise().puzzle.task {
            Task::Certain(answers, _) => answers.clone(),
            Task::Safest(best, _) => vec![(best[0], false)],
        };
        answers.into_iter().for_each(|(cell, is_mine)| {
            self.send(ToDrills::Exercise(ToExercise::Answer { cell: Some(cell), is_mine }))
        });
    }
}

#[test]
fn a_lesson_has_several_fresh_puzzles_and_the_course_remembers_its_place() {
    let mut app = App::launch(None, None);
    app.drill(ToDrills::Open);
    let mut seen = Vec::new();
    for solved in 1..=LESSON_LENGTH {
        let puzzle = &app.exercise().puzzle;
        assert!(puzzle.theme() == Theme::Full && !seen.contains(&puzzle.position));
        seen.push(puzzle.position.clone());
        app.solve_puzzle();
        let news = (solved == LESSON_LENGTH).then_some(News::LessonDone(Some(Theme::Satisfied)));
        assert_eq!((app.exercise().attempt(), app.parts().drills.news()), (Attempt::Solved, news));
        app.drill(ToDrills::Next);
    }
    let mut app = app.restart();
    app.drill(ToDrills::Open);
    assert_eq!(app.exercise().puzzle.theme(), Theme::Satisfied);
}

#[test]
fn a_rated_answer_moves_the_rating_and_giving_up_walks_through_the_proof() {
    let mut app = App::launch(None, None);
    app.drill(ToDrills::Open);
    app.drill(ToDrills::Choose(Drill::Rated(Some(Theme::OneOne))));
    app.solve_puzzle();
    let risen = app.drill(ToDrills::Next).deck().unwrap().rating();
    app.drill(ToDrills::Exercise(ToExercise::Explain { forwards: true }));
    let news = app.drill(ToDrills::Exercise(ToExercise::Explain { forwards: true })).news();
    assert!(risen > 800 && matches!(news, Some(News::Rated(..0))));
    assert!(app.exercise().marks().iter().any(|it| it.1 == Mark::Number(1)));
    let rating = app.parts().drills.deck().unwrap().rating();
    assert_eq!(app.restart().drill(ToDrills::Open).deck().unwrap().rating(), rating);
}

#[test]
fn a_rush_lasts_three_minutes_less_its_misses_and_keeps_the_best_score() {
    let mut app = App::launch(None, None);
    app.drill(ToDrills::Open);
    assert!(app.drill(ToDrills::Choose(Drill::Rush)).exercise().is_none());
    app.drill(ToDrills::Next);
    for _ in 0..2 {
        app.solve_puzzle();
        app.think();
    }
    app.drill(ToDrills::Next);
    app.wait(169_500);
    app.think();
    let rush = app.parts().drills.rush().unwrap();
    assert_eq!((rush.score, rush.misses, rush.seconds_left), (2, 1, 1));
    app.wait(500);
    app.solve_puzzle();
    let rush = app.drill(ToDrills::Next).rush().unwrap();
    assert!(rush.is_over() && rush.is_record && rush.score == 2);
    assert_eq!(app.restart().drill(ToDrills::Open).deck().unwrap().best_rush, 2);
}

#[test]
fn a_death_comes_back_as_a_drill_that_leads_to_its_game() {
    let mut app = App::lose_by_mistake().restart();
    app.send(ToLibrary::Refresh);
    app.drill(ToDrills::Open);
    app.drill(ToDrills::Choose(Drill::Own));
    app.send(ToDrills::Exercise(ToExercise::Answer {
        cell: Some(Cell::new(1, 0)),
        is_mine: false,
    }));
    app.send(ToDrills::Exercise(ToExercise::Answer {
        cell: Some(Cell::new(0, 0)),
        is_mine: false,
    }));
    app.send(ToDrills::Exercise(ToExercise::Answer { cell: Some(Cell::new(2, 0)), is_mine: true }));
    assert_eq!(app.exercise().attempt(), Attempt::Failed);
    app.drill(ToDrills::Exercise(ToExercise::Explain { forwards: true }));
    assert!(app.exercise().marks().contains(&(Cell::new(2, 1), Mark::Number(1))));
    let own = app.parts().drills.card().unwrap().to_owned();
    app.drill(ToDrills::SeeGame);
    assert_eq!(app.playback().moment().map(|moment| moment.entry), Some(1));

    let mut app = app.restart();
    let progress = app.drill(ToDrills::Open).deck().unwrap().progress(&own);
    assert_eq!((progress.tries, progress.misses), (1, 1));
    let other = app.add_player("Other");
    app.send(ToLibrary::SwitchTo(other));
    app.think();
    assert!(app.parts().drills.deck().is_some_and(|deck| deck.own().count() == 0));
}

#[test]
fn digests_wait_for_the_game_in_play_and_are_kept() {
    let mut app = App::lose_by_mistake();
    let game = app.parts().table.id();
    app.lay("*../.../...");
    app.left(1, 1);
    app.think();
    app.send(ToDigests::Want(vec![GameId(0), game]));
    app.think();
    assert!(app.parts().digests.is_waiting_for(game));
    app.send(ToTable::TogglePause);
    app.think();
    assert!(!app.parts().digests.is_waiting_for(GameId(0)));

    let mut app = app.restart();
    app.send(ToTable::TogglePause);
    app.send(ToDigests::Want(vec![game]));
    app.think();
    assert_eq!(app.parts().digests.digest(game).unwrap().verdict, Some(Verdict::Mistake));
}
