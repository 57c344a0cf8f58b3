use engine::analysis::{Deed, Position, Puzzle, Score, Task, Theme, Verdict};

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

    fn at_rated_puzzles() -> Self {
        let mut app = App::launch(None, None);
        app.drill(ToDrills::Open);
        app.drill(ToDrills::Choose(Drill::Rated(Some(Theme::OneTwo))));
        app
    }

    fn say(&mut self, cell: Cell, is_mine: bool) {
        self.send(ToDrills::Exercise(ToExercise::Answer { cell: Some(cell), is_mine }));
    }

    fn ask_for_help(&mut self) {
        self.send(ToDrills::Exercise(ToExercise::Explain { forwards: true }));
    }

    fn slip(&mut self) {
        let (cell, is_mine) = self.exercise().puzzle.answers()[0];
        self.say(cell, !is_mine);
    }

    fn rating(&self) -> i32 {
        self.parts().drills.deck().unwrap().rating() as i32
    }

    fn solve_puzzle(&mut self) {
        let answers = match &self.exercise().puzzle.task {
            Task::Certain(answers, _) => answers.clone(),
            Task::Safest(best, _) => vec![(best[0], false)],
        };
        for (cell, is_mine) in answers {
            self.say(cell, is_mine);
        }
    }
}

#[test]
fn every_ending_moves_the_rating_by_what_was_said_beforehand() {
    type Move = fn(&mut App);
    let quit: Move = |app| app.send(Command::PrepareToExit);
    let turn_to_all_themes: Move = |app| _ = app.drill(ToDrills::Choose(Drill::Rated(None)));
    let endings: [(Score, &[Move]); 8] = [
        (Score::Clean, &[App::solve_puzzle]),
        (Score::Nudged, &[App::ask_for_help, App::solve_puzzle]),
        (Score::SecondTry, &[App::slip, App::slip, App::solve_puzzle]),
        (Score::Missed, &[App::ask_for_help, App::ask_for_help]),
        (Score::Missed, &[|app| app.send(ToDrills::Next)]),
        (Score::Missed, &[App::slip, quit]),
        (Score::Missed, &[App::slip, |app| app.send(ToDrills::Close), quit]),
        (Score::Missed, &[App::slip, turn_to_all_themes, quit]),
    ];
    for (score, moves) in endings {
        let mut app = App::at_rated_puzzles();
        let Some(&Provenance::Dealt { stakes }) = app.parts().drills.provenance() else { panic!() };
        assert!(stakes.is_sorted_by(|a, b| a > b) && stakes[1] == 0, "{stakes:?}");
        for make in moves {
            make(&mut app);
        }
        let mut app = app.restart();
        app.drill(ToDrills::Open);
        assert_eq!(app.rating(), 800 + stakes[score as usize], "{score:?}");
    }
}

#[test]
fn a_hint_frames_numbers_and_gives_nothing_away_and_a_right_mine_is_a_flag() {
    let mut app = App::at_rated_puzzles();
    app.ask_for_help();
    let marks = app.exercise().marks();
    assert!(!marks.is_empty() && marks.iter().all(|it| it.1 == Mark::Number(0)));
    app.solve_puzzle();
    let exercise = app.exercise();
    for &(cell, is_mine) in exercise.puzzle.answers() {
        let mark = exercise.marks().into_iter().find(|it| it.0 == cell).map(|it| it.1);
        let look = if is_mine { (Tile::Flag, None) } else { (Tile::Covered, Some(Mark::Safe)) };
        assert_eq!((exercise.tile(cell), mark), look);
    }
}

