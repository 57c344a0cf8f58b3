use engine::analysis::{Badge, Calendar, DailyMark};
use engine::generate::medals::Medal;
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
fn a_first_try_that_was_about_to_be_replaced_goes_on_and_does_not_begin_again() {
    let mut app = loaded();
    let start = begin(&mut app, TODAY);
    app.left(start.x, start.y);
    app.wait(3000);
    app.send(ToTable::NewGame(None));
    begin(&mut app, TODAY);
    assert_eq!((app.game().record().origin, app.seconds()), (Origin::Daily, 4));
}

/// Plays a board for so long, to a win or onto a mine.
fn play(app: &mut App, day: Day, board: Board, ms: u64, wins: bool) -> Option<DailyWin> {
    app.send(ToLibrary::PlayDaily { day, board });
    app.think();
    let start = app.game().awaited_start().unwrap();
    app.left(start.x, start.y);
    app.wait(ms);
    for cell in app.cells(!wins) {
        if !app.game().status().is_over() {
            app.left(cell.x, cell.y);
        }
    }
    // No job has run, as the win is shown at once.
    let today = app.time().today();
    app.runner.catch_up().into_iter().find_map(|cue| match cue {
        Cue::Won(win) => app.parts().dailies.win(&win.game, today),
        _ => None,
    })
}

fn states(app: &mut App, day: Day) -> [DailyState; 3] {
    app.send(ToDailies::Show(day));
    app.think();
    let today = app.time().today();
    app.parts().dailies.states(day, today, &app.parts().table)
}

#[test]
fn a_win_has_its_medal_the_next_one_the_streak_and_the_next_board() {
    let mut app = loaded();
    states(&mut app, TODAY);
    let times = app.parts().dailies.medal_times(TODAY, Board::BEGINNER).unwrap();
    let mut app = app.restart();
    app.load();
    assert_eq!(play(&mut app, TODAY, Board::INTERMEDIATE, 1000, false), None);
    let time_ms = times.silver * 1000;
    let expected = DailyWin {
        day: TODAY,
        mark: DailyMark::Medal(Medal::Silver),
        next_medal: Some((Medal::Gold, times.gold)),
        streak: 1,
        badge: None,
        next_board: Some(Board::EXPERT),
    };
    assert_eq!(play(&mut app, TODAY, Board::BEGINNER, time_ms.into(), true), Some(expected));

    let mut app = app.restart();
    app.load();
    let slow = play(&mut app, TODAY, Board::EXPERT, 3_600_000, true).unwrap();
    assert_eq!((slow.mark, slow.next_board), (DailyMark::Solved, Some(Board::INTERMEDIATE)));
    assert_eq!(slow.next_medal.unwrap().0, Medal::Bronze);
    let second = play(&mut app, TODAY, Board::INTERMEDIATE, 1000, true).unwrap();
    assert_eq!((second.mark, second.next_medal, second.next_board), (DailyMark::Later, None, None));
    app.think();
    let beginner = DailyState::Played { mark: expected.mark, time_ms };
    assert_eq!(app.parts().dailies.results(TODAY)[0], beginner);
}

#[test]
fn late_solves_fill_a_month_once_and_make_no_streak() {
    let mut app = loaded();
    let mut badges = Vec::new();
    for number in (1..=30).chain([30]) {
        let win =
            play(&mut app, Day::constant(2026, 11, number), Board::BEGINNER, 1, true).unwrap();
        assert_eq!((win.mark, win.streak), (DailyMark::Later, 0));
        badges.extend(win.badge.map(|badge| (number, badge)));
    }
    assert_eq!(badges, [(30, Badge::Full)]);
}

#[test]
fn a_win_with_help_has_no_medal_and_fills_no_day() {
    let mut app = loaded();
    app.configure(|settings| settings.warned_of_help = true);
    begin(&mut app, TODAY);
    let layout = app.game().layout().unwrap();
    app.send(ToViewer::WatchFile(engine::formats::link(layout).into()));
    app.think();
    assert_eq!(states(&mut app, TODAY)[0], DailyState::Seen);
    let win = play(&mut app, TODAY, Board::BEGINNER, 1000, true).unwrap();
    assert_eq!((win.mark, win.next_medal, win.streak), (DailyMark::Helped, None, 0));
    assert_eq!(app.parts().dailies.calendar().month(TODAY).solved_days, 0);
}

#[test]
fn the_waiting_boards_follow_games_midnight_and_the_player() {
    let mut app = loaded();
    let waiting = |app: &App, day| app.parts().dailies.waiting(day);
    assert_eq!(waiting(&app, TODAY), 3);
    play(&mut app, TODAY, Board::BEGINNER, 1000, true);
    play(&mut app, TODAY, Board::EXPERT, 1000, false);
    assert_eq!((waiting(&app, TODAY), waiting(&app, TODAY.tomorrow().unwrap())), (1, 3));
    let (first, other) = (app.parts().library.player().id, app.add_player("Bo"));
    for (player, boards) in [(other, 3), (first, 1)] {
        app.send(ToLibrary::SwitchTo(player));
        app.think();
        assert_eq!(waiting(&app, TODAY), boards);
    }
}

#[test]
fn the_calendar_says_whether_a_try_would_count_and_looking_at_it_costs_nothing() {
    use DailyState::{Seen, UnderWay, Unplayed};
    let mut app = loaded();
    assert_eq!(states(&mut app, TODAY), [Unplayed; 3]);
    let start = begin(&mut app, TODAY);
    app.left(start.x, start.y);
    app.wait(3000);
    assert_eq!(states(&mut app, TODAY), [UnderWay, Unplayed, Unplayed]);
    app.send(ToTable::NewGame(None));
    assert_eq!(states(&mut app, TODAY), [UnderWay, Unplayed, Unplayed]);
    app.send(ToTable::Answer { gives_up: true });
    let win = play(&mut app, TODAY, Board::EXPERT, 1000, true).unwrap();
    assert_eq!(win.mark, DailyMark::Medal(Medal::Gold));

    app.send(ToLibrary::ResetStatistics(app.parts().library.player().id, Origins::Played));
    let mut app = app.restart();
    app.load();
    assert_eq!(states(&mut app, TODAY), [Seen, Unplayed, Seen]);
}
