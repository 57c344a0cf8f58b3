//! `import`, through the real binary.

mod command;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::{Value, json};

/// A win that takes `ms`, with a pointer that moves.
fn game(ms: u32) -> String {
    let end = f64::from(ms) / 1000.0;
    format!(
        "Program: Vienna\nVersion: 4\nTimestamp: 2019-07-01 12:00:00\nPlayer: B\nWidth: 3\nHeight: 2\n\
        Mines: 1\nBoard:\n00*\n000\nEvents:\n0.000 lc (8 8)\n0.000 lr (8 8)\n0.050 mv (20 17)\n\
        0.100 lc (40 24)\n{end:.3} lr (40 24)\n"
    )
}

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

struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn command(&self, line: &str) -> std::process::Command {
        let mut command = command::surefoot(line.split(' '));
        command.current_dir(&self.0).env("TZ", "UTC");
        command
    }

    /// Its lines of JSON, and its warnings.
    fn run(&self, line: &str) -> (Vec<Value>, String) {
        let output = command::output(&mut self.command(line), b"");
        assert!(output.status.success(), "{line}: {output:?}");
        let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        (lines.map_while(Result::ok).collect(), String::from_utf8(output.stderr).unwrap())
    }

    fn report(&self, line: &str) -> Vec<Value> {
        let (lines, warnings) = self.run(&format!("{line} --json --data-dir data"));
        assert_eq!(warnings, "");
        lines
    }

    /// The games imported and known, the files passed over and damaged, and the warnings.
    fn import(&self, paths: &str) -> ([u64; 4], String) {
        let (lines, warnings) =
            self.run(&format!("import {paths} --player Ann --json --data-dir data"));
        let count = |field| lines[0][field].as_u64().unwrap();
        (["imported", "known", "passed_over", "damaged"].map(count), warnings)
    }

    fn home(&self) -> Option<PathBuf> {
        Some(fs::read_dir(self.0.path().join("data/players")).ok()?.next()?.ok()?.path())
    }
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
        let ([imported, ..], warnings) = desk.import(file);
        assert!(imported == 0 && warnings.contains(file) && warnings.contains(words), "{warnings}");
    }
}

#[test]
fn an_import_that_is_killed_is_run_again() {
    const GAMES: u64 = 700;
    let desk = Desk::new();
    (0..GAMES as u32).for_each(|n| desk.put(&format!("in/{n}.rawvf"), game(200 + n)));
    let mut child = desk.command("import in --player Ann --data-dir data").spawn().unwrap();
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
