//! `cargo bench --no-default-features --bench replays`: `analyze` and `import` beside ms_toollib.
//!
//! It reads the real replays in `SUREFOOT_CORPUS`. Compare figures within one run.

mod import;

use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo};

/// Files for each run of the binary, so that starting it hardly counts.
const REPEATS: usize = 200;
const ROUNDS: usize = 5;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let Some(corpus) = std::env::var_os("SUREFOOT_CORPUS") else {
        return eprintln!("The replay benchmark needs SUREFOOT_CORPUS.");
    };
    let entries = fs::read_dir(Path::new(&corpus).join("replays")).unwrap();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| name(file).contains("-expert-") && peer_reads(file));
    files.sort();
    compare(&files);
    grow(files.iter().max_by_key(|file| peer(file)).expect("there are Expert replays"));
    import::measure(&files);
}

fn name(file: &Path) -> &str {
    file.file_name().unwrap().to_str().unwrap()
}

/// Of the kinds of MVF, ms_toollib reads only 0.97.
fn peer_reads(file: &Path) -> bool {
    !name(file).ends_with(".mvf") || fs::read(file).unwrap()[27] == b'5'
}

fn surefoot() -> Command {
    Command::new(env!("CARGO_BIN_EXE_surefoot"))
}

/// Milliseconds for one file, from the disk to its line of JSON.
fn ours(file: &Path) -> f64 {
    let mut command = surefoot();
    command.current_dir(file.parent().unwrap()).stdout(Stdio::null()).stderr(Stdio::null());
    command.args(["analyze", "--json"]).args([name(file); REPEATS]);
    let started = Instant::now();
    assert!(command.status().unwrap().success(), "{}", file.display());
    started.elapsed().as_secs_f64() * 1000.0 / REPEATS as f64
}

/// Has ms_toollib parse and analyse the file, and gives its count of events.
fn peer(file: &Path) -> usize {
    macro_rules! analyse {
        ($video:ident) => {{
            let mut video = $video::new(fs::read(file).unwrap(), name(file));
            video.parse().unwrap();
            video.data.analyse();
            black_box(&video).data.video_action_state_recorder.len()
        }};
    }
    match file.extension().unwrap().to_str().unwrap() {
        "avf" => analyse!(AvfVideo),
        "evf" => analyse!(EvfVideo),
        "mvf" => analyse!(MvfVideo),
        "rmv" => analyse!(RmvVideo),
        other => panic!("ms_toollib does not read {other}"),
    }
}

fn theirs(file: &Path) -> f64 {
    let (started, repeats) = (Instant::now(), REPEATS / 10);
    for _ in 0..repeats {
        peer(file);
    }
    started.elapsed().as_secs_f64() * 1000.0 / repeats as f64
}

/// The median of each of the measurements, which take turns.
fn medians<const N: usize>(measure: impl Fn() -> [f64; N]) -> [f64; N] {
    let rounds = [(); ROUNDS].map(|()| measure());
    std::array::from_fn(|column| {
        let mut times = rounds.map(|round| round[column]);
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

fn compare(files: &[PathBuf]) {
    println!(
        "| Replay | Events | Surefoot (ms) | ms_toollib (ms) | Ratio |\n|---|--:|--:|--:|--:|"
    );
    for file in files {
        let ([ours, theirs], events) = (medians(|| [ours(file), theirs(file)]), peer(file));
        println!(
            "| `{}` | {events} | {ours:.2} | {theirs:.2} | {:.2} |",
            name(file),
            ours / theirs
        );
    }
}

fn convert(from: &Path, to: &Path) {
    assert!(surefoot().arg("convert").args([from, to]).status().unwrap().success());
}

/// The cost of an event as the longest replay gets longer.
fn grow(longest: &Path) {
    let folder = tempfile::tempdir().unwrap();
    let original = folder.path().join("original.rawvf");
    convert(longest, &original);
    let text = fs::read_to_string(original).unwrap();
    println!("\n| Length | Events | EVF (ns an event) | RAWVF (ns an event) |\n|---|--:|--:|--:|");
    for times in [1, 2, 5, 10] {
        let [evf, rawvf] = ["evf", "rawvf"].map(|end| folder.path().join(format!("{times}.{end}")));
        let draft = folder.path().join("draft.rawvf");
        fs::write(&draft, lengthen(&text, times)).unwrap();
        convert(&draft, &evf);
        convert(&draft, &rawvf);
        let events = peer(&evf);
        let [evf, rawvf] =
            medians(|| [ours(&evf), ours(&rawvf)]).map(|ms| ms * 1e6 / events as f64);
        println!("| {times}× | {events} | {evf:.0} | {rawvf:.0} |");
    }
}

/// A RAWVF whose mouse events, all but the last click, are played `times` times in a row.
fn lengthen(text: &str, times: u32) -> String {
    let (head, events) = text.split_once("Events:\n").unwrap();
    let events: Vec<(f64, &str)> = (events.lines().filter(|line| line.ends_with(')')))
        .map(|line| line.split_once(' ').map(|(time, rest)| (time.parse().unwrap(), rest)).unwrap())
        .collect();
    let last_click = events.iter().rposition(|(_, rest)| rest.starts_with("lc")).unwrap();
    let lap = events[last_click].0;
    let mut lines = vec![format!("{head}Events:")];
    for n in 0..times {
        // Later laps chord where the first flagged, or they would lift flags and could lose.
        let calm = |rest: &str| {
            if n == 0 { rest.into() } else { rest.replace("rc", "mc").replace("rr", "mr") }
        };
        let line = |&(time, rest): &(f64, &str)| {
            format!("{:.3} {}", time + lap * f64::from(n), calm(rest))
        };
        let end = if n + 1 == times { events.len() } else { last_click };
        lines.extend(events[..end].iter().map(line));
    }
    lines.join("\n") + "\n"
}
