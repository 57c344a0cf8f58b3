//! Reviewing real Expert games, each as a whole command.

use std::path::PathBuf;

use crate::run::{json_lines, median_ms, surefoot, timed};

const ROUNDS: usize = 3;

pub fn measure() {
    let Some(corpus) = std::env::var_os("SUREFOOT_CORPUS") else {
        return println!("Skipping the reviews: SUREFOOT_CORPUS is not set.");
    };
    let all = timed(surefoot(&["analyze", "--json"]).arg(PathBuf::from(corpus).join("replays")));
    let mut times = Vec::new();
    for game in json_lines(&all.printed)
        .iter()
        .filter(|game| game["board"] == "30x16/99" && game["won"].is_boolean())
    {
        let file = game["file"].as_str().expect("a file's name");
        let runs = (0..ROUNDS).map(|_| timed(&mut surefoot(&["analyze", "--review", file])).time);
        times.push(median_ms(runs.collect()));
    }
    times.sort_by(f64::total_cmp);
    let (count, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    println!("\nReviewing {count} Expert games: median {median:.1} ms, worst {worst:.1} ms");
}
