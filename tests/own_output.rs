//! What one command prints, another reads.

mod command;

use std::fs;
use std::process::Output;

use serde_json::Value;

fn run(args: &[&str]) -> Output {
    command::output(&mut command::surefoot(args.iter().copied()), b"")
}

fn printed(args: &[&str]) -> String {
    let Output { status, stdout, stderr } = run(args);
    assert!(status.success(), "{args:?}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn refusal(args: &[&str]) -> String {
    let Output { status, stderr, .. } = run(args);
    assert!(!status.success(), "{args:?}");
    String::from_utf8(stderr).unwrap()
}

fn fields(lines: &str, name: &str) -> Vec<Value> {
    lines.lines().map(|line| line.parse::<Value>().unwrap()[name].clone()).collect()
}

#[test]
fn analyze_reads_every_board_that_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "Play these on Monday.").unwrap();
    let analyzed = |text: &str| {
        fs::write(folder.path().join("boards.txt"), text).unwrap();
        printed(&["analyze", "--json", folder.path().to_str().unwrap()])
    };
    for flags in [
        "beginner --seed 1 --count 3",
        "beginner --seed 1 --no-guess",
        "beginner --seed 1 --3bv 10-30 --count 2",
        "beginner --daily 2027-01-01",
        "12x3/5 --seed 1 --start 0,0",
    ] {
        let args: Vec<&str> = ["generate", "--board"].into_iter().chain(flags.split(' ')).collect();
        let json = printed(&[&args[..], &["--json"]].concat());
        for text in [&printed(&args), &json, &analyzed(&json)] {
            assert_eq!(fields(&analyzed(text), "layout"), fields(&json, "rows"), "{text}");
        }
    }
    let level = printed(&["ladder", "--level", "1", "--json"]);
    assert_eq!(fields(&analyzed(&level), "layout"), fields(&level, "layout"));
}

#[test]
fn the_wrong_kind_of_text_is_sent_to_the_command_that_takes_it() {
    let folder = tempfile::tempdir().unwrap();
    let (file, out) = (folder.path().join("a.txt"), folder.path().join("a.mbf"));
    let (file, out) = (file.to_str().unwrap(), out.to_str().unwrap());
    fs::write(file, printed(&["ladder", "--level", "1"])).unwrap();
    assert!(refusal(&["analyze", file]).contains("`surefoot solve` takes it"));
    fs::write(file, printed(&["generate", "--board", "beginner", "--count", "2"])).unwrap();
    assert!(refusal(&["solve", file]).contains("`surefoot analyze` measures it"));
    assert!(refusal(&["convert", file, out]).contains("a set of 2"));
    printed(&["convert", &format!("{file}#2"), out]);

    for name in ["solve", "analyze"] {
        let advice = refusal(&[name, "https://minesweeper.online/game/1"]);
        assert!(advice.contains("does not hold its game"), "{advice}");
        assert!(refusal(&[name, "https://example.org/a"]).contains("this is a web address"));
    }
}
