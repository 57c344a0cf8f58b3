//! Keys with Caps Lock on, and on other layouts.

use crate::coach::{FRAME, NUMBER_TWO};
use crate::desktop::wait_until;
use crate::game::{Game, desktop, lines};

const CHORDS: &str = "f h n ctrl+n ctrl+c ctrl+v ctrl+a ctrl+x";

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

        game.keys("F8");
        let drills = desktop.window_where("the drills", |title| title.starts_with("Drills"));
        game.dialog(&desktop.title(drills));
        let shows = |colour| desktop.screenshot(desktop.rect(drills)).pixels().contains(&colour);
        wait_until("a puzzle", || shows(NUMBER_TWO));
        tap("h");
        wait_until("its answer", || shows(FRAME));
        tap("n");
        wait_until("the next puzzle", || !shows(FRAME));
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
    wait_until("the name", || lines(&desktop, "scores").iter().any(|it| it["player"] == "a'á"));
}
