//! The viewer's marks for clicks, and its two games side by side.

use std::fs;

use crate::desktop::{Desktop, Rect, Window, wait_until};
use crate::game::{Game, desktop};

/// The colours of the marks, in a light skin.
const OPEN: u32 = 0x0B57D0;
const WASTED: u32 = 0xD81324;
/// The colour of a better figure, in the Classic skin.
const BETTER: u32 = 0x006400;

/// Writes a win on a board of 30 columns with one mine, with a wasted click on the way.
fn write_replay(desktop: &Desktop, name: &str, seconds: u32) {
    let rows = format!("0*{}\n", "0".repeat(28)) + &format!("{}\n", "0".repeat(30)).repeat(8);
    let text = format!(
        "Player: {name}\nWidth: 30\nHeight: 9\nMines: 1\nBoard:\n{rows}Events:\n\
        0.000 lc (8 8)\n0.000 lr (8 8)\n0.100 lc (8 8)\n0.200 lr (8 8)\n\
        0.300 lc (72 72)\n{seconds}.000 lr (72 72)\n"
    );
    fs::write(desktop.home().join(format!("{name}.rawvf")), text).unwrap();
}

fn choose_file(game: &Game, name: &str) {
    game.dialog("Open a file");
    game.desktop.type_text(&format!("~/{name}.rawvf"));
    game.keys("Return");
}

fn watch(game: &Game) -> Window {
    write_replay(game.desktop, "Bo", 2);
    game.keys("ctrl+o");
    choose_file(game, "Bo");
    game.dialog("Replay: Bo – 30×9, 1 mine")
}

/// Tells whether the left and the right half of a window hold a colour.
fn halves_with(desktop: &Desktop, window: Window, colour: u32) -> [bool; 2] {
    let area @ Rect { width, height, .. } = desktop.rect(window);
    let half = |x| desktop.screenshot(area.part(x, 0, width / 2, height - 260));
    [0, width as i32 / 2].map(|x| half(x).pixels().contains(&colour))
}

#[test]
fn waste_is_marked_by_kind_and_the_plan_lies_beside_the_game() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/10");
    let viewer = watch(&game);
    let shows = |colour, halves| halves_with(&desktop, viewer, colour) == halves;
    game.keys("2 End");
    wait_until("the wasted click", || shows(WASTED, [true, false]));
    game.keys("w w");
    wait_until("a kind that the game lacks", || shows(WASTED, [false, false]));

    game.keys("3");
    wait_until("room for two boards", || desktop.rect(viewer).width > 1200);
    assert!(desktop.screen().contains(desktop.rect(viewer)));
    wait_until("both boards", || shows(OPEN, [true, true]) && shows(WASTED, [true, false]));
    game.keys("1");
    wait_until("the plain viewer", || shows(OPEN, [false, false]));
}

#[test]
fn a_second_game_is_chosen_in_the_viewer_and_the_better_figures_are_marked() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/10");
    let viewer = watch(&game);
    let has_figures = || desktop.screenshot(desktop.rect(viewer)).pixels().contains(&BETTER);
    write_replay(&desktop, "Cy", 9);
    game.keys("4");
    wait_until("room for two boards", || desktop.rect(viewer).width > 1200);
    assert!(!has_figures());
    game.keys("o");
    choose_file(&game, "Cy");
    wait_until("the figures", || has_figures() && desktop.focused() == Some(viewer));
    assert_eq!(desktop.title(viewer), "Replay: Bo – 30×9, 1 mine");
    game.keys("1");
    wait_until("the plain viewer", || !has_figures());
}
