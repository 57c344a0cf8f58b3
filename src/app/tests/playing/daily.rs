use engine::analysis::Calendar;
use engine::rules::Guesses;

use super::*;

const TODAY: Day = FIRST_DAY;

fn begin(app: &mut App, day: Day) -> Cell {
    app.send(ToLibrary::PlayDaily { day, board: Board::BEGINNER });
    app.think();
    app.game().record().recipe.unwrap().start
}

fn loaded() -> App {
    let mut app = App::launch(None, None);
    app.send(ToLibrary::SetGuesses(Guesses::Strict));
    app.load();
    app
}

#[test]
fn only_the_marked_cell_begins_it_and_the_first_try_outlasts_quitting() {
    let mut app = loaded();
    let start = begin(&mut app, TODAY);
    assert_eq!(app.parts().picture().marks(), [(start, Mark::Safe)]);
    app.left(0, 0);
    assert_eq!(app.game().status(), Status::Ready);
    app.left(start.x, start.y);
    app.wait(7000);
    let mut app = app.restart();
    app.load();
    begin(&mut app, TODAY);
    app.send(ToTable::TogglePause);
    app.cells(false).into_iter().for_each(|cell| app.left(cell.x, cell.y));
    let [game] = *app.parts().library.history() else { panic!() };
    assert_eq!((game.result, game.time_ms, game.guesses), (Outcome::Won, 7000, Guesses::Classic));
    assert!(!game.practice && !game.earns_a_score());
    assert_eq!(Calendar::of(&[game]).streak(TODAY), 1);
}

#[test]
fn later_tries_and_past_days_are_practice() {
    let mut app = loaded();
    for day in [TODAY, TODAY, TODAY.yesterday().unwrap()] {
        let (start, mine) = (begin(&mut app, day), app.cells(true)[0]);
        app.left(start.x, start.y);
        app.left(mine.x, mine.y);
    }
    assert_eq!(app.results(), [false, true, true].map(|practice| (Outcome::Lost, practice)));
}

#[test]
fn a_first_try_that_was_just_replaced_goes_on_and_does_not_begin_again() {
    let mut app = loaded();
    let start = begin(&mut app, TODAY);
    app.left(start.x, start.y);
    app.wait(3000);
    app.send(ToTable::NewGame(None));
    begin(&mut app, TODAY);
    assert_eq!((app.game().record().origin, app.seconds()), (Origin::Daily, 4));
}
