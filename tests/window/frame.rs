//! The main window's size, zoom, scale and scrolling.

use crate::desktop::{LEFT, RIGHT, WHEEL_DOWN, wait_until};
use crate::game::{Game, MENU_HEIGHT, dealt, desktop};

#[test]
fn the_first_window_is_two_fifths_of_the_screen_high_and_leaves_room_for_a_win_card() {
    let desktop = desktop();
    let window = Game::start(&desktop, "--board beginner", &[]).rect();
    assert!((290..=310).contains(&window.height), "{window:?}");
    assert!(window.centre().0.abs_diff(683) <= 4, "{window:?}");
    assert!((280..=290).contains(&(768 - window.bottom())), "{window:?}");
}

#[test]
fn a_board_that_was_chosen_on_the_whole_screen_is_shown_whole_when_the_window_is_restored() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    let toggles: [&dyn Fn(bool); 2] = [&|_| game.keys("F11"), &|is_on| {
        if is_on { desktop.maximise(game.window) } else { desktop.restore(game.window) }
    }];
    for toggle in toggles {
        game.keys("1");
        game.wait_for_board(9, 9);
        toggle(true);
        wait_until("the whole screen", || game.rect().width == 1366);
        let before = desktop.screenshot(game.rect());
        game.keys("3");
        wait_until("Expert", || desktop.screenshot(game.rect()) != before);
        toggle(false);
        game.wait_for_board(30, 16);
        game.right((29, 15));
        game.expect((29, 15), 'F');
    }
}

#[test]
fn only_a_first_start_has_a_line_of_offers_and_the_corner_opens_the_players() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    assert!(game.strip(9).height < 45);
    game.right((8, 8));
    game.expect((8, 8), 'F');
    game.quit();

    let game = Game::start(&desktop, "--zoom 1", &[]);
    game.expect((8, 8), 'F');
    game.wait_for_board(9, 9);
    game.keys("2");
    game.wait_for_board(16, 16);
    desktop.click_at(game.rect().at(game.rect().width as i32 - 10, MENU_HEIGHT / 2), LEFT);
    game.dialog("Players");
}

#[test]
fn at_the_screens_foot_the_strip_lies_over_the_board_which_stays_where_it_is() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/30");
    desktop.move_window(game.window, 300, 500);
    game.wait_for_setting("position", serde_json::json!([300, 500]));
    let before = game.rect();
    game.left((4, 4));
    game.left(dealt("9x9/30", (4, 4)).0[0]);
    wait_until("the verdict over the board", || {
        let last_rows = desktop.screenshot(before.part(0, 120, 168, 99));
        game.rect().bottom() == 760 && last_rows.pixels().contains(&0x900000)
    });
    assert_eq!((game.rect().x, game.rect().y), (before.x, before.y));
    game.expect(dealt("9x9/30", (4, 4)).0[0], 'X');
    game.keys("Escape");
    wait_until("the old size", || game.rect() == before);
}

#[test]
fn zooming_and_resizing_keep_the_flags() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    game.right((8, 8));
    game.keys("ctrl+plus");
    game.wait_for_size(9 * 20 + 30, 9 * 20 + 84 + 20);
    game.keys("ctrl+minus");
    game.wait_for_board(9, 9);
    desktop.resize(game.window, 2 * 168, 2 * 211 + 20);
    game.wait_for_setting("zoom", 2.0);
    game.keys("ctrl+0");
    game.wait_for_board(9, 9);
    game.expect((8, 8), 'F');
}

