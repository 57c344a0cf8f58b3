//! `ladder`, through the real binary.

mod command;

use std::process::Output;

use engine::rules::{Cell, Layout};
use serde_json::{Value, json};

fn run(args: &str, input: &str) -> Output {
    command::output(&mut command::surefoot(args.split(' ')), input.as_bytes())
}

fn text(args: &str, input: &str) -> String {
    let Output { status, stdout, stderr } = run(args, input);
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

#[test]
fn the_first_level_is_printed_as_text_and_as_json() {
    let rows = ["......", "...111", "...100", "...200", "2..310", "....10"];
    assert_eq!(text("ladder --level 1", ""), format!("6x6/7\n{}\n", rows.join("\n")));
    let line: Value = text("ladder --level 1 --json", "").parse().unwrap();
    let layout = [".*..*.", "......", "......", "*.*...", "..*...", ".*.*.."];
    let expected = json!({
        "level": 1, "rows": rows, "mines": 7, "layout": layout, "difficulty": 3, "stops": 2
    });
    assert_eq!(line, expected);
}

#[test]
fn solve_reads_a_level_in_either_form() {
    let (plain, line) = (text("ladder --level 60", ""), text("ladder --level 60 --json", ""));
    assert_eq!(text("solve", &plain), text("solve", &line));
    let level: Value = line.parse().unwrap();
    let layout: Layout = serde_json::from_value(level["layout"].clone()).unwrap();
    let answer: Value = text("solve --json", &line).parse().unwrap();
    let safe: Vec<Cell> = serde_json::from_value(answer["safe"].clone()).unwrap();
    assert!(!safe.is_empty() && safe.iter().all(|&cell| !layout.is_mine(cell)));
}

#[test]
fn a_bad_level_is_refused() {
    for level in ["0", "-1", "1.5", "ten", "4294967296"] {
        let Output { status, stdout, stderr } = run(&format!("ladder --level {level}"), "");
        assert_eq!((status.code(), stdout.len()), (Some(2), 0));
        let error = String::from_utf8(stderr).unwrap();
        assert!(error.contains("a level is a whole number from 1 to 4294967295"), "{error}");
    }
}