#[test]
fn an_uncertain_cell_shows_two_layouts_and_the_click_that_closes_them_is_no_answer() {
    let rows = ["......", "111...", "......"].map(String::from).to_vec();
    let position = Position { rows, mines: 3, focus: Cell::new(2, 0) };
    let mut exercise = Exercise::new(Puzzle::of(&position, 0).unwrap());
    let say = |x| ToExercise::Answer { cell: Some(Cell::new(x, 0)), is_mine: true };
    assert_eq!(exercise.obey(say(0)), None);
    assert!(exercise.layouts().unwrap().with_mine.contains(&Cell::new(0, 0)));
    assert_eq!((exercise.obey(say(1)), exercise.layouts()), (None, None));
    assert_eq!(exercise.obey(say(1)), Some(Score::Missed));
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
    let missed = app.exercise().puzzle.clone();
    app.slip();
    app.think();
    app.wait(169_500);
    app.think();
    let rush = app.parts().drills.rush().unwrap();
    assert_eq!((&rush.hits[..], rush.seconds_left), (&[true, true, false][..], 1));
    app.wait(500);
    app.solve_puzzle();
    let rush = app.drill(ToDrills::Next).rush().unwrap();
    assert!(rush.is_over() && rush.is_record && rush.score() == 2);
    app.drill(ToDrills::Review(0));
    app.ask_for_help();
    assert_eq!((&app.exercise().puzzle, app.exercise().walk()), (&missed, ProofCursor(Some(0))));
    let drills = app.drill(ToDrills::Next);
    assert!(drills.exercise().is_none() && drills.rush().is_some_and(Rush::is_over));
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
    assert!(app.exercise().marks().contains(&(Cell::new(2, 1), Mark::Number(0))));
    let Some(Provenance::Stored { deed, .. }) = app.parts().drills.provenance() else { panic!() };
    assert_eq!(*deed, Some(Deed::OpenedMine(Cell::new(1, 0))));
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
fn next_goes_through_all_of_the_players_own_puzzles_in_each_round() {
    let mut app = App::lose_by_mistake();
    for _ in 0..3 {
        app.wait(1000);
        app.lay(".*.*./...../.....");
        app.left(0, 2);
        app.left(1, 0);
        app.think();
    }
    app.drill(ToDrills::Open);
    app.drill(ToDrills::Choose(Drill::Own));
    for _ in 0..2 {
        let mut cards = std::collections::HashSet::new();
        for _ in 0..4 {
            cards.insert(app.parts().drills.card().unwrap().to_owned());
            app.drill(ToDrills::Next);
        }
        assert_eq!(cards.len(), 4);
    }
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

#[test]
fn turning_the_page_or_closing_skips_no_rated_puzzle_and_keeps_its_second_try() {
    let mut app = App::launch(None, None);
    app.load();
    app.drill(ToDrills::Open);
    let (puzzle, rating) =
        (app.exercise().puzzle.clone(), app.parts().drills.deck().unwrap().rating());
    app.drill(ToDrills::Choose(Drill::Rush));
    app.drill(ToDrills::Choose(Drill::Rated(None)));
    assert_eq!(app.exercise().puzzle, puzzle);
    app.drill(ToDrills::Exercise(ToExercise::Explain { forwards: true }));
    app.drill(ToDrills::Choose(Drill::Rush));
    assert_eq!(app.parts().drills.deck().unwrap().rating(), rating);
    app.drill(ToDrills::Choose(Drill::Rated(None)));
    app.drill(ToDrills::Close);
    app.drill(ToDrills::Open);
    assert!(app.exercise().puzzle == puzzle && app.exercise().is_nudged());
    app.slip();
    app.drill(ToDrills::Close);
    app.drill(ToDrills::Open);
    assert_eq!((app.rating(), app.exercise().slips().len()), (rating as i32, 1));

    let (own, other) = (app.parts().library.player().id, app.add_player("Other"));
    for player in [other, own] {
        app.send(ToLibrary::SwitchTo(player));
        app.think();
    }
    assert!(app.rating() < rating as i32);
}

#[test]
fn a_parked_puzzle_has_the_stakes_of_the_rating_as_it_now_is() {
    let mut app = App::at_rated_puzzles();
    app.drill(ToDrills::Choose(Drill::Rated(None)));
    app.solve_puzzle();
    app.drill(ToDrills::Choose(Drill::Rated(Some(Theme::OneTwo))));
    let before = app.rating();
    app.solve_puzzle();
    assert_eq!(app.parts().drills.rating_change(), Some(app.rating() - before));
}

#[test]
fn each_theme_keeps_its_own_open_puzzle() {
    let mut app = App::at_rated_puzzles();
    app.slip();
    let puzzle = app.exercise().puzzle.clone();
    for theme in [None, Some(Theme::OneOne), Some(Theme::OneTwo)] {
        app.drill(ToDrills::Choose(Drill::Rated(theme)));
    }
    let exercise = app.exercise();
    assert_eq!((&exercise.puzzle, exercise.slips().len(), app.rating()), (&puzzle, 1, 800));
}
