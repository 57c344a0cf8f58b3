use engine::rules::Deal;

use super::*;

#[test]
fn a_loss_shows_the_mines_and_crosses_out_wrong_flags() {
    let mut app = App::on("*.*/.../*..");
    app.left(1, 1);
    app.right(0, 0);
    app.right(1, 0);
    app.left(2, 0);
    app.press(Button::Left, 2, 2);
    assert_eq!((app.picture().as_str(), app.parts().picture().face()), ("FxX/.3./*..", Face::Dead));
    use Sound::*;
    assert_eq!(app.sounds(), [Open, Flag, Flag, Explosion, Loss]);
}

#[test]
fn a_win_reports_its_time_and_figures_once() {
    let mut app = App::on("..*/...");
    app.configure(|settings| settings.mute = true);
    app.left(0, 0);
    app.wait(1250);
    app.left(2, 1);
    app.left(2, 1);
    let [Cue::Won(win)] = &app.think()[..] else { panic!() };
    assert_eq!((win.game.time_ms, win.game.bbbv, win.game.bbbv_per_second()), (1250, 2, Some(1.6)));
}

#[test]
fn a_first_click_win_has_no_rate() {
    let mut app = App::launch(Board::new(2, 2, 3).ok(), None);
    app.left(0, 1);
    let [.., Cue::Sound(Sound::Win), Cue::Won(win)] = app.think()[..] else { panic!() };
    assert_eq!((win.game.time_ms, win.game.bbbv_per_second()), (0, None));
}

#[test]
fn a_seed_deals_one_game_and_a_retry_repeats_it() {
    let start = Cell::new(3, 4);
    let seeded = Deal::Classic.lay(Board::EXPERT, start, &mut Dice::seeded(7, 0));
    let mut app = App::launch(None, Some(7));
    app.send(ToTable::NewGame(Some(Board::EXPERT)));
    app.left(3, 4);
    assert_eq!(app.game().layout(), Some(&seeded));
    app.send(ToTable::Retry);
    assert_eq!((app.game().layout(), app.parts().table.cursor()), (Some(&seeded), Some(start)));
    assert_eq!((app.game().status(), app.seconds()), (Status::Ready, 0));
    app.send(ToTable::NewGame(Some(Board::EXPERT)));
    app.left(3, 4);
    assert_ne!(app.game().layout(), Some(&seeded));
}

#[test]
fn options_keep_the_flags_and_reach_a_game_not_yet_begun() {
    let mut app = App::launch(Board::new(5, 5, 16).ok(), None);
    app.right(0, 0);
    app.configure(|s| (s.opening, s.marks, s.skin) = (true, true, "dark".into()));
    app.right(4, 0);
    app.right(4, 0);
    assert_eq!(app.picture(), "F...?/...../...../...../.....");
    app.left(2, 2);
    assert_eq!(app.parts().picture().face(), Face::Cool);
}

#[test]
fn win_by_flags_cannot_be_switched_on_to_probe_a_game_under_way() {
    let mut app = App::on("..*/...");
    app.left(0, 0);
    app.configure(|settings| settings.win_by_flags = true);
    app.right(2, 0);
    assert_eq!(app.game().status(), Status::Playing);
}

#[test]
fn settings_and_the_last_board_survive_a_restart() {
    let mut app = App::launch(None, None);
    app.configure(|settings| (settings.skin, settings.volume) = ("blue".into(), 25));
    app.send(ToTable::NewGame(Some(Board::INTERMEDIATE)));
    let before = app.parts().library.settings().clone();
    let app = app.restart();
    assert_eq!(
        (app.parts().library.settings(), app.game().board()),
        (&before, Board::INTERMEDIATE)
    );
}
