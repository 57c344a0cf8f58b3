//! Fair guesses, daily boards, keys, and what happens round a game.

use crate::desktop::{Desktop, LEFT, wait_for, wait_until};
use crate::game::{Game, PROGRAM, dealt, desktop, lines};

/// Starts a game that is in play, with a flag at 0,0.
fn playing(desktop: &Desktop) -> Game<'_> {
    let game = Game::seeded(desktop, "9x9/30");
    game.left((4, 4));
    game.right((0, 0));
    game.expect((0, 0), 'F');
    game
}

#[test]
fn a_forced_guess_is_forgiven_and_the_game_has_its_own_category() {
    let desktop = desktop();
    let game = Game::start(
        &desktop,
        "--zoom 1 --seed 1 --board 2x2/1 --guesses Forgiving --player A",
        &[],
    );
    assert_eq!(desktop.title(game.window), "Surefoot – A, forgiving");
    let (x, y) = dealt("2x2/1", (1, 1)).0[0];
    game.keys("space");
    game.keys(["Left Up space", "Up space", "Left space"][(x + 2 * y) as usize]);
    game.keys(if (x, y) == (0, 0) { "Right space" } else { "Home PageUp space" });
    game.win_card(2);
    let line = wait_for("the result", || lines(&desktop, "history").pop());
    assert_eq!((&line["result"], &line["guesses"]), (&"won".into(), &"forgiving".into()));
}

#[test]
fn todays_board_is_the_one_that_the_command_prints_and_is_solved_in_the_calendar() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --player A", &[("TZ", "UTC")]);
    let open = || {
        game.keys("F9");
        game.dialog("Daily boards")
    };
    let calendar = open();
    let unsolved = desktop.screenshot(desktop.rect(calendar));
    // It does nothing until the history is read.
    wait_until("the daily board", || {
        if desktop.windows().contains(&calendar) {
            game.keys("Return");
        }
        desktop.title(game.window) == "Surefoot – A, daily"
    });
    let today = jiff::Timestamp::now().strftime("%F").to_string();
    let mut command = std::process::Command::new(PROGRAM);
    let printed = command.args(["generate", "--json", "--board", "beginner", "--daily", &today]);
    let board: serde_json::Value =
        serde_json::from_slice(&printed.output().unwrap().stdout).unwrap();
    wait_until("the tick", || desktop.screenshot(game.rect()).pixels().contains(&0x007A1C));
    game.left(serde_json::from_value(board["start"].clone()).unwrap());
    for key in ["F3", "F2", "o"] {
        game.wait_for_board(9, 9);
        game.keys(key);
        game.strip(9);
        game.keys("Escape");
    }
    for (y, row) in (0..).zip(board["rows"].as_array().unwrap()) {
        let safe = (0..).zip(row.as_str().unwrap().chars()).filter(|&(_, symbol)| symbol == '.');
        for (x, _) in safe {
            game.left((x, y));
        }
    }
    game.win_card(9);
    let line = wait_for("the result", || lines(&desktop, "history").pop());
    assert_eq!((&line["origin"], &line["daily"]), (&"daily".into(), &today.into()));
    assert!(lines(&desktop, "scores").is_empty());
    assert_ne!(desktop.screenshot(desktop.rect(open())), unsolved);
}

#[test]
fn a_key_is_rebound_after_its_conflict_is_named_and_all_are_reset() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    game.keys("ctrl+k");
    let keys = game.dialog("Settings");
    game.keys("Down Return 3");
    wait_until("the conflict", || {
        desktop.screenshot(desktop.rect(keys)).pixels().contains(&0x900000)
    });
    game.keys("3");
    game.wait_for_setting("keys", serde_json::json!({"do Flag": ["3"], "board 30x16/99": []}));
    game.keys("Escape");
    game.wait_for_no_dialog();
    desktop.move_to(game.point((2, 1)));
    game.keys("f 3");
    game.expect((2, 1), 'F');

    game.keys("ctrl+k");
    game.dialog("Settings");
    game.keys("Tab Tab Tab Tab Return");
    game.wait_for_setting("keys", serde_json::json!({}));
}

#[test]
fn ctrl_click_flags_and_f11_fills_the_screen() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    desktop.key_down("ctrl");
    desktop.click_at(game.point((1, 2)), LEFT);
    desktop.key_up("ctrl");
    game.expect((1, 2), 'F');
    game.keys("F11");
    game.wait_for_size(1366, 768);
    game.keys("F11");
    game.wait_for_board(9, 9);
    game.expect((1, 2), 'F');
}

