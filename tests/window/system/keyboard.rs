//! Keys with Caps Lock on, and on other layouts.

use crate::coach::{FRAME, NUMBER_TWO};
use crate::desktop::wait_until;
use crate::game::{Game, desktop, lines};

const CHORDS: &str = "f h n ctrl+n ctrl+p ctrl+c ctrl+v ctrl+a ctrl+x";

#[test]
fn shortcuts_work_in_every_window_on_any_layout() {
    for (layout, has_caps_lock) in [("us", true), ("ru", false), ("ru", true)] {
        let desktop = desktop();
        let tap = desktop.switch_layout(layout, CHORDS);
        let game = Game::seeded(&desktop, "9x9/30");
        if has_caps_lock {
            game.keys("CapsLock");
        }
        game.left((2, 7));
        game.expect_open((2, 7));

        // The code plays only if the field has cut it and pasted it again.
        tap("ctrl+c");
        game.keys("3");
        game.wait_for_board(30, 16);
        tap("ctrl+v");
        game.dialog("Play a code or a link");
        tap("ctrl+a");
        tap("ctrl+x");
        tap("f");
        tap("ctrl+a");
        tap("ctrl+v");
        game.keys("Return");
        game.wait_for_board(9, 9);
        game.expect_open((2, 7));
        game.wait_for_no_dialog();
        tap("ctrl+n");
        game.expect((2, 7), '.');

        tap("ctrl+p");
        let drills = desktop.window_where("the puzzles", |title| title.starts_with("Puzzles"));
        game.dialog(&desktop.title(drills));
        let shows = |colour| desktop.screenshot(desktop.rect(drills)).pixels().contains(&colour);
        wait_until("a puzzle", || shows(NUMBER_TWO));
        tap("h");
        wait_until("its hint", || shows(FRAME));
        tap("n");
        wait_until("the next puzzle", || !shows(FRAME));
    }
}

#[test]
fn a_letter_beyond_latin_is_bound_and_works_after_a_restart() {
    for (layout, stored) in [("es", "Ñ"), ("de", "Ö"), ("ru", "Ж")] {
        let desktop = desktop();
        // Each of these letters lies where an English keyboard has the semicolon.
        let tap = desktop.switch_layout(layout, "; ctrl+; ctrl+k ctrl+q");
        let mut game = Game::seeded(&desktop, "beginner");
        tap("ctrl+k");
        game.dialog("Settings");
        game.keys("Down Return");
        tap(";");
        game.wait_for_setting("keys", serde_json::json!({"do Flag": [stored]}));
        game.keys("Insert");
        tap("ctrl+;");
        let both = [stored.to_owned(), format!("Ctrl+{stored}")];
        game.wait_for_setting("keys", serde_json::json!({"do Flag": both}));
        tap("ctrl+q");
        assert!(game.process.wait_for_exit().success());

        let game = Game::seeded(&desktop, "beginner");
        desktop.move_to(game.point((2, 1)));
        game.keys("CapsLock");
        tap(";");
        game.expect((2, 1), 'F');
        tap("ctrl+;");
        game.expect((2, 1), '.');
    }
}

#[test]
fn a_dead_key_puts_its_accent_on_a_name() {
    let desktop = desktop();
    // A Spanish keyboard has the acute accent there.
    let tap = desktop.switch_layout("es", "' a space BackSpace");
    let game = Game::start(&desktop, "--zoom 1 --board 8x2/15", &[]);
    game.left((0, 0));
    game.win_card(2);
    for key in ["a", "'", "BackSpace", "'", "space", "'", "a"] {
        tap(key);
    }
    game.keys("Return");
    wait_until("the name", || lines(&desktop, "scores").iter().any(|it| it["player"] == "a'á"));
}
