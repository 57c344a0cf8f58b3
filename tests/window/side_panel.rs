//! The side panel of the Speed style.

use crate::desktop::{LEFT, Picture, wait_for, wait_until};
use crate::game::{Game, MENU_HEIGHT, dealt, desktop};

/// The Classic skin says in this colour that a game was lost.
const ALERT: u32 = 0x900000;

fn panel(game: &Game) -> Picture {
    let window = game.rect();
    let height = window.height - MENU_HEIGHT as u32;
    game.desktop.screenshot(window.part(window.width as i32 - 200, MENU_HEIGHT, 200, height))
}

#[test]
fn a_loss_stays_in_the_panel_until_the_next_clock_starts() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --seed 1 --board 9x9/30 --style speed", &[]);
    game.wait_for_size(168 + 200, 231);
    let tells_of_a_loss = || panel(&game).pixels().contains(&ALERT);
    let mine = dealt("9x9/30", (4, 4)).0[0];
    game.left((4, 4));
    game.left(mine);
    game.expect(mine, 'X');
    wait_until("the loss in the panel", tells_of_a_loss);
    game.keys("F2");
    game.expect(mine, '.');
    assert!(tells_of_a_loss());
    game.left((4, 4));
    wait_until("the next game in the panel", || !tells_of_a_loss());
}

#[test]
fn rows_are_picked_by_key_and_from_the_panel_and_are_stored() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board 9x9/10 --style speed", &[]);
    game.wait_for_size(168 + 200, 231);
    let usual = wait_for("the panel", || Some(panel(&game)).filter(|it| !it.is_blank()));
    let stored = |rows: &str| game.wait_for_setting("panel_rows", Vec::from_iter(rows.split(' ')));
    game.keys("ctrl+j");
    game.dialog("Rows of the side panel");
    game.keys("Tab space Tab Tab Tab Tab Tab space Escape");
    game.wait_for_no_dialog();
    stored(
        "averages bbbv_per_second clicks clicks_per_second efficiency estimated_time mastery today",
    );
    wait_until("other rows", || panel(&game) != usual);

    desktop.click_at(game.rect().part(168 + 176, MENU_HEIGHT + 8, 10, 10).centre(), LEFT);
    game.dialog("Rows of the side panel");
    game.keys("shift+Tab space");
    stored("averages bbbv bbbv_per_second clicks efficiency estimated_time mastery today");
}
