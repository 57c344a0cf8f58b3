//! `autoplay` and `solve --best`, through the real binary.

mod command;

use std::process::Output;

use serde_json::{Value, json};

fn run(args: &str, input: &str) -> Output {
    command::output(&mut command::surefoot(args.split(' ')), input.as_bytes())
}

fn text(args: &str, input: &str) -> String {
    let Output { status, stdout, stderr } = run(args, input);
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn autoplay(args: &str) -> Value {
    text(&format!("autoplay --json {args}"), "").parse().unwrap()
}

fn solve(mines: usize, rows: &[impl serde::Serialize]) -> Value {
    let question = json!({ "mines": mines, "rows": rows });
    text("solve --json --best", &question.to_string()).parse().unwrap()
}

#[test]
fn the_result_does_not_depend_on_the_threads() {
    let [one, others @ ..] = [1, 2, 7].map(|threads| {
        let mut report =
            autoplay(&format!("--board 9x9/16 --games 150 --seed 3 --threads {threads}"));
        assert!(report["cpu_ms_per_game"].take().as_f64().unwrap() > 0.0);
        report
    });
    assert_eq!(others, [one.clone(), one.clone()]);
    assert_eq!(one["games"], 150);
    assert_eq!(one["win_rate"], one["wins"].as_f64().unwrap() / 150.0);
}

/// On 2×2 every number is the same, so the one mine is a blind pick among three cells.
#[test]
fn the_interval_holds_a_rate_that_is_known() {
    let report = autoplay("--board 2x2/1 --games 3000 --seed 1");
    let [low, high] = [0, 1].map(|end| report["interval"][end].as_f64().unwrap());
    assert!(low < 1.0 / 3.0 && 1.0 / 3.0 < high && high - low < 0.04, "{report}");
}

#[test]
fn the_first_click_suits_the_deal() {
    assert_eq!(autoplay("--board expert --games 1 --seed 1")["start"], json!([0, 0]));
    assert_eq!(autoplay("--board expert --games 1 --seed 1 --opening")["start"], json!([3, 3]));
    // The opening leaves nothing but the mines.
    assert_eq!(autoplay("--board 5x5/16 --games 20 --opening")["wins"], 20);
    assert_eq!(autoplay("--board 2x2/3 --games 20 --opening")["wins"], 20);
}

/// The test is the player here, and shows `solve` nothing but the open numbers.
#[test]
fn autoplay_wins_the_games_that_the_advice_wins() {
    let mut results = Vec::new();
    for seed in 0..12 {
        let report = autoplay(&format!("--board 6x5/7 --games 1 --seed {seed}"));
        let cell = |cell: &Value| [0, 1].map(|axis| cell[axis].as_u64().unwrap() as usize);
        let [x, y] = cell(&report["start"]);
        let dealt = text(&format!("generate --board 6x5/7 --start {x},{y} --seed {seed}"), "");
        let layout: Vec<_> = dealt.lines().skip(1).map(str::as_bytes).collect();
        let (mut rows, mut next) = (vec![".".repeat(6); 5], Some([x, y]));
        while let Some([x, y]) = next.filter(|&[x, y]| layout[y][x] != b'*') {
            let near = |at: usize, side: usize| at.saturating_sub(1)..side.min(at + 2);
            let around = layout[near(y, 5)].iter().flat_map(|row| &row[near(x, 6)]);
            rows[y].replace_range(x..=x, &around.filter(|&&c| c == b'*').count().to_string());
            next = Some(&solve(7, &rows)["best"]).filter(|best| !best.is_null()).map(cell);
        }
        assert_eq!(report["wins"], u8::from(next.is_none()), "seed {seed}");
        results.push(next.is_none());
    }
    assert!(results.contains(&true) && results.contains(&false));
}

#[test]
fn the_text_gives_the_same_figures() {
    let args = "--board beginner --games 40 --seed 5";
    let (report, text) = (autoplay(args), text(&format!("autoplay {args}"), ""));
    let percent = |rate: &Value| format!("{:.2}%", rate.as_f64().unwrap() * 100.0);
    let [low, high] = [0, 1].map(|end| percent(&report["interval"][end]));
    let rate = format!("{} (95% interval {low} to {high})", percent(&report["win_rate"]));
    for words in ["seed 5", &format!("Wins      {}\n", report["wins"]), &rate, "ms a game"] {
        assert!(text.contains(words), "{words} in {text}");
    }
}

#[test]
fn best_is_a_safe_cell_or_else_a_guess_or_else_null() {
    assert_eq!(solve(2, &["...", "121"])["best"], json!([1, 0]));
    assert_eq!(solve(99, &vec![".".repeat(30); 16])["best"], json!([0, 0]));
    assert_eq!(solve(1, &[".1", "11"]).get("best"), Some(&Value::Null));
    assert!(solve(3, &[".1", "11"])["error"].is_string());
    assert!(!text("solve --json", r#"{"mines": 1, "rows": [".1"]}"#).contains("best"));
}

#[test]
fn bad_arguments_get_a_clear_message() {
    for (args, words) in [
        ("autoplay --games 5", "--board"),
        ("autoplay --board expert", "--games"),
        ("autoplay --board expert --games 0", "from 1 to 1000000000"),
        ("autoplay --board expert --games -4", "from 1 to 1000000000"),
        ("autoplay --board expert --games 5 --threads 0", "from 1 to 1024"),
        ("autoplay --board expert --games 5 --seed x", "whole number"),
        ("autoplay --board 9x9/81 --games 5", "from 1 to 80 mines"),
        ("solve --mines 1 --best", "--json"),
    ] {
        let output = run(args, "");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(words), "{args}: {message}");
    }
}
