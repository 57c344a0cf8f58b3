//! The replay viewer and the side panel.

use crate::desktop::{Window, wait_until};
use crate::game::{Game, dealt, desktop};

fn wait_for_viewer(game: &Game) -> Window {
    let viewer = game.desktop.window_where("the viewer", |found| found.starts_with("Replay"));
    game.dialog(&game.desktop.title(viewer))
}

#[test]
fn a_lost_game_is_watched_exported_opened_again_and_played_on() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/30");
    let mines = dealt("9x9/30", (4, 4)).0;
    game.left((4, 4));
    game.right(mines[0]);
    game.left(mines[1]);
    game.expect(mines[1], 'X');

    let is_lost = |viewer| {
        let red = desktop
            .screenshot(desktop.rect(viewer))
            .pixels()
            .iter()
            .filter(|&&pixel| pixel == 0xFF0000)
            .count();
        red > 800
    };
    game.keys("F7");
    let first = wait_for_viewer(&game);
    let has_pin = || desktop.screenshot(desktop.rect(first)).pixels().contains(&0xFFFFB0);
    wait_until("the review, at the fatal move", has_pin);
    assert!(!is_lost(first));
    game.keys("space");
    wait_until("the replay to reach the mine", || is_lost(first));
    game.keys("Left");
    wait_until("the move before", || !is_lost(first));

    let file = desktop.home().join("lost.rawvf");
    game.keys("e");
    game.dialog("Export");
    desktop.type_text("~/lost.rawvf");
    game.keys("Return");
    wait_until("the file", || file.exists() && desktop.focused() == Some(first));
    game.keys("Escape");
    game.wait_for_no_dialog();

    game.keys("F2 ctrl+o");
    let open = game.dialog("Open a file");
    std::fs::write(desktop.home().join("notes.txt"), "no replay").unwrap();
    desktop.type_text("~/notes.txt");
    game.keys("Return");
    let is_red = |&pixel: &u32| pixel >> 16 > 0x80 && pixel & 0xFFFF == 0;
    wait_until("the error, in place", || {
        desktop.screenshot(desktop.rect(open)).pixels().iter().any(is_red)
    });
    game.keys("ctrl+a");
    desktop.type_text("~/lost.rawvf");
    game.keys("Return");
    let second = wait_for_viewer(&game);
    wait_until("the replay to reach the mine", || is_lost(second));
    game.keys("f");
    wait_until("the board in front", || desktop.focused() == Some(game.window));
    assert!(desktop.is_visible(second));
    game.expect(mines[0], 'F');
    assert_eq!(game.sees(mines[1]), '.');
}

#[test]
fn the_side_panel_leaves_the_board_in_its_place() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/30");
    game.switch_option("Down Down Down Down Down Tab Tab Tab Tab");
    game.wait_for_size(168 + 200, 231);
    game.right((8, 8));
    game.expect((8, 8), 'F');
}

/// Slint's text cache is swept after a thousand changes, which a replay makes in seconds.
#[test]
fn a_text_that_stood_still_through_a_long_replay_is_still_redrawn() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/30");
    game.left((4, 4));
    game.count_seconds(7);
    game.keys("F2 F7");
    let viewer = wait_for_viewer(&game);
    // Unfolded, the metrics make most of those changes.
    game.keys("m");
    let area = desktop.rect(viewer);
    let button = || desktop.screenshot(area.part(20, area.height as i32 - 36, 64, 18));
    wait_until("the button", || !button().is_blank());
    let pause = button();
    wait_until("Pause to become Play", || button() != pause);
}

#[test]
fn the_viewer_scrolls_a_board_that_it_cannot_hold() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "100x100/3000");
    game.left((4, 4));
    let mine = dealt("100x100/3000", (4, 4)).0[0];
    game.left(mine);
    game.expect(mine, 'X');
    game.keys("F7");
    let viewer = wait_for_viewer(&game);
    let has_pin = || desktop.screenshot(desktop.rect(viewer)).pixels().contains(&0xFFFFB0);
    wait_until("the review", has_pin);
    let corner = || desktop.screenshot(desktop.rect(viewer).part(30, 60, 200, 200));
    let before = corner();
    game.keys("ctrl+Down");
    wait_until("the board to move", || corner() != before);
    game.keys("ctrl+Up");
    wait_until("the board to come back", || corner() == before);
}
