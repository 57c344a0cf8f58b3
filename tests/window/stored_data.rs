//! Saved games, players, scores, exports and backups, as the windows show them.

use std::fs;

use crate::desktop::{wait_for, wait_until};
use crate::game::{Game, data_dir, desktop, lines};

/// On this board the first click wins.
const TRIVIAL: &str = "--zoom 1 --board 8x2/15";

fn win(game: &Game) {
    game.left((0, 0));
    game.win_card(2);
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
    wait_until("the confirmation", || desktop.pixel(game.strip(9).at(2, 2)) == 0x000080);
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
fn with_every_key_gone_it_offers_to_set_the_data_aside() {
    let desktop = desktop();
    Game::start(&desktop, "", &[]).quit();
    for key in ["key", "key.bak"] {
        fs::remove_file(data_dir(&desktop).join(key)).unwrap();
    }
    fs::remove_dir_all(data_dir(&desktop).join("keys")).unwrap();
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
    fs::remove_dir_all(data_dir(&desktop).join("keys")).unwrap();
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
    let mut game = Game::start(&desktop, "--zoom 1 --board beginner", &[]);
    game.keys("F5");
    game.dialog("Top scores");
    game.keys("3 F1");
    game.dialog("How to play");
    game.wait_for_board(9, 9);
    game.keys("ctrl+q");
    assert!(game.process.wait_for_exit().success());
}

#[test]
fn with_the_lock_held_the_window_plays_on_and_exits_when_it_is_told_to() {
    let desktop = desktop();
    let mut game = Game::seeded(&desktop, "9x9/30");
    wait_until("the settings", || data_dir(&desktop).join("settings.json").exists());
    let lock = fs::File::open(data_dir(&desktop).join("lock")).unwrap();
    lock.lock().unwrap();
    for x in 0..9 {
        game.right((x, 0));
        game.expect((x, 0), 'F');
    }
    game.keys("ctrl+q");
    let question = desktop.window("Question");
    desktop.activate(question);
    game.keys("Tab Return");
    assert!(game.process.wait_for_exit().success());
}

#[test]
fn a_name_that_was_only_offered_goes_into_an_export_once_it_is_ticked() {
    let desktop = desktop();
    let game = Game::start(&desktop, TRIVIAL, &[]);
    game.left((0, 0));
    game.win_card(2);
    game.keys("Escape");
    wait_until("the win", || lines(&desktop, "history").len() == 1);
    let name = lines(&desktop, "history")[0]["player"].as_str().unwrap().to_owned();
    desktop.activate(game.window);
    game.keys("F7");
    let viewer = desktop.window_where("the viewer", |title| title.starts_with("Replay"));
    for (file, keys, has_name) in [
        ("a.rawvf", "Return", false),
        ("b.rawvf", "Tab Tab space Return", true),
        ("c.rawvf", "Return", true),
    ] {
        desktop.activate(viewer);
        game.keys("e");
        let dialog = game.dialog("Export");
        desktop.type_text(&format!("~/{file}"));
        game.keys(keys);
        let text = wait_for(file, || fs::read_to_string(desktop.home().join(file)).ok());
        assert_eq!(text.contains(&format!("Player: {name}")), has_name, "{text}");
        wait_until("the dialog to close", || !desktop.windows().contains(&dialog));
    }
}

#[test]
fn a_player_imports_wins_backs_up_and_has_every_figure_on_a_second_computer() {
    let first = desktop();
    fs::create_dir(first.home().join("old")).unwrap();
    for (name, seconds) in [("ann_b", 40), ("ann_b", 50), ("Kamil", 31)] {
        let replay = format!(
            "Player: {name}\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\nEvents:\n\
            0.000 lc (8 8)\n0.000 lr (8 8)\n0.100 lc (40 24)\n{seconds}.000 lr (40 24)\n"
        );
        fs::write(first.home().join(format!("old/{seconds}.rawvf")), replay).unwrap();
    }
    let game = Game::start(&first, &format!("{TRIVIAL} --player Ann"), &[]);
    game.keys("ctrl+i");
    game.dialog("Import games for Ann");
    first.type_text("~/old");
    game.keys("Return");
    game.dialog("Which of these names are yours?");
    game.keys("space Return");
    game.dialog("Import games for Ann");
    game.keys("Escape");
    game.wait_for_no_dialog();
    first.activate(game.window);
    win(&game);
    let is_best =
        |line: &serde_json::Value| line["board"] == "3x2/1" && line["best_time_ms"] == 40_000;
    wait_until("the best of Ann's own", || lines(&first, "stats").iter().any(is_best));

    let backup = first.home().join("all.zip");
    game.keys("ctrl+u");
    game.dialog("Back up and restore");
    first.type_text("~/all.zip");
    game.keys("Tab Return");
    wait_until("the backup", || backup.exists());

    let second = desktop();
    fs::copy(backup, second.home().join("all.zip")).unwrap();
    let game = Game::start(&second, "--zoom 1", &[]);
    game.keys("ctrl+u");
    game.dialog("Back up and restore");
    second.type_text("~/all.zip");
    game.keys("Tab Tab Tab Return");
    wait_until("Ann at the window", || second.title(game.window) == "Surefoot – Ann");
    for report in ["history", "stats", "scores"] {
        assert_eq!(lines(&second, report), lines(&first, report));
    }
}
