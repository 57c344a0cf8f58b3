//! Whatever costs a long game its score, or a daily try, is asked about first.

use engine::rules::Origin;

use super::*;

const HELP: [ToCoach; 7] = [
    ToCoach::Hint,
    ToCoach::ToggleOverlay,
    ToCoach::ToggleSolver,
    ToCoach::Undo,
    ToCoach::Analyse,
    ToCoach::RevealCode,
    ToCoach::RevealLink,
];

/// A first try at today's Beginner board, with a flag that can be undone.
fn daily() -> App {
    let mut app = App::launch(None, None);
    app.configure(|settings| settings.warned_of_help = true);
    app.load();
    app.send(ToLibrary::PlayDaily { day: FIRST_DAY, board: Board::BEGINNER });
    app.think();
    let (start, mine) = (app.game().record().recipe.unwrap().start, app.cells(true)[0]);
    app.left(start.x, start.y);
    app.right(mine.x, mine.y);
    app
}

fn ordinary(ms: u64) -> App {
    let mut app = App::fresh();
    app.configure(|settings| settings.warned_of_help = true);
    app.left(4, 4);
    app.right(0, 0);
    app.wait(ms);
    app
}

#[test]
fn help_in_a_daily_or_a_long_game_costs_nothing_until_it_is_agreed_to() {
    for help in HELP {
        for mut app in [daily(), ordinary(10_000)] {
            app.send(help);
            assert!(app.think().contains(&Cue::Asked));
            assert_eq!(
                (app.parts().coach.question(), app.game().was_helped()),
                (Some(help), false)
            );
            app.send(ToCoach::Dismiss);
            app.send(ToCoach::Agree);
            assert_eq!((app.parts().coach.question(), app.game().was_helped()), (None, false));
            app.send(help);
            app.send(ToCoach::Agree);
            assert!(app.game().was_helped(), "{help:?}");
        }
        let mut short = ordinary(9000);
        short.send(help);
        assert!(short.game().was_helped(), "{help:?}");
    }
}

#[test]
fn a_slip_of_the_finger_is_no_agreement_even_twice_and_a_move_ends_the_question() {
    let mut app = daily();
    app.send(ToCoach::ToggleOverlay);
    app.send(ToCoach::ToggleOverlay);
    assert!(!app.game().was_helped());
    let mine = app.cells(true)[1];
    app.right(mine.x, mine.y);
    assert_eq!(app.parts().coach.question(), None);
    app.send(ToCoach::Hint);
    app.send(ToCoach::Hint);
    assert!(app.game().was_helped());
}

#[test]
fn every_way_to_another_game_asks_before_it_gives_up_a_daily_try() {
    let ways: [fn(&App) -> Command; 6] = [
        |_| ToTable::NewGame(None).into(),
        |_| ToTable::NewGame(Some(Board::EXPERT)).into(),
        |_| ToTable::Retry.into(),
        |app| ToTable::PlayCode(app.game().record().recipe.unwrap()).into(),
        |app| ToTable::Practise(Practice::Again(app.game().record().clone())).into(),
        |_| ToLibrary::PlayDaily { day: FIRST_DAY, board: Board::INTERMEDIATE }.into(),
    ];
    for way in ways {
        let mut app = daily();
        let id = app.parts().table.id();
        app.send(way(&app));
        assert!(app.parts().table.has_a_question());
        app.send(ToTable::Answer { gives_up: false });
        assert_eq!((app.parts().table.id(), app.results()), (id, vec![]));
        app.send(way(&app));
        app.send(ToTable::Answer { gives_up: true });
        assert_ne!(app.parts().table.id(), id);
        assert_eq!(app.results(), [(Outcome::Abandoned, false)]);
    }
}

#[test]
fn a_daily_try_that_the_command_line_passed_over_is_still_under_way() {
    let mut app = daily().restart_with(Launch { board: Some(Board::EXPERT), ..Launch::default() });
    app.load();
    assert_eq!(app.parts().table.daily_set_aside(), Some((FIRST_DAY, Board::BEGINNER)));
    app.send(ToLibrary::PlayDaily { day: FIRST_DAY, board: Board::BEGINNER });
    assert_eq!((app.game().record().origin, app.game().status()), (Origin::Daily, Status::Playing));
}

#[test]
fn a_retry_of_a_lost_daily_board_is_a_second_try_at_it() {
    let mut app = daily();
    let mine = app.cells(true)[1];
    app.left(mine.x, mine.y);
    app.send(ToTable::Retry);
    app.think();
    let record = app.game().record();
    assert_eq!((record.daily, record.origin), (Some(FIRST_DAY), Origin::Seed));
}

#[test]
fn help_that_would_end_a_streak_is_asked_about_even_in_a_short_game() {
    let mut app = ordinary(0);
    app.right(0, 0);
    app.right(0, 0);
    app.win_in(1000);
    app.send(ToTable::NewGame(None));
    app.left(4, 4);
    app.send(ToCoach::Hint);
    assert_eq!(
        (app.parts().coach.question(), app.game().was_helped()),
        (Some(ToCoach::Hint), false)
    );
}

#[test]
fn a_daily_board_that_is_cleared_after_an_undone_loss_is_no_daily_win() {
    let mut app = daily();
    let mine = app.cells(true)[1];
    app.left(mine.x, mine.y);
    app.send(ToCoach::Undo);
    app.cells(false).into_iter().for_each(|cell| app.left(cell.x, cell.y));
    let won = |cue| if let Cue::Won(win) = cue { Some(win) } else { None };
    let win = app.think().into_iter().find_map(won).unwrap();
    assert_eq!((win.game.practice, app.parts().dailies.win(&win.game, FIRST_DAY)), (true, None));
}
