//! What must not be done on the window's thread while the clock runs.

use std::sync::mpsc;

use super::*;

fn playing() -> App {
    let mut app = App::fresh();
    app.load();
    app.send(ToTable::HasFocus(true));
    app.left(4, 4);
    app
}

#[test]
fn an_import_that_ends_during_play_is_taken_in_and_asked_about_once_play_stops() {
    let stops: [fn(&mut App); 3] = [
        |app| app.send(ToTable::Pause),
        |app| app.send(ToTable::HasFocus(false)),
        |app| app.send(ToTable::NewGame(None)),
    ];
    for stop in stops {
        let mut app = playing();
        let others = |app: &App| {
            let library = &app.parts().library;
            library.results().imported_from_others(library.player().id).len()
        };
        assert!(!app.import_wins(&["Bo", "Cy"]).contains(&Cue::AskAboutNames));
        assert_eq!(others(&app), 0);
        stop(&mut app);
        assert!(app.think().contains(&Cue::AskAboutNames));
        assert_eq!(others(&app), 2);
    }
}

#[test]
fn the_first_reading_does_not_wait_for_a_resumed_game_to_end() {
    let mut app = App::fresh();
    app.win_in(1000);
    app.send(ToTable::NewGame(None));
    app.left(4, 4);
    let mut app = app.restart();
    app.send(ToTable::HasFocus(true));
    app.send(ToTable::TogglePause);
    app.load();
    assert!(app.parts().table.is_being_played());
    assert_eq!(app.results(), [(Outcome::Won, false)]);
}

#[test]
fn the_click_that_gives_up_a_replaced_game_writes_nothing_and_a_kill_still_keeps_it() {
    let mut app = playing();
    app.wait(1000);
    app.send(ToTable::NewGame(None));
    app.think();
    app.left(4, 4);
    assert_eq!(app.results(), [(Outcome::Abandoned, false)]);
    let player = app.parts().library.player().id.to_string();
    assert!(!app.folder.path().join("players").join(player).join("ended").exists());
    assert_eq!(app.kill().results(), [(Outcome::Abandoned, false)]);
}

#[test]
fn a_job_works_on_the_very_games_in_memory_and_a_later_game_does_not_reach_it() {
    let mut app = App::fresh();
    app.win_in(1000);
    let (player, (tell, told)) = (app.parts().library.player().id, mpsc::channel());
    let address = app.parts().library.history().as_ptr().addr();
    app.send(ToLibrary::WorkOut(Box::new(move |results| {
        let games = results.history(player);
        tell.send((games.as_ptr().addr(), games.len())).unwrap();
    })));
    assert!(told.try_recv().is_err());
    app.send(ToTable::NewGame(None));
    app.win_in(2000);
    assert_eq!((told.try_recv(), app.results().len()), (Ok((address, 1)), 2));
}
