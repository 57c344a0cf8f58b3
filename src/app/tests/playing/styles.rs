//! The styles of play for one run, and the Evil board.

use engine::rules::{Deal, Guesses};

use super::*;
use crate::store::{PlayStyle, Switch};

fn run_in(style: PlayStyle) -> App {
    App::launch(None, None).restart_with(Launch { style: Some(style), ..Launch::default() })
}

fn style(app: &App) -> Option<PlayStyle> {
    PlayStyle::of(app.parts().library.settings())
}

fn defaults_with(switch: Switch) -> Settings {
    let mut settings = Settings::default();
    settings.set(switch, true);
    settings
}

fn deal(app: &App) -> Deal {
    app.game().record().rules.deal
}

#[test]
fn a_style_for_one_run_holds_for_every_player_and_is_stored_for_none() {
    let mut app = run_in(PlayStyle::Relaxed);
    let first = app.parts().library.player().id;
    assert_eq!(
        (deal(&app), app.game().record().rules.guesses),
        (Deal::Opening, Guesses::Forgiving)
    );
    app.configure(|settings| settings.tick = true);
    app.send(ToLibrary::AddPlayer("Bo".parse().unwrap()));
    app.think();
    assert_ne!(app.parts().library.player().id, first);
    assert_eq!(style(&app), Some(PlayStyle::Relaxed));
    app.configure(|settings| settings.marks = true);

    let mut app = app.restart();
    assert_eq!(*app.parts().library.settings(), defaults_with(Switch::Marks));
    app.send(ToLibrary::SwitchTo(first));
    app.think();
    assert_eq!(*app.parts().library.settings(), defaults_with(Switch::Tick));
}

#[test]
fn what_the_player_chooses_in_such_a_run_is_stored() {
    let mut app = run_in(PlayStyle::Speed);
    app.send(ToLibrary::SetSwitch(Switch::Opening, true));
    assert_eq!((style(&app), deal(&app)), (None, Deal::Opening));
    let app = app.restart();
    assert_eq!(*app.parts().library.settings(), defaults_with(Switch::Opening));

    let mut app = run_in(PlayStyle::Speed);
    app.send(ToLibrary::SetStyle(PlayStyle::Speed));
    assert_eq!(style(&app.restart()), Some(PlayStyle::Speed));
}

#[test]
fn a_style_wins_over_the_stored_guesses_and_the_flags_win_over_it() {
    let mut app = App::launch(None, None);
    app.send(ToLibrary::SetNoGuess(NoGuess::AnyGrade));
    let launch = Launch { style: Some(PlayStyle::Relaxed), ..Launch::default() };
    let app = app.restart_with(launch.clone());
    assert_eq!(deal(&app), Deal::Opening);
    let guesses = Some(Guesses::Strict);
    let app = app.restart_with(Launch { no_guess: NoGuess::AnyGrade, guesses, ..launch });
    assert_eq!((deal(&app), app.game().record().rules.guesses), (Deal::NoGuess, Guesses::Strict));
}

#[test]
fn evil_needs_no_guess_in_every_game_and_leaves_other_boards_alone() {
    let mut app = App::launch(None, None);
    app.configure(|settings| settings.evil = true);
    app.send(ToTable::NewGame(Some(Board::EVIL)));
    app.left(15, 10);
    app.think();
    assert_eq!((app.game().status(), deal(&app)), (Status::Playing, Deal::NoGuess));
    for command in [ToTable::Retry, ToTable::NewGame(None)] {
        app.send(command);
        assert_eq!(deal(&app), Deal::NoGuess);
    }
    let mut app = app.restart();
    assert_eq!((app.game().board(), deal(&app)), (Board::EVIL, Deal::NoGuess));
    app.send(ToTable::NewGame(Some(Board::EXPERT)));
    assert_eq!(deal(&app), Deal::Classic);

    for board in [Board::EXPERT, Board::EVIL] {
        app.send(ToTable::NewGame(Some(Board::EVIL)));
        assert_eq!(deal(&app), Deal::NoGuess);
        app = app.restart_with(Launch { board: Some(board), ..Launch::default() });
        assert_eq!(deal(&app), Deal::Classic);
    }
}

#[test]
fn the_speed_style_for_one_run_starts_on_its_own_beginner_board_and_leaves_the_stored_one() {
    let speed = Launch { style: Some(PlayStyle::Speed), ..Launch::default() };
    let mut app = App::launch(None, None).restart_with(speed);
    app.send(ToTable::NewGame(None));
    assert_eq!(app.game().board(), Board::OLD_BEGINNER);
    assert_eq!(app.restart().game().board(), Board::BEGINNER);
}

#[test]
fn a_beginner_board_follows_the_style_at_once_or_with_the_next_game() {
    let mut app = App::launch(None, None);
    for (style, board) in
        [(PlayStyle::Speed, Board::OLD_BEGINNER), (PlayStyle::Classic, Board::BEGINNER)]
    {
        app.send(ToLibrary::SetStyle(style));
        assert_eq!(app.game().board(), board);
    }
    app.left(4, 4);
    app.send(ToLibrary::SetStyle(PlayStyle::Speed));
    app.send(ToTable::Retry);
    assert_eq!(app.game().board(), Board::BEGINNER);
    app.send(ToTable::NewGame(None));
    assert_eq!(app.game().board(), Board::OLD_BEGINNER);
    let can_take_back = app.parts().table.can_take_back();
    app.send(ToLibrary::SetStyle(PlayStyle::Classic));
    assert_eq!(app.game().board(), Board::BEGINNER);
    assert_eq!(app.parts().table.can_take_back(), can_take_back);

    app.send(ToTable::NewGame(Some(Board::EXPERT)));
    app.send(ToLibrary::SetStyle(PlayStyle::Speed));
    app.send(ToTable::NewGame(None));
    assert_eq!(app.game().board(), Board::EXPERT);
}
