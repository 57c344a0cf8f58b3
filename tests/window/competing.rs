//! What those who play for speed use: imports, races, links and a confined pointer.

use std::fs;

use crate::desktop::wait_until;
use crate::game::{Game, dealt, desktop, lines};

const WIDE: &str = "9x9/30";

/// Writes a replay that is won in a minute, on 9×9 with a mine near the top left corner.
fn foreign() -> String {
    let rows = ["0*0000000\n".to_owned(), "000000000\n".repeat(8)].concat();
    format!(
        "Program: X\nPlayer: Bo\nWidth: 9\nHeight: 9\nMines: 1\nBoard:\n{rows}Events:\n\
        0.000 lc (8 8)\n0.000 lr (8 8)\n59.000 lc (72 72)\n60.000 lr (72 72)\n"
    )
}

#[test]
fn a_folder_is_imported_and_its_game_is_found_on_a_chart_and_raced() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board 9x9/1 --player Ann", &[]);
    fs::create_dir(desktop.home().join("old")).unwrap();
    fs::write(desktop.home().join("old/a.rawvf"), foreign()).unwrap();
    // A chart takes two wins.
    let slower = foreign().replace("60.000", "61.000");
    fs::write(desktop.home().join("old/b.rawvf"), slower).unwrap();
    game.keys("ctrl+i");
    game.dialog("Import games for Ann");
    desktop.type_text("~/old");
    game.keys("Return");
    game.dialog("Which of these names are yours?");
    game.keys("space Return");
    wait_until("the game to count", || lines(&desktop, "stats").len() == 2);
    game.dialog("Import games for Ann");
    game.keys("Escape");
    game.wait_for_no_dialog();

    game.keys("F4");
    let statistics = game.dialog("Statistics – Ann");
    let chart = desktop.rect(statistics).part(20, 200, 750, 220);
    wait_until("the chart's line", || desktop.screenshot(chart).pixels().contains(&0x0000FF));
    game.keys("Tab Tab Tab End Return");
    let viewer = game.dialog("Replay: Bo – 9×9, 1 mine");
    game.keys("r");
    game.wait_for_size(168 + 200, 231);
    wait_until("the board in front", || desktop.focused() == Some(game.window));
    assert!(desktop.is_visible(viewer));
    game.keys("space");
    game.expect_open((0, 0));
    let lead = || desktop.screenshot(game.rect().part(180, 22, 170, 22));
    let before = lead();
    game.keys("Down Down Down space");
    wait_until("the win card", || game.strip(9).height > 80);
    wait_until("the lead", || lead() != before);
}

#[test]
fn a_link_is_copied_and_played() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, WIDE);
    let mines = dealt(WIDE, (4, 4)).0;
    game.left((4, 4));
    game.expect_open((4, 4));
    game.keys("ctrl+l 2");
    game.wait_for_board(16, 16);
    game.keys("ctrl+v");
    game.dialog("Play a code or a link");
    game.keys("Return");
    game.wait_for_board(9, 9);
    game.left(mines[0]);
    game.expect(mines[0], 'X');
    assert!(mines[1..].iter().all(|&mine| game.sees(mine) == '*'));
}

#[test]
fn the_pointer_stays_on_the_board_until_a_pause() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, WIDE);
    game.switch_option("Down Down Tab Tab Tab Tab Tab Tab");
    game.left((4, 4));
    game.expect_open((4, 4));
    for push in [(-300, 0), (0, -300), (300, 0), (0, 300), (450, 250)] {
        wait_until("the pointer to be held", || {
            desktop.move_to(game.point((4, 4)));
            desktop.push(push);
            let at = desktop.pointer();
            (game.point((0, 0)).0 - 8..game.point((8, 8)).0 + 8).contains(&at.0)
                && (game.point((0, 0)).1 - 8..game.point((8, 8)).1 + 8).contains(&at.1)
        });
    }
    game.keys("p");
    wait_until("the pointer to be free", || {
        desktop.push((50, 0));
        desktop.pointer().0 > game.rect().right()
    });
}
