//! The menus, and the dialogs and settings that they lead to.

use crate::desktop::{LEFT, wait_until};
use crate::game::{Game, MENU_HEIGHT, data_dir, desktop};

#[test]
fn shortcuts_choose_boards_and_start_games() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    for (key, columns, rows) in [("2", 16, 16), ("3", 30, 16), ("1", 9, 9)] {
        game.keys(key);
        game.wait_for_board(columns, rows);
    }
    for key in ["F2", "ctrl+n"] {
        game.right((0, 0));
        game.expect((0, 0), 'F');
        game.keys(key);
        game.expect((0, 0), '.');
    }
}

#[test]
fn menus_work_by_mnemonics_arrows_and_escape() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    let closed = desktop.screenshot(game.rect());
    game.keys("alt+g y");
    game.menus(2);
    game.keys("Escape");
    game.menus(1);
    game.keys("Escape");
    game.menus(0);
    wait_until("the window as it was", || desktop.screenshot(game.rect()) == closed);

    game.keys("alt+g Down Down Down Down Down Return");
    game.wait_for_board(16, 16);
    // The pointer rests where the menu opens, which must not move the light.
    desktop.move_to(game.rect().at(100, 100));
    game.keys("F10 Right Right Down");
    let menu = game.menus(1)[0];
    wait_until("the first row to be lit", || desktop.pixel(menu.at(5, 5)) == 0x000080);
    game.keys("Down Return");
    game.wait_for_setting("guesses", "forgiving");
}

#[test]
fn on_the_smallest_board_the_last_item_is_reached_by_click_and_by_drag() {
    let desktop = desktop();
    for drag in [false, true] {
        let mut game = Game::seeded(&desktop, "2x2/1");
        desktop.move_to(game.rect().at(20, MENU_HEIGHT / 2));
        desktop.press(LEFT);
        let menu = game.menus(1)[0];
        assert!(menu.bottom() > game.rect().bottom() && desktop.screen().contains(menu));
        let exit = menu.at(40, menu.height as i32 - 12);
        if !drag {
            desktop.release(LEFT);
            desktop.move_to(exit);
            desktop.press(LEFT);
        }
        desktop.move_to(exit);
        desktop.release(LEFT);
        assert!(game.process.wait_for_exit().success());
    }
}

#[test]
fn menus_inside_the_window_scroll_to_the_last_item() {
    let desktop = desktop();
    let mut game =
        Game::start(&desktop, "--board 2x2/1 --zoom 1", &[("SUREFOOT_INLINE_MENUS", "1")]);
    game.keys("alt+g Up");
    let exit = game.rect().at(8, game.rect().height as i32 - 12);
    wait_until("the last row to be lit", || desktop.pixel(exit) == 0x000080);
    assert_eq!(desktop.popups(), []);
    desktop.click_at(exit, LEFT);
    assert!(game.process.wait_for_exit().success());
}

#[test]
fn the_click_that_closes_a_menu_opens_no_cell() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "expert");
    game.keys("alt+g");
    game.menus(1);
    game.left((29, 15));
    game.menus(0);
    game.right((29, 15));
    game.expect((29, 15), 'F');
}

#[test]
fn the_custom_dialog_holds_back_a_bad_board_and_the_main_window() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "expert");
    game.keys("4");
    let dialog = game.dialog("Custom board");
    game.right((0, 0));
    game.keys("1 2 Tab 1 0 Tab 1 2 0 Return");
    let red = |colour: &u32| *colour == 0x900000;
    wait_until("the explanation", || {
        desktop.screenshot(desktop.rect(dialog)).pixels().iter().any(red)
    });
    assert_eq!(game.sees((0, 0)), '.');
    game.keys("1 1 9 Return");
    game.wait_for_board(12, 10);
    game.wait_for_setting("board", "12x10/119");
}

#[test]
fn help_and_about_open_and_close_by_key() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    for (keys, title) in [("F1", "How to play"), ("alt+h a", "About Surefoot")] {
        game.keys(keys);
        assert!(desktop.screen().contains(desktop.rect(game.dialog(title))));
        game.keys("Escape");
        game.wait_for_no_dialog();
    }
}

#[test]
fn the_skin_changes_live_and_survives_a_restart_with_the_board() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "intermediate");
    let is_dark = |game: &Game| desktop.pixel(game.rect().at(6, 50)) == 0x33373D;
    game.keys("alt+o k d");
    wait_until("the dark skin", || is_dark(&game));
    game.quit();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    game.wait_for_board(16, 16);
    assert!(is_dark(&game));
}

#[test]
fn damaged_settings_are_set_aside_with_a_message() {
    let desktop = desktop();
    std::fs::create_dir(data_dir(&desktop)).unwrap();
    std::fs::write(data_dir(&desktop).join("settings.json"), "{oops").unwrap();
    let game = Game::start(&desktop, "--zoom 1 --board beginner", &[]);
    desktop.window("Message");
    game.wait_for_board(9, 9);
    let kept = data_dir(&desktop).join("settings.json.damaged-1");
    assert_eq!(std::fs::read_to_string(kept).unwrap(), "{oops");
}
