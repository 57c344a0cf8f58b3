use super::*;
use crate::rules::{Deal, Dice};
use crate::store::Skin;

#[test]
fn a_loss_shows_the_mines_and_crosses_out_wrong_flags() {
    let mut table = Table::on("*.*/.../*..");
    table.left(1, 1);
    table.right(0, 0);
    table.right(1, 0);
    table.left(2, 0);
    table.press(Button::Left, 2, 2);
    assert_eq!((table.picture().as_str(), table.app.face()), ("FxX/.3./*..", Face::Dead));
    use Sound::*;
    assert_eq!(table.sounds(), [Open, Flag, Flag, Explosion, Loss]);
}

#[test]
fn a_win_reports_its_time_and_figures_once() {
    let mut table = Table::on("..*/...");
    table.configure(|settings| settings.mute = true);
    table.left(0, 0);
    table.wait(1250);
    table.left(2, 1);
    table.left(2, 1);
    let [Effect::Won(win)] = &table.app.take_effects(table.now)[..] else { panic!() };
    assert_eq!((win.game.time_ms, win.game.bbbv, win.game.bbbv_per_second()), (1250, 2, Some(1.6)));
}

#[test]
fn a_first_click_win_has_no_rate() {
    let mut table = Table::launch(Board::new(2, 2, 3).ok(), None);
    table.left(0, 1);
    let Some(Effect::Won(win)) = table.app.take_effects(table.now).pop() else { panic!() };
    assert_eq!((win.game.time_ms, win.game.bbbv_per_second()), (0, None));
}

#[test]
fn a_seed_deals_one_game_and_a_retry_repeats_it() {
    let start = Cell::new(3, 4);
    let seeded = Deal::Classic.lay(Board::EXPERT, start, &mut Dice::seeded(7, 0));
    let mut table = Table::launch(None, Some(7));
    table.app.new_game(Board::EXPERT, table.now);
    table.left(3, 4);
    assert_eq!(table.app.game().layout(), Some(&seeded));
    table.app.retry(table.now);
    assert_eq!((table.app.game().layout(), table.app.cursor()), (Some(&seeded), Some(start)));
    assert_eq!((table.app.game().status(), table.seconds()), (Status::Ready, 0));
    table.app.new_game(Board::EXPERT, table.now);
    table.left(3, 4);
    assert_ne!(table.app.game().layout(), Some(&seeded));
}

#[test]
fn options_keep_the_flags_and_reach_a_game_not_yet_begun() {
    let mut table = Table::launch(Board::new(5, 5, 16).ok(), None);
    table.right(0, 0);
    table.configure(|s| (s.opening, s.marks, s.skin) = (true, true, Skin::Dark));
    table.right(4, 0);
    table.right(4, 0);
    assert_eq!(table.picture(), "F...?/...../...../...../.....");
    table.left(2, 2);
    assert_eq!(table.app.face(), Face::Cool);
}

#[test]
fn win_by_flags_cannot_be_switched_on_to_probe_a_game_under_way() {
    let mut table = Table::on("..*/...");
    table.left(0, 0);
    table.configure(|settings| settings.win_by_flags = true);
    table.right(2, 0);
    assert_eq!(table.app.game().status(), Status::Playing);
}

#[test]
fn settings_and_the_last_board_survive_a_restart() {
    let mut table = Table::launch(None, None);
    table.configure(|settings| (settings.skin, settings.volume) = (Skin::Blue, 25));
    table.app.new_game(Board::INTERMEDIATE, table.now);
    let before = table.app.settings().clone();
    let table = table.restart();
    assert_eq!((table.app.settings(), table.app.game().board()), (&before, Board::INTERMEDIATE));
}