#[test]
fn at_each_scale_a_click_on_a_corner_pixel_lands_on_the_corner_cell() {
    let desktop = crate::desktop::Desktop::start(1920, 1200);
    for (scale, cell, left, top) in [("1", 16, 12, 75), ("1.5", 24, 18, 113), ("2", 32, 24, 150)] {
        let game = Game::start(
            &desktop,
            "--zoom 1 --board beginner",
            &[("WINIT_X11_SCALE_FACTOR", scale)],
        );
        game.wait_for_size(9 * cell + 2 * left, 9 * cell + top + left);
        let grid = game.rect().part(left as i32, top as i32, 9 * cell, 9 * cell);
        let last = 9 * cell as i32 - 1;
        for (x, y) in [(0, 0), (last, 0), (0, last), (last, last)] {
            let tile = grid.part(x.min(8 * cell as i32), y.min(8 * cell as i32), cell, cell);
            let covered = desktop.screenshot(grid.part(cell as i32, cell as i32, cell, cell));
            assert_eq!(desktop.screenshot(tile), covered, "tiles are alike at {scale}");
            desktop.click_at(grid.at(x, y), RIGHT);
            wait_until("a flag", || desktop.screenshot(tile) != covered);
        }
        game.quit();
    }
}

#[test]
fn expert_fits_a_small_screen_at_any_zoom() {
    let desktop = desktop();
    let window = Game::start(&desktop, "--zoom 8 --board expert", &[]).rect();
    assert!(desktop.screen().contains(window) && window.height > 600, "{window:?}");
}

#[test]
fn a_large_board_scrolls_under_its_counters() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "100x100/1000");
    assert!(desktop.screen().contains(game.rect()));
    game.right((5, 20));
    game.expect((5, 20), 'F');
    let header = || desktop.screenshot(game.rect().part(0, MENU_HEIGHT, 300, 50));
    let before = header();
    desktop.click(WHEEL_DOWN);
    game.expect((5, 17), 'F');
    assert_eq!(header(), before);
    // Each notch of a fast turn counts once.
    for _ in 0..5 {
        desktop.click(WHEEL_DOWN);
    }
    game.right((7, 2));
    game.expect((7, 2), 'F');
    game.expect((5, 2), 'F');
}

#[test]
fn a_dialog_belongs_to_its_owner_and_asks_for_no_button_but_close() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    game.keys("4");
    let dialog = game.dialog("Custom board");
    assert_eq!(desktop.owner(dialog), Some(game.window));
    // Openbox draws every button on every window, so this reads what it was told.
    let (has_functions, all, minimise, maximise, close) = (1, 1, 8, 16, 32);
    let hints = desktop.numbers(dialog, "_MOTIF_WM_HINTS");
    assert_eq!(hints[0] & has_functions, has_functions);
    assert_eq!(hints[1] & (all | minimise | maximise | close), close);
}

#[test]
fn either_scale_variable_sizes_a_dialog_and_a_bad_value_is_ignored() {
    let desktop = crate::desktop::Desktop::start(1920, 1200);
    let dialog_width = |name, value| {
        let game = Game::start(&desktop, "--zoom 1 --board beginner", &[(name, value)]);
        game.keys("4");
        let width = desktop.rect(game.dialog("Custom board")).width;
        game.keys("Escape");
        game.wait_for_no_dialog();
        game.quit();
        width
    };
    let plain = dialog_width("WINIT_X11_SCALE_FACTOR", "large");
    assert_eq!(dialog_width("WINIT_X11_SCALE_FACTOR", "2"), 2 * plain);
    assert_eq!(dialog_width("SLINT_SCALE_FACTOR", "2"), 2 * plain);
    assert_eq!(dialog_width("SLINT_SCALE_FACTOR", "inf"), plain);
}

#[test]
fn a_large_board_comes_back_scrolled_to_the_last_move() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "100x100/1000");
    game.keys("Down End PageDown f");
    let has_flag = |game: &Game| {
        let rows = game.rect().height as i32 - 87;
        let grid = game.rect().part(12, MENU_HEIGHT + 55, game.rect().width - 24, rows as u32);
        desktop.screenshot(grid).pixels().contains(&0xFF0000)
    };
    wait_until("a flag in the far corner", || has_flag(&game));
    game.quit();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    wait_until("the same flag", || has_flag(&game));
}
