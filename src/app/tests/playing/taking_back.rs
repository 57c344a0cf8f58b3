//! A game that was replaced.

use super::*;

fn long_game() -> App {
    let mut app = App::fresh();
    app.left(4, 4);
    app.wait(60_000);
    app.think();
    app
}

fn after_a_restart(app: App) -> Vec<(Outcome, bool)> {
    let mut app = app.restart();
    app.load();
    app.results()
}

#[test]
fn it_comes_back_paused_after_stray_keys_and_clicks_and_ends_once() {
    let mut app = long_game();
    let before = app.picture();
    app.send(ToTable::NewGame("9x9/70".parse().ok()));
    assert!(app.think().contains(&Cue::Replaced));
    app.left(0, 0);
    app.send(ToTable::NewGame(Some(Board::EXPERT)));
    app.send(ToTable::TakeBack);
    assert_eq!((app.parts().table.phase(), app.seconds()), (Phase::Paused, 61));
    app.send(ToTable::TogglePause);
    assert_eq!(app.picture(), before);
    assert!(app.win_in(0).game.paused);
    assert_eq!(after_a_restart(app), [(Outcome::Abandoned, false), (Outcome::Won, false)]);
}

#[test]
fn it_is_abandoned_once_the_next_gets_somewhere_or_shows_its_mines() {
    let ways: [fn(&mut App); 3] = [
        |app| {
            app.send(ToTable::NewGame(None));
            app.left(4, 4);
            app.wait(10_000);
        },
        |app| {
            app.send(ToTable::NewGame(None));
            app.win_in(100);
        },
        |app| {
            app.send(ToTable::Retry);
            app.left(4, 4);
        },
    ];
    for way in ways {
        let mut app = long_game();
        way(&mut app);
        app.think();
        assert!(!app.parts().table.can_take_back());
        assert_eq!(app.results()[0], (Outcome::Abandoned, false));
    }
}

#[test]
fn quitting_abandons_it_and_keeps_the_next() {
    let mut app = long_game();
    app.send(ToTable::NewGame(None));
    app.left(0, 0);
    let id = app.parts().table.id();
    let app = app.restart();
    assert_eq!(app.parts().table.id(), id);
    assert_eq!(after_a_restart(app), [(Outcome::Abandoned, false)]);
}

#[test]
fn it_is_abandoned_once_a_second_game_begins_after_it() {
    let mut app = long_game();
    app.send(ToTable::NewGame(None));
    app.left(4, 4);
    let mine = app.cells(true)[0];
    app.left(mine.x, mine.y);
    app.send(ToTable::NewGame(None));
    assert!(app.parts().table.can_take_back());
    app.left(4, 4);
    assert!(!app.parts().table.can_take_back());
    assert_eq!(app.results(), [(Outcome::Lost, false), (Outcome::Abandoned, false)]);
}

#[test]
fn a_long_game_that_the_command_line_passes_over_is_offered_back() {
    let launch = Launch { board: Some(Board::EXPERT), ..Launch::default() };
    assert!(long_game().restart_with(launch).think().contains(&Cue::PassedOver));
}

#[test]
fn a_backup_does_not_give_it_up() {
    let mut app = long_game();
    app.send(ToTable::NewGame(None));
    app.back_up();
    app.send(ToTable::TakeBack);
    assert_eq!((app.parts().table.phase(), app.seconds()), (Phase::Paused, 61));
}