#[test]
fn a_stray_key_is_taken_back() {
    let desktop = desktop();
    let game = playing(&desktop);
    game.keys("3");
    game.wait_for_board(30, 16);
    game.keys("Backspace");
    game.wait_for_board(9, 9);
    game.carry_on();
    wait_until("no abandoned game", || lines(&desktop, "history").is_empty());
}

#[test]
fn the_board_hides_behind_our_own_window_and_its_clock_stops_on_another_workspace() {
    let desktop = desktop();
    let game = playing(&desktop);
    let is_marked = |game: &Game| {
        // A replaced game is in the history once it has been watched.
        game.keys("F2 F7");
        desktop.close(desktop.window_where("the viewer", |title| title.starts_with("Replay")));
        game.wait_for_no_dialog();
        desktop.activate(game.window);
        wait_for("the result", || lines(&desktop, "history").pop())["paused"] == true
    };
    desktop.show_workspace(1);
    wait_until("the window to go", || !desktop.is_visible(game.window));
    let elsewhere = crate::game::desktop();
    playing(&elsewhere).count_seconds(2);
    desktop.show_workspace(0);
    desktop.activate(game.window);
    game.expect((0, 0), 'F');
    assert!(is_marked(&game));

    // The viewer's frame may outlast its window by a moment, and would take the click.
    game.expect((4, 4), '.');
    game.left((4, 4));
    game.right((0, 0));
    game.expect((0, 0), 'F');
    game.keys("F1");
    let help = game.dialog("How to play");
    playing(&elsewhere).count_seconds(2);
    desktop.close(help);
    game.wait_for_no_dialog();
    game.carry_on();
}

#[test]
fn the_win_card_takes_a_name_after_a_click_on_the_board_and_leads_to_the_scores() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board 8x2/15", &[("USER", "root")]);
    game.left((0, 0));
    let card = game.win_card(2);
    game.left((3, 1));
    game.keys("z o");
    desktop.click_at(card.at(card.width as i32 - 20, card.height as i32 - 18), LEFT);
    game.dialog("Top scores");
    wait_until("the new name", || lines(&desktop, "scores").iter().any(|it| it["player"] == "zo"));
}

#[test]
fn a_name_that_was_deleted_or_a_stray_letter_names_nobody() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board 8x2/15", &[]);
    let title = desktop.title(game.window);
    game.left((0, 0));
    game.win_card(2);
    game.keys("z o BackSpace BackSpace f F2");
    game.expect((0, 0), '.');
    game.wait_for_board(8, 2);
    assert_eq!(desktop.title(game.window), title);
}

#[test]
fn the_windows_place_and_the_custom_board_are_remembered() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board beginner", &[]);
    game.keys("4");
    game.dialog("Custom board");
    game.keys("1 2 Tab 1 0 Return");
    game.wait_for_no_dialog();
    game.wait_for_board(12, 10);
    game.keys("1");
    game.wait_for_board(9, 9);
    desktop.move_window(game.window, 40, 50);
    game.wait_for_setting("position", serde_json::json!([40, 50]));
    let before = game.rect();
    game.keys("3");
    wait_until("Expert at the edge", || game.rect().width > 500 && game.rect().x < 10);
    game.keys("1");
    wait_until("its old place", || game.rect() == before);
    game.quit();

    let game = Game::start(&desktop, "--zoom 1", &[]);
    assert_eq!(game.rect(), before);
    game.keys("4");
    game.dialog("Custom board");
    game.keys("Return");
    game.wait_for_board(12, 10);
    desktop.maximise(game.window);
    game.wait_for_setting("maximised", true);
    game.quit();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    wait_until("the whole screen", || game.rect().width == 1366);
}

#[test]
fn alt_and_a_letter_changes_menus_and_no_letter_in_a_menu_reaches_the_game() {
    let desktop = desktop();
    let game = playing(&desktop);
    let before = desktop.screenshot(game.rect().part(12, 75, 144, 144));
    game.keys("alt+g w o alt+o o");
    game.wait_for_setting("mute", true);
    assert_eq!(desktop.screenshot(game.rect().part(12, 75, 144, 144)), before);
}

#[test]
fn the_modern_skin_lights_the_cell_under_the_pointer() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    game.keys("alt+o k m");
    for cell in [(1, 1), (2, 2)] {
        wait_until("a plain cell", || desktop.pixel(game.point(cell)) == 0x9DB8E2);
        desktop.move_to(game.point(cell));
        wait_until("a lit cell", || desktop.pixel(game.point(cell)) == 0xBBD0F2);
    }
}
