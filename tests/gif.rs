//! `convert` and `export` to a GIF, through the real binary.

mod command;

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

const CLASSIC: [u8; 3] = [0xC0, 0xC0, 0xC0];
const MODERN_DARK: [u8; 3] = [0x17, 0x1B, 0x22];

/// A folder with a game that is won after so many seconds.
fn folder(seconds: u32) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let game = format!(
        "Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\nEvents:\n\
         0.000 lc (8 8)\n0.000 lr (8 8)\n0.400 lc (40 24)\n{seconds}.000 lr (40 24)\n"
    );
    fs::write(folder.path().join("game.rawvf"), game).unwrap();
    folder
}

/// Returns standard output, or on failure standard error.
fn run(folder: &TempDir, args: &str) -> Result<String, String> {
    let mut command = command::surefoot(args.split(' ').chain(["--data-dir", "data"]));
    let output = command::output(command.current_dir(folder), b"");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    assert_eq!(output.status.success(), output.stderr.is_empty(), "{args}");
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The colour of the frame around the board.
fn frame_colour(folder: &TempDir, name: &str) -> [u8; 3] {
    image::open(folder.path().join(name)).unwrap().to_rgb8().get_pixel(8, 8).0
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn convert_takes_the_skin_that_is_asked_for_or_the_last_players_and_makes_no_data_folder() {
    let folder = folder(1);
    run(&folder, "convert game.rawvf usual.gif").unwrap();
    run(&folder, "convert game.rawvf asked.GIF --skin modern-dark").unwrap();
    assert_eq!(frame_colour(&folder, "usual.gif"), CLASSIC);
    assert_eq!(frame_colour(&folder, "asked.GIF"), MODERN_DARK);
    assert_eq!(names(folder.path()), ["asked.GIF", "game.rawvf", "usual.gif"]);

    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(folder.path().join("data/settings.json"), r#"{"skin": "modern-dark"}"#).unwrap();
    assert!(run(&folder, "convert game.rawvf usual.gif").unwrap_err().contains("add --force"));
    assert_eq!(frame_colour(&folder, "usual.gif"), CLASSIC);
    run(&folder, "convert game.rawvf usual.gif --force").unwrap();
    assert_eq!(frame_colour(&folder, "usual.gif"), MODERN_DARK);
    assert_eq!(names(&folder.path().join("data")), ["settings.json"]);
}

#[test]
fn export_takes_the_players_skin() {
    let folder = folder(1);
    command::copy_fixture(&folder.path().join("data"));
    fs::write(folder.path().join("data/settings.json"), r#"{"skin": "modern-dark"}"#).unwrap();
    let history = run(&folder, "history --json").unwrap();
    let game: Value = history.lines().next().unwrap().parse().unwrap();
    run(&folder, &format!("export {} own.gif", game["id"].as_str().unwrap())).unwrap();
    assert_eq!(frame_colour(&folder, "own.gif"), MODERN_DARK);
}

#[test]
fn a_refusal_says_why_and_writes_nothing() {
    let folder = folder(3601);
    for (args, words) in [
        ("convert game.rawvf long.gif", "at most 60 minutes"),
        ("convert ?b=43&m=210 board.gif", "this board has none"),
        ("convert game.rawvf game.gif --skin pink", "classic, "),
        ("convert game.rawvf game.evf --skin blue", "only a GIF has a skin"),
        ("convert game.rawvf game.png", ".mbf or .gif"),
    ] {
        let refusal = run(&folder, args).unwrap_err();
        assert!(refusal.contains(words), "{args}: {refusal}");
    }
    assert_eq!(names(folder.path()), ["game.rawvf"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_kill_leaves_no_half_file_and_spoils_no_old_one() {
    use std::path::PathBuf;
    use std::time::{Duration, Instant};

    let folder = folder(3600);
    fs::write(folder.path().join("old.gif"), "old").unwrap();
    let args = "convert game.rawvf old.gif --force --skin classic".split(' ');
    let mut child = command::surefoot(args).current_dir(&folder).spawn().unwrap();
    let open_files = format!("/proc/{}/fd", child.id());
    let place = folder.path().canonicalize().unwrap();
    let is_writing = || {
        let files = fs::read_dir(&open_files).unwrap().flatten().map(|file| file.path());
        let is_ours = |file: &PathBuf| fs::read_link(file).is_ok_and(|it| it.starts_with(&place));
        files.filter(is_ours).any(|file| fs::metadata(file).is_ok_and(|it| it.len() > 10_000))
    };
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_writing() {
        assert!(Instant::now() < deadline, "the program wrote no frames");
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(names(folder.path()), ["game.rawvf", "old.gif"]);
    assert_eq!(fs::read(folder.path().join("old.gif")).unwrap(), b"old");
}
