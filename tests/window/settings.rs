//! The settings window, the styles of play and the ready-made boards.

use serde_json::json;

use crate::desktop::wait_until;
use crate::game::{Game, data_dir, desktop, lines};

#[test]
fn a_style_is_chosen_on_its_card_and_gives_the_small_beginner_board() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "expert");
    game.keys("ctrl+,");
    game.dialog("Settings");
    game.keys("Tab Right Right space");
    game.wait_for_setting("small_beginner", true);
    game.keys("Escape");
    game.wait_for_no_dialog();
    game.keys("1");
    game.wait_for_setting("board", "8x8/10");
    game.keys("alt+o c 1");
    game.wait_for_board(9, 9);
}

#[test]
fn an_option_applies_at_once() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    game.keys("ctrl+,");
    game.dialog("Settings");
    game.keys("Down Down Tab Tab space");
    game.wait_for_setting("marks", true);
    game.right((0, 0));
    game.right((0, 0));
    game.expect((0, 0), '?');
}

#[test]
fn the_answers_on_guessing_exclude_each_other() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    game.keys("alt+o u");
    game.dialog("Settings");
    game.keys("Tab Down Down");
    game.wait_for_setting("guesses", "strict");
    game.keys("Down");
    game.wait_for_setting("no_guess", true);
    game.wait_for_setting("guesses", "classic");
    game.keys("Tab Down");
    game.wait_for_setting("grade", "single");
    game.keys("shift+Tab Up");
    game.wait_for_setting("no_guess", false);
    game.wait_for_setting("guesses", "strict");
}

#[test]
fn keys_that_an_earlier_release_stored_still_work() {
    let desktop = desktop();
    std::fs::create_dir(data_dir(&desktop)).unwrap();
    let keys =
        json!({"keys": {"show Keys": ["K"], "board 14x14/35": ["5"], "toggle marks": ["Q"]}});
    std::fs::write(data_dir(&desktop).join("settings.json"), keys.to_string()).unwrap();
    let game = Game::seeded(&desktop, "beginner");
    game.keys("5 q");
    game.wait_for_board(14, 14);
    game.wait_for_setting("marks", true);
    game.keys("k");
    game.dialog("Settings");
    game.keys("Delete");
    let mut keys = keys["keys"].clone();
    keys["do OpenCell"] = json!([]);
    game.wait_for_setting("keys", keys);
}

#[test]
fn a_style_on_the_command_line_is_not_stored() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board expert --style SPEED", &[]);
    game.keys("1");
    game.wait_for_setting("board", "8x8/10");
    game.wait_for_setting("small_beginner", false);
}

#[test]
fn evil_is_a_ready_made_board_that_needs_no_guess() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board beginner", &[]);
    game.keys("4");
    game.dialog("Custom board");
    game.keys("shift+Tab Down Down Return");
    game.wait_for_board(30, 20);
    game.wait_for_no_dialog();
    game.left((15, 10));
    game.expect_open((15, 10));
    game.keys("1");
    game.wait_for_board(9, 9);
    game.wait_for_setting("no_guess", false);
    game.quit();
    wait_until("the game", || lines(&desktop, "history").iter().any(|it| it["deal"] == "no-guess"));
}
