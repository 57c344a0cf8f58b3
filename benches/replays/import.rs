//! Importing many different games. It needs Linux, for `/proc`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;

use super::{convert, peer, surefoot};

const GAMES: [usize; 2] = [1000, 10_000];

/// A game comes in only once, so each copy of a real one has its later moves a little later.
fn delayed(text: &str, ms: usize) -> String {
    let (head, events) = text.split_once("Events:\n").unwrap();
    let event = |line: &str| {
        let (time, rest) = line.split_once(' ').unwrap();
        let time: f64 = time.parse().unwrap();
        format!("{:.3} {rest}\n", if time > 1.0 { time + ms as f64 / 1000.0 } else { time })
    };
    let events: String = events.lines().filter(|line| line.ends_with(')')).map(event).collect();
    format!("{head}Events:\n{events}")
}

/// Of the child processes that have ended. `/proc` counts in hundredths.
fn cpu_seconds() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields.skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

fn peak_mb(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Its CPU time, the time that passed, and the most memory that it held.
fn import(files: &Path, data: &Path, (field, count): (&str, usize)) -> [f64; 3] {
    let (cpu, started, mut peak) = (cpu_seconds(), Instant::now(), 0.0);
    let mut command = surefoot();
    command.args(["import", "--json", "--player", "A", "--data-dir"]).args([data, files]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        peak = peak_mb(child.id()).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(10));
    }
    let tally =
        serde_json::from_slice::<serde_json::Value>(&child.wait_with_output().unwrap().stdout);
    assert_eq!(tally.unwrap()[field], count);
    [cpu_seconds() - cpu, started.elapsed().as_secs_f64(), peak]
}

pub fn measure(real: &[PathBuf]) {
    let folder = tempfile::tempdir().unwrap();
    let (draft, games) = (folder.path().join("draft.rawvf"), folder.path().join("games"));
    let as_text = |file: &PathBuf| {
        convert(file, &draft);
        let text = fs::read_to_string(&draft).unwrap();
        fs::remove_file(&draft).unwrap();
        text
    };
    let (texts, mut made) = (real.iter().map(as_text).collect::<Vec<_>>(), Vec::new());
    fs::create_dir(&games).unwrap();
    println!(
        "\n| Games | CPU (s) | Elapsed (s) | Peak memory (MB) | Again, CPU (s) | ms_toollib, CPU (s) | Ratio |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|");
    for count in GAMES {
        for n in made.len()..count {
            fs::write(&draft, delayed(&texts[n % texts.len()], n)).unwrap();
            made.push(games.join(format!("{n}.evf")));
            convert(&draft, &made[n]);
        }
        let data = folder.path().join(count.to_string());
        let [cpu, elapsed, peak] = import(&games, &data, ("imported", count));
        let [again, ..] = import(&games, &data, ("known", count));
        let started = ProcessTime::now();
        made.iter().for_each(|file| _ = peer(file));
        let theirs = started.elapsed().as_secs_f64();
        println!(
            "| {count} | {cpu:.1} | {elapsed:.1} | {peak:.1} | {again:.1} | {theirs:.1} | {:.2} |",
            cpu / theirs
        );
    }
}
