//! Boards that are picked by a filter.

use crate::desktop::{wait_for, wait_until};
use crate::game::{Game, desktop, lines};

/// The tick on the cell that a board is ready for, in the Classic skin.
const TICK: u32 = 0x007A1C;

/// Ticks the filter in the Custom dialog, and types into its 3BV field.
fn choose_bbbv(game: &Game, keys: &str) {
    game.keys("4");
    let dialog = game.dialog("Custom board");
    let folded = game.desktop.rect(dialog).height;
    game.keys("Tab Tab Tab space");
    wait_until("the filter's fields, all on the screen", || {
        let unfolded = game.desktop.rect(dialog);
        unfolded.height > folded && game.desktop.screen().contains(unfolded)
    });
    game.keys(&format!("Tab Tab {keys} Return"));
    game.wait_for_no_dialog();
}

#[test]
fn a_filter_is_chosen_in_custom_outlasts_a_restart_and_ends_with_a_level() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board intermediate", &[]);
    desktop.move_window(game.window, 40, 380);
    game.wait_for_setting("position", serde_json::json!([40, 380]));
    choose_bbbv(&game, "7 0 - 7 2");
    game.wait_for_setting("filter", "3bv=70-72");
    game.quit();

    let game = Game::start(&desktop, "--zoom 1", &[]);
    assert!(desktop.title(game.window).ends_with("3BV 70–72"));
    wait_until("the tick", || desktop.screenshot(game.rect()).pixels().contains(&TICK));
    game.left((8, 8));
    wait_until("the first cell", || !desktop.screenshot(game.rect()).pixels().contains(&TICK));
    game.keys("4");
    game.dialog("Custom board");
    game.keys("7 1 Return");
    game.wait_for_setting("filter", "3bv=71");
    game.wait_for_no_dialog();
    game.keys("2");
    wait_until("a plain game", || !desktop.title(game.window).contains("3BV"));
    game.quit();
    let line = wait_for("the result", || lines(&desktop, "history").pop());
    assert_eq!(line["filter"], "3bv=70-72");
    assert!((70..=72).contains(&line["bbbv"].as_u64().unwrap()));
}

#[test]
fn a_long_search_is_told_of_and_one_key_turns_the_filter_off() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board intermediate", &[]);
    game.keys("Escape");
    game.wait_for_board(16, 16);
    choose_bbbv(&game, "2 0 0");
    game.wait_for_setting("filtered", true);
    game.strip(16);
    game.keys("y");
    game.wait_for_setting("filtered", false);
    game.wait_for_board(16, 16);
    game.left((3, 3));
    game.expect_open((3, 3));
}
