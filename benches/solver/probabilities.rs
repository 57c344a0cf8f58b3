//! Exact probabilities for the corpus's positions, beside ms_toollib.

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use ms_toollib::cal_probability_onboard;
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::run::{Run, json_lines, median_ms, surefoot, timed};

const ROUNDS: usize = 5;
/// ms_toollib's number for a covered cell.
const COVERED: i32 = 10;
const TOLERANCE: f64 = 1e-6;

struct Position {
    cells: Vec<Vec<i32>>,
    mines: f64,
}

pub fn compare() {
    println!("\n{:<28}{:>10}{:>12}{:>8}", "Probabilities (ms)", "surefoot", "ms_toollib", "ratio");
    if let Some(path) = corpus_file("timing.jsonl", "timing.jsonl") {
        mid_game(&path);
    }
    if let Some(path) = corpus_file("Lattice p123", "positions.jsonl") {
        lattice(&path);
    }
}

/// Fills in the row if the file is missing.
fn corpus_file(row: &str, name: &str) -> Option<PathBuf> {
    let path = env::var_os("SUREFOOT_CORPUS")
        .map(|corpus| Path::new(&corpus).join("solver").join(name))
        .filter(|path| path.exists());
    if path.is_none() {
        println!("{row:<28}  skipped: needs $SUREFOOT_CORPUS/solver/{name}");
    }
    path
}

/// The two take turns, so that a change in the machine's load hits both alike.
fn mid_game(path: &Path) {
    let positions: Vec<_> = read(path).iter().map(Position::new).collect();
    let (mut ours, mut theirs, mut disputed) = (Vec::new(), Vec::new(), 0);
    for _ in 0..ROUNDS {
        let run = solve(path, positions.len());
        ours.push(run.time);

        let started = Instant::now();
        let chances: Vec<_> = positions.iter().map(Position::peer_chances).collect();
        theirs.push(started.elapsed());

        disputed = (json_lines(&run.printed).iter().zip(&chances))
            .filter(|(answer, chances)| !chances.as_ref().is_some_and(|p| agrees(answer, p)))
            .count();
    }
    let (ours, theirs) = (median_ms(ours), median_ms(theirs));
    println!("{:<28}{ours:>10.1}{theirs:>12.1}{:>7.2}×", "timing.jsonl", ours / theirs);
    println!("  answers differ on {disputed} of {} positions", positions.len());
}

/// Alone, because ms_toollib does not finish it.
fn lattice(path: &Path) {
    let is_lattice = |line: &Value| line["id"].as_str().is_some_and(|id| id.starts_with("p123"));
    let line = read(path).into_iter().find(is_lattice).expect("the lattice");
    let file = NamedTempFile::new().expect("a scratch file");
    fs::write(&file, format!("{line}\n")).expect("room for a position");
    let times = (0..ROUNDS).map(|_| solve(file.path(), 1).time).collect();
    println!("{:<28}{:>10.1}", "Lattice p123", median_ms(times));
}

fn read(path: &Path) -> Vec<Value> {
    json_lines(&fs::read_to_string(path).expect("a readable corpus"))
}

fn solve(path: &Path, positions: usize) -> Run {
    let run = timed(surefoot(&["solve", "--json"]).arg(path));
    assert_eq!(run.failure, None);
    let solved = json_lines(&run.printed).iter().filter(|answer| answer["p"].is_array()).count();
    assert_eq!(solved, positions, "giving up must not pass for speed");
    run
}

fn agrees(answer: &Value, chances: &[Vec<f64>]) -> bool {
    chances.iter().enumerate().all(|(y, row)| {
        row.iter().enumerate().all(|(x, theirs)| {
            answer["p"][y][x].as_f64().is_none_or(|ours| (ours - theirs).abs() < TOLERANCE)
        })
    })
}

impl Position {
    fn new(line: &Value) -> Self {
        let cell = |symbol: char| symbol.to_digit(9).map_or(COVERED, |number| number as i32);
        let row = |row: &Value| row.as_str().expect("a row").chars().map(cell).collect();
        Self {
            cells: line["rows"].as_array().expect("rows").iter().map(row).collect(),
            mines: line["mines"].as_f64().expect("a mine count"),
        }
    }

    fn peer_chances(&self) -> Option<Vec<Vec<f64>>> {
        cal_probability_onboard(&self.cells, self.mines).ok().map(|(chances, _)| chances)
    }
}
