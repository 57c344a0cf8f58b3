//! Being ended from outside.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::desktop::{Desktop, wait_until};
use crate::game::{Game, PROGRAM, data_dir, desktop, lines};

/// A game in play whose clock has run on since the last move.
fn playing(desktop: &Desktop) -> Game<'_> {
    let game = Game::seeded(desktop, "9x9/30");
    game.left((4, 4));
    game.right((0, 0));
    game.expect((0, 0), 'F');
    game.count_seconds(1);
    game
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match fs::read(&path) {
        _ if path.is_dir() => contents(&path),
        bytes => {
            bytes.into_iter().filter(|it| !it.is_empty()).map(|it| (path.clone(), it)).collect()
        }
    };
    paths.flat_map(read).collect()
}

#[test]
fn each_signal_saves_the_game_and_ends_it_with_no_question() {
    for signal in ["TERM", "INT", "HUP"] {
        let desktop = desktop();
        let mut game = playing(&desktop);
        game.keys("4");
        game.dialog("Custom board");
        let before = contents(&data_dir(&desktop));
        game.process.signal(signal);
        assert!(game.process.wait_for_exit().success(), "{signal}");
        assert!(contents(&data_dir(&desktop)) != before, "nothing was saved at {signal}");
        wait_until("the windows to go", || desktop.windows().is_empty());
        let game = Game::start(&desktop, "--zoom 1", &[]);
        game.carry_on();
        game.expect_open((4, 4));
    }
}

#[test]
fn the_game_is_saved_when_the_display_goes() {
    let mut desktop = desktop();
    let mut process = playing(&desktop).process;
    let before = contents(&data_dir(&desktop));
    desktop.lose_server();
    assert_eq!(process.wait_for_exit().code(), Some(1));
    assert!(contents(&data_dir(&desktop)) != before, "nothing was saved");
}

#[test]
fn under_nohup_it_plays_on_after_a_hang_up() {
    let desktop = desktop();
    let mut command = desktop.command("nohup");
    command.args([PROGRAM, "--zoom", "1"]);
    let process = desktop.spawn(command);
    let window = desktop.window_where("the main window", |title| title.starts_with("Surefoot"));
    let game = Game { desktop: &desktop, process, window };
    game.process.signal("HUP");
    desktop.activate(window);
    game.right((0, 0));
    game.expect((0, 0), 'F');
    game.quit();
}

#[test]
fn no_win_that_was_shown_is_lost_to_any_signal() {
    let (desktop, mut shown) = (desktop(), 0);
    fs::create_dir(data_dir(&desktop)).unwrap();
    fs::write(data_dir(&desktop).join("settings.json"), r#"{"win_dialog": false}"#).unwrap();
    for (wins, signal) in (1..).zip(["KILL", "TERM", "KILL", "INT", "KILL", "HUP", "KILL"]) {
        // The first click wins.
        let mut game = Game::start(&desktop, "--zoom 1 --board 8x2/15", &[]);
        for _ in 0..wins * wins {
            game.keys("F2");
            game.expect((0, 0), '.');
            game.left((0, 0));
            game.expect((7, 1), 'F');
            shown += 1;
        }
        match signal {
            "KILL" => game.process.kill(),
            _ => game.process.signal(signal),
        }
        game.process.wait_for_exit();
        assert_eq!(lines(&desktop, "history").len(), shown, "after {signal}");
        wait_until("the window to go", || desktop.windows().is_empty());
    }
}
