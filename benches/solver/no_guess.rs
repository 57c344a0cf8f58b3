//! Dealing no-guess boards, beside Simon Tatham's Mines.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::run::{json_lines, median_ms, surefoot, timed};

const PEER: &str = "/usr/games/sgt-mines";
const ROUNDS: usize = 3;
const BOARDS: u32 = 200;
/// Each board, and how many the peer deals: fewer where it is slow.
const CASES: [(&str, u32); 4] =
    [("30x16/99", BOARDS), ("30x16/130", BOARDS), ("30x16/170", 50), ("100x100/2000", 20)];

#[derive(Default)]
struct Batch {
    time: Duration,
    dealt: u32,
    failures: u32,
    total_bbbv: f64,
}

/// The two take turns, so that a change in the machine's load hits both alike.
pub fn compare() {
    let has_peer = Path::new(PEER).exists();
    if !has_peer {
        println!("\nSkipping sgt-mines: `sudo apt install sgt-puzzles` adds it.");
    }
    println!(
        "\n{:<28}{:>10}{:>10}{:>10}{:>12}{:>8}",
        "No-guess (ms a board)", "surefoot", "failures", "mean 3BV", "sgt-mines", "ratio"
    );
    for (board, peer_boards) in CASES {
        let (mut ours, mut theirs, mut batch) = (Vec::new(), Vec::new(), Batch::default());
        for _ in 0..ROUNDS {
            batch = deal(board);
            ours.push(batch.time / BOARDS);
            theirs.extend(has_peer.then(|| peer_time(board, peer_boards) / peer_boards));
        }
        let (ours, bbbv) = (median_ms(ours), batch.total_bbbv / f64::from(batch.dealt));
        print!("{board:<28}{ours:>10.2}{:>10}{bbbv:>10.1}", batch.failures);
        if has_peer {
            let theirs = median_ms(theirs);
            print!("{theirs:>12.2}{:>7.2}×", ours / theirs);
        }
        println!();
    }
}

/// `generate` stops at a failure, so the remaining boards come from another seed.
fn deal(board: &str) -> Batch {
    let mut batch = Batch::default();
    while batch.dealt + batch.failures < BOARDS {
        let count = (BOARDS - batch.dealt - batch.failures).to_string();
        let seed = (1 + batch.failures).to_string();
        let mut command = surefoot(&["generate", "--no-guess", "--json", "--board", board]);
        let run = timed(command.args(["--count", &count, "--seed", &seed]));
        batch.time += run.time;
        batch.failures += u32::from(run.failure.is_some());
        for line in json_lines(&run.printed) {
            batch.dealt += 1;
            batch.total_bbbv += line["bbbv"].as_f64().expect("a 3BV");
        }
    }
    batch
}

fn peer_time(board: &str, count: u32) -> Duration {
    let seeded = format!("{}#1", board.replace('/', "n"));
    let run = timed(Command::new(PEER).args(["--generate", &count.to_string(), &seeded]));
    assert_eq!(run.failure, None);
    assert_eq!(run.printed.lines().count(), count as usize, "the peer should deal every board");
    run.time
}
