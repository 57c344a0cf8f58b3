use std::fs;

use crate::desktop::{wait_for, wait_until};
use crate::game::{Game, data_dir, desktop, lines};

/// The first click wins.
const TRIVIAL: &str = "--zoom 1 --board 8x2/15";

fn win(game: &Game) {
    game.left((0, 0));
    game.dialog("You won");
    game.keys("Return");
    game.expect((0, 0), '.');
    game.desktop.activate(game.window);
}

#[test]
fn a_game_survives_a_kill_without_being_saved_by_hand() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/30");
    let saved = || {
        let mut players = fs::read_dir(data_dir(&desktop).join("players")).ok()?;
        fs::read(players.next()?.ok()?.path().join("save")).ok()
    };
    game.right((0, 0));
    let flagged = wait_for("the flag to be saved", saved);
    game.left((4, 4));
    wait_until("a number", || matches!(game.sees((4, 4)), '1'..='8'));
    let number = game.sees((4, 4));
    wait_until("the move to be saved", || saved().unwrap() != flagged);
    drop(game);
    let game = Game::start(&desktop, "--zoom 1", &[]);
    game.carry_on();
    game.expect((4, 4), number);
    let resumed = game.clock();
    wait_until("the clock to run on", || game.clock() != resumed);
    game.keys("ctrl+s");
    wait_until("the confirmation", || desktop.pixel(game.rect().at(166, 22)) == 0x000080);
}

#[test]
fn players_are_added_switched_renamed_and_removed_by_key() {
    let desktop = desktop();
    let game = Game::start(&desktop, &format!("{TRIVIAL} --player ann"), &[]);
    let plays = |name: &str| {
        wait_until(name, || desktop.title(game.window) == format!("Surefoot – {name}"))
    };
    plays("ann");
    game.keys("F6");
    game.dialog("Players");
    game.keys("b o Return Escape");
    plays("bo");
    game.wait_for_no_dialog();
    game.wait_for_board(9, 9);
    game.keys("4");
    game.dialog("Custom board");
    game.keys("8 Tab 2 Tab 1 5 Return");
    game.wait_for_board(8, 2);
    game.wait_for_no_dialog();
    win(&game);

    game.keys("F6");
    game.dialog("Players");
    game.keys("Tab Tab Tab c y Tab Tab Return");
    plays("cy");
    wait_until("the win under the new name", || {
        lines(&desktop, "scores").iter().any(|line| line["player"] == "cy")
    });
    game.keys("Delete");
    game.dialog("Question");
    game.keys("Tab Return");
    plays("ann");
    wait_until("no games", || lines(&desktop, "history").is_empty());
}

#[test]
fn the_top_scores_follow_the_play() {
    let desktop = desktop();
    let game = Game::start(&desktop, TRIVIAL, &[]);
    game.keys("F5");
    let scores = game.dialog("Top scores");
    let highlighted = || desktop.screenshot(desktop.rect(scores)).pixels().contains(&0xFFFFB0);
    assert!(!highlighted());
    desktop.activate(game.window);
    win(&game);
    wait_until("the new score", highlighted);
}

#[test]
fn statistics_are_exported_and_reset_only_after_asking() {
    let desktop = desktop();
    let game = Game::start(&desktop, &format!("{TRIVIAL} --player 扫雷"), &[]);
    win(&game);
    game.keys("F4");
    game.dialog("Statistics – 扫雷");
    game.keys("shift+Tab shift+Tab shift+Tab Return");
    game.dialog("Export");
    game.keys("Return");
    game.dialog("Statistics – 扫雷");
    let csv = fs::read_to_string(desktop.home().join("surefoot-history.csv")).unwrap();
    assert!(csv.lines().nth(1).unwrap().starts_with("扫雷,"), "{csv}");

    game.keys("Tab Return");
    game.dialog("Question");
    game.keys("Return");
    game.dialog("Statistics – 扫雷");
    assert_eq!(lines(&desktop, "history").len(), 1);
    game.keys("Return");
    game.dialog("Question");
    game.keys("Tab Return");
    wait_until("no games", || lines(&desktop, "history").is_empty());
}

#[test]
fn with_both_keys_gone_it_offers_to_set_the_data_aside() {
    let desktop = desktop();
    Game::start(&desktop, "", &[]).quit();
    for key in ["key", "key.bak"] {
        fs::remove_file(data_dir(&desktop).join(key)).unwrap();
    }
    let game = Game::start(&desktop, "", &[]);
    desktop.activate(desktop.window("Question"));
    game.dialog("Question");
    game.keys("Tab Return");
    wait_until("a new key", || data_dir(&desktop).join("key").exists());
    assert!(data_dir(&desktop).join("set-aside-1/players").is_dir());
}

#[test]
fn the_offer_after_a_lost_key_outlasts_other_questions_and_quitting_still_warns() {
    let desktop = desktop();
    Game::start(&desktop, "", &[]).quit();
    for key in ["key", "key.bak"] {
        fs::remove_file(data_dir(&desktop).join(key)).unwrap();
    }
    let mut game = Game::start(&desktop, "--zoom 1", &[]);
    let offer = desktop.window("Question");
    let expect_questions = |count: usize| {
        wait_until(&format!("{count} questions"), || desktop.windows().len() == count + 1);
        assert!(desktop.windows().contains(&offer));
    };
    desktop.activate(game.window);
    game.keys("Left space");
    desktop.ping(game.window);
    desktop.close(game.window);
    expect_questions(2);
    let warning = *desktop.windows().last().unwrap();
    desktop.close(warning);
    expect_questions(1);
    assert!(game.process.exit_status().is_none());

    desktop.close(game.window);
    expect_questions(2);
    game.quit();
}

#[test]
fn the_keymap_reaches_other_windows_but_a_plain_key_does_not() {
    let desktop = desktop();
    let mut game = Game::start(&desktop, "--zoom 1", &[]);
    game.keys("F5");
    game.dialog("Top scores");
    game.keys("3 F1");
    game.dialog("How to play");
    game.wait_for_board(9, 9);
    game.keys("ctrl+q");
    assert!(game.process.wait_for_exit().success());
}
