//! `backup` and `restore`, through the real binary.

mod command;

use std::fs;
use std::path::Path;

use command::desk::{Desk, game};
use serde_json::{Value, json};

/// A desk whose data folder has the three players of format 1, and a fourth with an imported game.
fn family() -> Desk {
    let desk = Desk::new();
    command::copy_fixture(&desk.0.path().join("data"));
    desk.put("a.rawvf", game(500));
    desk.import("a.rawvf");
    desk
}

fn reports(desk: &Desk, folder: &str) -> [Vec<Value>; 3] {
    ["history", "stats", "scores"].map(|report| {
        let (lines, warnings) = desk.run(&format!("{report} --json --data-dir {folder}"));
        assert_eq!(warnings, "");
        lines
    })
}

fn restore(desk: &Desk, folder: &str) -> Value {
    let (lines, warnings) = desk.run(&format!("restore all.zip --json --data-dir {folder}"));
    assert_eq!(warnings, "");
    lines[0].clone()
}

#[test]
fn a_restore_gives_every_figure_and_replay_and_can_be_repeated() {
    let desk = family();
    let everything = json!({"players": 4, "played": 7, "imported": 1});
    assert_eq!(desk.report("backup all.zip"), std::slice::from_ref(&everything));
    assert_eq!(restore(&desk, "new"), everything);
    for folder in ["new", "data"] {
        assert_eq!(restore(&desk, folder), json!({"players": 0, "played": 0, "imported": 0}));
    }
    assert_eq!(reports(&desk, "new"), reports(&desk, "data"));
    for id in desk.report("history").iter().map(|game| game["id"].as_str().unwrap()) {
        let exports = ["data", "new"].map(|folder| {
            desk.run(&format!("export {id} out.evf --force --data-dir {folder}"));
            fs::read(desk.0.path().join("out.evf")).unwrap()
        });
        assert_eq!(exports[0], exports[1]);
    }
    assert!(fs::read_to_string(desk.0.path().join("new/settings.json")).unwrap().contains("blue"));
}

#[test]
fn a_restore_removes_nothing_and_joins_players_of_one_name() {
    let desk = family();
    let played = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/played-2/data");
    command::copy(&played, &desk.0.path().join("other"));
    desk.run("import a.rawvf --player b --data-dir other");
    desk.run("backup all.zip --data-dir data");
    assert_eq!(restore(&desk, "other"), json!({"players": 2, "played": 7, "imported": 0}));
    assert_eq!(reports(&desk, "other")[0].len(), 2 + 7 + 1);
}

#[test]
fn a_restore_asks_whether_two_called_player_are_one() {
    let desk = Desk::new();
    for (folder, ms) in [("data", 500), ("same", 600), ("different", 700)] {
        desk.put("a.rawvf", game(ms));
        desk.run(&format!("import a.rawvf --player Player --as B --data-dir {folder}"));
    }
    desk.run("backup all.zip --data-dir data");
    let question = desk.refusal("restore all.zip --data-dir same");
    assert!(question.contains("add --same-person or --different-people"), "{question}");
    for (folder, answer, names) in [
        ("same", "--same-person", ["Player", "Player"]),
        ("different", "--different-people", ["Player", "Player (2)"]),
    ] {
        desk.run(&format!("restore all.zip {answer} --data-dir {folder}"));
        let [games, ..] = reports(&desk, folder);
        assert_eq!(games.iter().map(|game| &game["player"]).collect::<Vec<_>>(), names);
    }
}

#[test]
fn a_backup_brings_back_a_lost_key() {
    let desk = family();
    let before = reports(&desk, "data");
    desk.run("backup all.zip --data-dir data");
    let data = desk.0.path().join("data");
    ["key", "key.bak"].iter().for_each(|file| fs::remove_file(data.join(file)).unwrap());
    fs::remove_dir_all(data.join("keys")).unwrap();
    desk.run("restore all.zip --data-dir data");
    assert_eq!(reports(&desk, "data"), before);
}

#[test]
fn a_backup_with_any_damage_is_refused_or_restores_whole() {
    let desk = family();
    desk.run("backup all.zip --data-dir data");
    let (whole, expected) =
        (fs::read(desk.0.path().join("all.zip")).unwrap(), reports(&desk, "data"));
    let flipped = (0..whole.len()).step_by(whole.len() / 40).map(|at| {
        let mut bytes = whole.clone();
        bytes[at] ^= 1;
        bytes
    });
    let cut = [0, 40, whole.len() / 2, whole.len() - 1].map(|length| whole[..length].to_vec());
    let mut refusals = 0;
    for (n, bytes) in flipped.chain(cut).enumerate() {
        desk.put("bad.zip", bytes);
        let output =
            command::output(&mut desk.command(&format!("restore bad.zip --data-dir {n}")), b"");
        if output.status.success() {
            assert_eq!(reports(&desk, &n.to_string()), expected);
        } else {
            let message = String::from_utf8(output.stderr).unwrap();
            assert!(message.contains("damaged") || message.contains("not a Surefoot"), "{message}");
            assert!(!desk.0.path().join(format!("{n}/players")).exists());
            refusals += 1;
        }
    }
    assert!(refusals > 30);
}

#[test]
fn what_cannot_be_done_is_refused_with_its_reason() {
    let desk = family();
    desk.put("mine.txt", "mine");
    for (line, words) in [
        ("backup mine.txt --data-dir data", "--force"),
        ("backup all.zip --data-dir none", "no players"),
        ("backup none/all.zip --data-dir data", "cannot back up"),
        ("restore mine.txt --data-dir none", "not a Surefoot backup"),
        ("restore missing.zip --data-dir none", "no file named"),
    ] {
        assert!(desk.refusal(line).contains(words), "{line}");
    }
    assert_eq!(fs::read(desk.0.path().join("mine.txt")).unwrap(), b"mine");
    assert!(!desk.0.path().join("none").exists());
}

#[test]
fn a_backup_that_is_given_to_import_points_to_restore() {
    let desk = family();
    desk.report("backup all.zip");
    let refusal = desk.refusal("import all.zip --player Ann --data-dir new");
    assert!(refusal.contains("it is a backup, which `surefoot restore` opens"), "{refusal}");
}
