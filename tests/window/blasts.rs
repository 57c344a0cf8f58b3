//! The list of games, as a player who looks for their best losses uses it.

use std::fs;

use crate::desktop::{Desktop, Window, wait_until};
use crate::game::{Game, PROGRAM, data_dir, desktop};

/// Imports a game as Ann's, on a board with a 3BV of 4 whose safe cells are in the odd columns. Each
/// click is its second and its column.
fn import(desktop: &Desktop, name: &str, clicks: &[(f64, u32)]) {
    let mut replay = format!(
        "Program: X\nPlayer: {name}\nWidth: 9\nHeight: 2\nMines: 14\nBoard:\n\
        *0*0*0*0*\n*********\nEvents:\n"
    );
    for (second, column) in clicks {
        let x = 16 * column + 8;
        replay += &format!("{second:.3} lc ({x} 8)\n{second:.3} lr ({x} 8)\n");
    }
    let file = desktop.home().join("game.rawvf");
    fs::write(&file, replay).unwrap();
    let mut command = desktop.command(PROGRAM);
    command.args(["import", "--player", "Ann", "--as", name, "--data-dir"]);
    assert!(command.arg(data_dir(desktop)).arg(file).status().unwrap().success());
}

fn open_list(game: &Game) -> Window {
    game.keys("F4");
    let statistics = game.dialog("Statistics – Ann");
    game.keys("Right Right");
    statistics
}

/// Tells whether the list's white field reaches the bottom right corner of the page.
fn list_fills(desktop: &Desktop, statistics: Window) -> bool {
    let area = desktop.rect(statistics);
    let corner = area.part(area.width as i32 - 60, area.height as i32 - 110, 30, 20);
    desktop.screenshot(corner).pixels().iter().all(|&pixel| pixel == 0xFFFFFF)
}

#[test]
fn sorted_by_estimated_time_the_best_blast_leads_a_list_that_fills_its_window() {
    let desktop = desktop();
    import(&desktop, "Great", &[(0.0, 1), (2.0, 3), (5.0, 5), (6.0, 0)]);
    import(&desktop, "Slow", &[(0.0, 1), (2.0, 3), (5.0, 5), (60.0, 0)]);
    import(&desktop, "Early", &[(0.0, 1), (0.1, 0)]);
    import(&desktop, "Winner", &[(0.0, 1), (0.1, 3), (0.2, 5), (0.3, 7)]);
    let game = Game::start(&desktop, "--zoom 1 --style speed --player Ann", &[]);
    let statistics = open_list(&game);
    wait_until("the list", || list_fills(&desktop, statistics));
    desktop.maximise(statistics);
    wait_until("the whole screen", || desktop.rect(statistics).width == 1366);
    wait_until("the list to grow", || list_fills(&desktop, statistics));

    // Left goes round from the date to the last column.
    game.keys("Tab Tab Tab Tab Tab Left Home Return");
    game.dialog("Replay: Great – 9×2, 14 mines");
}
