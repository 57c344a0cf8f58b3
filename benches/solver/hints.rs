//! How long a hint takes.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::run::{json_lines, surefoot, timed};

const GAMES: &str = "500";

pub fn measure() {
    let file = NamedTempFile::new().expect("a scratch file");
    let time = |position: &String| {
        fs::write(&file, position).expect("room for a position");
        let run = timed(surefoot(&["solve", "--mines", "99"]).arg(file.path()));
        assert_eq!(run.failure, None);
        run.time.as_secs_f64() * 1000.0
    };
    println!("\n{:<28}{:>10}{:>12}{:>8}", "Hints on Expert (ms)", "median", "p99", "worst");
    for (kind, positions) in ["guesses", "proofs", "chains and counts"].into_iter().zip(positions())
    {
        let mut times: Vec<_> = positions.iter().map(time).collect();
        times.sort_by(f64::total_cmp);
        let [median, p99, worst] = [50, 99, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
        println!("{:<28}{median:>10.1}{p99:>12.1}{worst:>8.1}", format!("{} {kind}", times.len()));
    }
}

/// Those that come up in playing by the solver's advice: with no safe cell, with one, and of those
/// the ones where no single number or pair shows it.
fn positions() -> [Vec<String>; 3] {
    let mut deal = surefoot(&["generate", "--board", "expert", "--start", "0,0", "--seed", "1"]);
    let boards = json_lines(&timed(deal.args(["--json", "--count", GAMES])).printed);
    let mut command = surefoot(&["solve", "--json", "--best"]);
    let mut solver = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("a run");
    let mut questions = solver.stdin.take().expect("a pipe");
    let mut answers = BufReader::new(solver.stdout.take().expect("a pipe")).lines();

    let [mut guesses, mut proofs] = [const { Vec::new() }; 2];
    for board in boards {
        let layout: Vec<String> = serde_json::from_value(board["rows"].clone()).expect("rows");
        let (mut rows, mut next) = (vec![".".repeat(30); 16], vec![[0, 0]]);
        while !next.is_empty() && next.iter().all(|&cell| open(&layout, &mut rows, cell)) {
            let question = format!("{}\n", json!({ "mines": 99, "rows": rows }));
            questions.write_all(question.as_bytes()).expect("a listening solver");
            let answer = answers.next().and_then(Result::ok).expect("an answer");
            let answer: Value = answer.parse().expect("JSON");
            next = serde_json::from_value(answer["safe"].clone()).expect("cells");
            if next.is_empty() && !answer["best"].is_null() {
                next.push(serde_json::from_value(answer["best"].clone()).expect("a cell"));
                guesses.push(flagged(&rows, &answer["mines"]));
            } else if !next.is_empty() {
                proofs.push(flagged(&rows, &answer["mines"]));
            }
        }
    }
    drop(questions);
    solver.wait().expect("an exit");
    let file = NamedTempFile::new().expect("a scratch file");
    let is_hard = |position: &&String| {
        fs::write(&file, position).expect("room for a position");
        let told = surefoot(&["solve", "--mines", "99"]).arg(file.path()).output().expect("a run");
        let told = String::from_utf8_lossy(&told.stdout);
        ["roup A", "Suppose", ": that is", "the ways"].iter().any(|words| told.contains(words))
    };
    let hard = proofs.iter().filter(is_hard).cloned().collect();
    [guesses, proofs, hard]
}

/// False on a mine.
fn open(layout: &[String], rows: &mut [String], [x, y]: [usize; 2]) -> bool {
    let near = |at: usize, side: usize| at.saturating_sub(1)..side.min(at + 2);
    let mines = layout[near(y, 16)].iter().flat_map(|row| row[near(x, 30)].matches('*')).count();
    rows[y].replace_range(x..=x, &mines.to_string());
    &layout[y][x..=x] != "*"
}

/// Without the flags, the hint would point to a mine instead.
fn flagged(rows: &[String], mines: &Value) -> String {
    let mut rows = rows.to_vec();
    for [x, y] in serde_json::from_value::<Vec<[usize; 2]>>(mines.clone()).expect("cells") {
        rows[y].replace_range(x..=x, "F");
    }
    rows.join("\n")
}
