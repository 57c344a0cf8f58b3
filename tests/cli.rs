//! The command line, through the real binary.

use std::io::Read;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn surefoot(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_surefoot"));
    command.args(args.split(' ')).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn lines(args: &str) -> Vec<Value> {
    let Output { status, stdout, stderr } = surefoot(args).output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

/// These boards are promised to every later release.
#[test]
fn seeds_deal_the_same_boards_for_ever() {
    assert_eq!(
        lines("generate --board 6x4/5 --start 1,2 --seed 1 --count 2 --json"),
        [
            json!({"rows": ["...*..", "*.....", "*..*..", "....*."], "start": [1, 2], "bbbv": 14}),
            json!({"rows": ["*.....", ".*.*..", "......", ".*.*.."], "start": [1, 2], "bbbv": 12})
        ]
    );
    assert_eq!(
        lines("generate --board 6X4/9 --opening --seed 18446744073709551615 --json"),
        [json!({"rows": ["*..*.*", "*....*", "**....", "**...."], "start": [3, 2], "bbbv": 5})]
    );
}

#[test]
fn without_a_seed_boards_differ() {
    assert_ne!(lines("generate --board expert --json"), lines("generate --board expert --json"));
}

#[test]
fn what_cannot_be_done_gets_one_clear_message() {
    let folder = tempfile::tempdir().unwrap();
    let window = format!("--data-dir {}", folder.path().display());
    let cases = [
        ("generate --board 9x9/81", "from 1 to 80 mines"),
        ("generate --board huge", "like 30x16/99"),
        ("generate --board beginner --start 9,0", "0,0 to 8,8"),
        ("generate --board beginner --start -1,0", "X,Y"),
        ("generate --board beginner --seed -1", "--seed"),
        ("--board 1x9/1", "width must be from 2 to 255"),
        ("--zoom 0", "from 0.75 to 8"),
        ("--data-dir Cargo.toml", "not a folder"),
        (&window, if cfg!(feature = "gui") { "no display" } else { "no window" }),
    ];
    for (args, words) in cases {
        let output = surefoot(args).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)), "{args}: {message}");
        assert!(
            message.contains(words) && message.matches("error").count() == 1,
            "{args}: {message}"
        );
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["--json", "--opening"] {
        let mut command = surefoot(&format!("generate --board expert --count 999999999 {format}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

/// Runs a command on a copy of the format 1 folder.
fn on_fixture(args: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let copied =
        Command::new("cp").args(["-r", "tests/fixtures/format-1/."]).arg(folder.path()).status();
    assert!(copied.unwrap().success());
    surefoot(args).arg("--data-dir").arg(folder.path()).output().unwrap()
}

fn fields(args: &str, names: &[&str]) -> Vec<Value> {
    let text = String::from_utf8(on_fixture(args).stdout).unwrap();
    let pick = |line: Value| names.iter().map(|&name| line[name].clone()).collect();
    text.lines().map(|line| pick(line.parse().unwrap())).collect()
}

#[test]
fn history_scores_and_stats_print_json_lines() {
    assert_eq!(
        fields(
            "history --json --player ann",
            &["player", "board", "result", "practice", "time_ms"]
        )[..2],
        [json!(["Ann", "9x9/70", "won", false, 1500]), json!(["Ann", "9x9/70", "won", true, 700])]
    );
    assert_eq!(
        fields("scores --json", &["rank", "player", "board", "time_ms"]),
        [json!([1, "扫雷", "3x3/1", 2500]), json!([1, "Ann", "9x9/70", 1500])]
    );
    assert_eq!(
        fields(
            "stats --json --board 9x9/70",
            &["games", "wins", "losses", "win_rate", "best_time_ms"]
        ),
        [json!([4, 1, 1, 0.25, 1500])]
    );
}

#[test]
fn tables_and_csv_have_a_header_and_a_line_an_item() {
    for (args, lines) in [("history", 7), ("history --csv", 7), ("scores", 3), ("stats", 5)] {
        let text = String::from_utf8(on_fixture(args).stdout).unwrap();
        assert!(text.lines().count() == lines && text.contains("扫雷"), "{text}");
    }
    let unknown = on_fixture("stats --player Bo");
    assert!(!unknown.status.success());
    assert!(String::from_utf8(unknown.stderr).unwrap().contains("(players: Ann, 扫雷)"));
}
