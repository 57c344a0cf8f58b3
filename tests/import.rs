//! `import`, through the real binary.

mod command;

use std::fs;
use std::io::Write;
use std::time::{Duration, Instant};

use command::desk::{Desk, game};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::{Value, json};

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for &(name, bytes) in files {
        let file = zip.new_file(name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut data = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        data.write_all(bytes).unwrap();
        let (encoder, descriptor) = data.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

#[test]
fn folders_and_zips_give_each_game_once_and_damage_stops_nothing() {
    let desk = Desk::new();
    desk.put("in/a.rawvf", game(500));
    desk.put("in/deep/er/copy.RAWVF", game(500).replace('\n', "\r\n"));
    desk.put("in/cut.avf", b"4\0\0\0\0\x03");
    desk.put("in/notes.txt", "no replay");
    desk.put("in/board.mbf", [3, 2, 0, 1, 2, 0]);
    let inner = zip(&[("c.rawvf", game(700).as_bytes())]);
    let b = game(600);
    desk.put(
        "in/old.ZIP",
        zip(&[("../b.rawvf", b.as_bytes()), ("x/._b.rawvf", b"x"), ("c.zip", &inner)]),
    );
    desk.run("convert in/a.rawvf in/as.evf");

    let (counts, warnings) = desk.import("in");
    assert_eq!(counts, [3, 2, 3, 1]);
    assert!(warnings.lines().count() == 1 && warnings.contains("cut.avf"), "{warnings}");
    assert_eq!(desk.import("in/old.ZIP in/notes.txt").0, [0, 2, 2, 0]);
    assert_eq!(desk.report("history").len(), 3);
}

#[test]
fn an_imported_game_keeps_its_facts_and_stays_out_of_the_top_scores() {
    let desk = Desk::new();
    desk.put("a.rawvf", game(500));
    desk.import("a.rawvf");
    let game = &desk.report("history")[0];
    let facts = ["origin", "program", "result", "practice", "clicks", "style"].map(|it| &game[it]);
    assert_eq!(json!(facts), json!(["file", "Vienna 4", "won", false, 2, "no_flag"]));
    assert!(game.to_string().contains("2019-07-01"), "{game}");

    assert_eq!(desk.report("scores"), [Value::Null; 0]);
    let wins =
        |origin| desk.report(&format!("stats --origin {origin}")).iter().any(|it| it["wins"] == 1);
    assert_eq!(["played", "imported", "both"].map(wins), [false, true, true]);

    desk.run(&format!("export {} out.rawvf --data-dir data", game["id"].as_str().unwrap()));
    let path = |file| desk.run(&format!("analyze --json {file}")).0[0]["path"].as_f64().unwrap();
    assert!(path("a.rawvf") > 30.0 && path("out.rawvf") == path("a.rawvf"));
}

#[cfg(unix)]
#[test]
fn a_game_without_a_date_is_marked_and_its_export_claims_none() {
    let desk = Desk::new();
    desk.put("a.rawvf", game(500));
    desk.put("b.rawvf", game(600).replace("Timestamp", "Remark"));
    desk.import("a.rawvf b.rawvf");
    let games = desk.report("history");
    assert_eq!([&games[0]["undated"], &games[1]["undated"]], [&Value::Null, &json!(true)]);
    desk.run(&format!("export {} c.rawvf --data-dir data", games[1]["id"].as_str().unwrap()));
    assert!(!fs::read_to_string(desk.0.path().join("c.rawvf")).unwrap().contains("Timestamp"));
}

#[test]
fn a_text_replay_that_may_be_cut_off_is_no_game_that_was_given_up() {
    let (desk, whole) = (Desk::new(), game(500));
    let beginning = whole.trim_end().rsplit_once('\n').unwrap().0.to_owned() + "\n";
    desk.put("cut.rawvf", &beginning);
    let refusal = desk.refusal("import cut.rawvf --player B --data-dir data");
    assert!(refusal.contains("cut off"), "{refusal}");
    desk.put("left.rawvf", beginning.replace("Mines: 1", "Mines: 1\nTime: 0.100"));
    assert_eq!(desk.import("left.rawvf").0, [1, 0, 0, 0]);
}

#[test]
fn a_pause_or_a_chord_aid_is_kept_as_a_mark() {
    let desk = Desk::new();
    for (ms, comforts) in [(500, "Pause, Chord aid"), (600, "Pause, Hint")] {
        let note = format!("Mines: 1\nFair: No\nComforts: {comforts}");
        desk.put("a.rawvf", game(ms).replace("Mines: 1", &note));
        desk.import("a.rawvf");
    }
    let mut games = desk.report("history");
    games.sort_by_key(|game| game["time_ms"].as_u64());
    let marks = |game: &Value| json!(["practice", "paused", "chord_aid"].map(|it| &game[it]));
    assert_eq!(marks(&games[0]), json!([false, true, true]));
    assert_eq!(marks(&games[1]), json!([true, false, false]));
}

#[test]
fn a_date_without_a_zone_is_the_one_that_is_shown() {
    let desk = Desk::new();
    desk.put("a.rawvf", game(500));
    let in_tokyo = |line| command::output(desk.command(line).env("TZ", "JST-9"), b"").stdout;
    in_tokyo("import a.rawvf --player Ann --data-dir data");
    let listed = String::from_utf8(in_tokyo("history --data-dir data")).unwrap();
    assert!(listed.contains("2019-07-01 12:00"), "{listed}");
}

#[test]
fn a_zip_that_is_damaged_too_deep_or_far_too_large_is_named() {
    let desk = Desk::new();
    let mut nest = zip(&[("a.rawvf", game(500).as_bytes())]);
    desk.put("cut.zip", &nest[..nest.len() - 9]);
    for _ in 0..3 {
        nest = zip(&[("in.zip", &nest)]);
    }
    desk.put("nest.zip", nest);
    let (blank, last) = (vec![0; 33 << 20], game(600));
    desk.put(
        "bomb.zip",
        zip(&[("a.avf", &blank), ("b.avf", &blank), ("c.rawvf", last.as_bytes())]),
    );
    for (file, words) in
        [("cut.zip", "is damaged"), ("nest.zip", "too deep"), ("bomb.zip", "100 times")]
    {
        let warnings = desk.refusal(&format!("import {file} --player B --data-dir data"));
        assert!(warnings.contains(file) && warnings.contains(words), "{warnings}");
    }
    assert!(desk.report("history").is_empty());
}

#[test]
fn an_import_that_is_killed_is_run_again() {
    const GAMES: u64 = 700;
    let desk = Desk::new();
    (0..GAMES as u32).for_each(|n| desk.put(&format!("in/{n}.rawvf"), game(200 + n)));
    let mut child = desk.command("import in --player B --data-dir data").spawn().unwrap();
    let deadline = Instant::now() + Duration::from_secs(300);
    let stored = || Some(fs::read_dir(desk.home()?.join("imported")).ok()?.count());
    while stored() < Some(250) {
        assert!(Instant::now() < deadline, "nothing is imported");
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();

    let before = desk.report("history").len() as u64;
    assert!(before >= 249);
    assert_eq!(desk.import("in"), ([GAMES - before, before, 0, 0], String::new()));
    assert_eq!(desk.report("history").len() as u64, GAMES);
}

#[test]
fn a_lost_list_is_made_again_and_a_damaged_game_comes_in_again() {
    let desk = Desk::new();
    desk.put("a.rawvf", game(500));
    desk.import("a.rawvf");
    let (history, home) = (desk.report("history"), desk.home().unwrap());
    fs::remove_file(home.join("imports")).unwrap();
    assert_eq!(desk.report("history"), history);

    fs::write(home.join("imported").join(history[0]["id"].as_str().unwrap()), "x").unwrap();
    assert_eq!(desk.import("a.rawvf").0, [1, 0, 0, 0]);
    assert_eq!(desk.report("history"), history);
}

#[test]
fn a_missing_path_is_refused_before_anything_is_made() {
    let desk = Desk::new();
    let output =
        command::output(&mut desk.command("import none --player Ann --data-dir data"), b"");
    assert!(!output.status.success() && String::from_utf8(output.stderr).unwrap().contains("none"));
    assert!(!desk.0.path().join("data").exists());
}

#[test]
fn a_game_on_a_board_that_cannot_be_played_here_is_kept_too() {
    let desk = Desk::new();
    let head = "Width: 1\nHeight: 1\nMines: 0\nBoard:\n0\n";
    desk.put("a.rawvf", format!("{head}Events:\n0.000 lc (8 8)\n0.000 lr (8 8)\n"));
    assert_eq!(desk.import("a.rawvf").0, [1, 0, 0, 0]);
    let game = &desk.report("history")[0];
    assert_eq!(game["board"], "1x1/0");
    desk.run(&format!("export {} out.rawvf --data-dir data", game["id"].as_str().unwrap()));
}

fn by(name: &str, ms: u32) -> String {
    game(ms).replace("Player: B", &format!("Player: {name}"))
}

#[test]
fn only_games_under_the_players_own_or_claimed_names_count() {
    let desk = Desk::new();
    for (name, ms) in [("ann", 900), ("Kamil", 300), ("Ann B.", 800), ("", 700)] {
        desk.put(&format!("in/{ms}.rawvf"), by(name, ms));
    }
    let best = || desk.report("stats")[0]["best_time_ms"].clone();
    let output = command::output(&mut desk.command("import in --player Ann --data-dir data"), b"");
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(
        ["\"Kamil\"", "\"Ann B.\"", "--as NAME"].iter().all(|it| printed.contains(it)),
        "{printed}"
    );
    assert_eq!(best(), 900);

    let mut claim = desk.command("import --player Ann --json --data-dir data");
    let output = command::output(claim.args(["--as", "ANN B.", "--as", ""]), b"");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&report["unclaimed"], best()),
        (&json!([{"name": "Kamil", "games": 1}]), json!(700))
    );
    let mut history = desk.report("history");
    history.sort_by_key(|game| game["time_ms"].as_u64());
    let whose: Vec<_> = history.iter().map(|game| [&game["recorded_by"], &game["own"]]).collect();
    assert_eq!(
        json!(whose),
        json!([["Kamil", false], [null, true], ["Ann B.", true], ["ann", true]])
    );
    desk.run(&format!("export {} kamil.evf --data-dir data", history[0]["id"].as_str().unwrap()));
    assert!(desk.run("import --player Ann --as Kamill --data-dir data").1.contains("Kamill"));
}

#[test]
fn whether_a_game_counts_depends_on_neither_format_nor_order() {
    let desk = Desk::new();
    desk.put("fair.rawvf", game(500));
    desk.put("unfair.rawvf", game(500).replace("Width", "Mode: Cheat\nWidth"));
    for name in ["fair", "unfair"] {
        desk.run(&format!("convert {name}.rawvf {name}.evf"));
    }
    let orders = [
        (["fair.evf", "fair.rawvf"], false),
        (["unfair.evf", "unfair.rawvf"], true),
        (["fair.rawvf", "unfair.rawvf"], true),
    ];
    for ([a, b], is_practice) in orders {
        let histories = [[a, b], [b, a]].map(|files| {
            let _ = fs::remove_dir_all(desk.0.path().join("data"));
            files.iter().for_each(|file| drop(desk.import(file)));
            let [mut game] = desk.report("history").try_into().unwrap();
            game["id"].take();
            game
        });
        assert!(
            histories[0] == histories[1] && histories[0]["practice"] == is_practice,
            "{histories:?}"
        );
    }
}

#[test]
fn a_name_is_read_by_the_players_language_and_corrected_by_importing_again() {
    let desk = Desk::new();
    let text = by("Иван", 500);
    desk.put("a.rawvf", encoding_rs::WINDOWS_1251.encode(&text).0);
    let import = || {
        let mut command = desk.command("import a.rawvf --player Ann --json --data-dir data");
        serde_json::from_slice::<Value>(&command::output(command.env("LC_ALL", "C"), b"").stdout)
            .unwrap()
    };
    assert_ne!(import()["unclaimed"][0]["name"], "Иван");
    desk.put("data/settings.json", r#"{"language": "ru"}"#);
    let report = import();
    assert_eq!(
        (&report["corrected"], &report["unclaimed"]),
        (&json!(1), &json!([{"name": "Иван", "games": 1}]))
    );
}

#[test]
fn a_claimed_name_outlasts_an_import_in_another_language() {
    let desk = Desk::new();
    desk.put("a.rawvf", encoding_rs::WINDOWS_1251.encode(&by("Иван", 500)).0);
    for (language, claim) in [("ru", " --as Иван"), ("en", "")] {
        desk.put("data/settings.json", format!(r#"{{"language": "{language}"}}"#));
        let arguments = format!("import a.rawvf --player Ann --json --data-dir data{claim}");
        let output = command::output(desk.command(&arguments).env("LC_ALL", "C"), b"");
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((&report["corrected"], &report["unclaimed"]), (&json!(0), &json!([])));
    }
}

#[test]
fn two_imports_at_once_count_each_game_once() {
    const GAMES: u64 = 200;
    let desk = Desk::new();
    (0..GAMES as u32).for_each(|n| desk.put(&format!("in/{n}.rawvf"), game(200 + n)));
    let start = || desk.command("import in --player B --json --data-dir data").spawn().unwrap();
    let reports = [start(), start()].map(|child| command::finish(child).stdout);
    let imported =
        reports.map(|it| serde_json::from_slice::<Value>(&it).unwrap()["imported"].as_u64());
    assert_eq!(imported.iter().flatten().sum::<u64>(), GAMES);
    assert_eq!(desk.report("history").len() as u64, GAMES);
}

#[test]
fn the_twins_that_macos_leaves_in_a_folder_are_no_replays() {
    let desk = Desk::new();
    desk.put("in/a.rawvf", game(500));
    desk.put("in/._a.rawvf", b"\0\x05\x16\x07");
    let (games, warnings) = desk.run("analyze --json in");
    assert_eq!((games.len(), warnings.as_str()), (1, ""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_system_that_cannot_sync_a_folder_still_saves() {
    const NO_FOLDER_SYNC: &str = "#include <errno.h>\n#include <sys/stat.h>\n\
        int fsync(int file) { struct stat it; fstat(file, &it); errno = EINVAL; return -!!S_ISDIR(it.st_mode); }";
    let desk = Desk::new();
    desk.put("a.rawvf", game(500));
    desk.put("shim.c", NO_FOLDER_SYNC);
    let mut compiler = std::process::Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o", "shim.so", "shim.c"]).current_dir(&desk.0);
    assert!(compiler.status().unwrap().success());
    let mut import = desk.command("import a.rawvf --player B --data-dir data");
    let output = command::output(import.env("LD_PRELOAD", desk.0.path().join("shim.so")), b"");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert_eq!(desk.report("history").len(), 1);
}
