//! How long a click can wait while the clock runs, with other work going on.

use std::fs;
use std::thread;
use std::time::{Duration, Instant};

use crate::common::desktop::{Desktop, wait_until};
use crate::common::folder::Folder;
use crate::common::game::{EXPERT, Game};
use crate::common::stopwatch::Times;

const GAMES: [u64; 2] = [0, 1_000_000];
/// The first click opens only its own cell.
const DENSE: &str = "30x16/400";
const IMPORTED: usize = 10_000;
const RESTARTS: usize = 10;
/// Clicking goes on for so long after the work that is waited for, to catch what follows from it.
const AFTERMATH: Duration = Duration::from_secs(2);

type Measure = fn(&Desktop, &Folder) -> Times;

const SITUATIONS: [(&str, Measure); 3] = [
    ("While the history loads", loading),
    ("Restarts beside the statistics", restarting),
    ("During an import", importing),
];

fn click_for(game: &Game, time: Duration) -> Times {
    let started = Instant::now();
    game.click_until(|| started.elapsed() > time)
}

fn loading(desktop: &Desktop, folder: &Folder) -> Times {
    let game = Game::start(desktop, folder, DENSE);
    game.start_the_clock();
    click_for(&game, AFTERMATH)
}

fn restarting(desktop: &Desktop, folder: &Folder) -> Times {
    let game = Game::start(desktop, folder, DENSE);
    game.filled_statistics();
    game.take_the_focus();
    let mut times = Times::default();
    for _ in 0..RESTARTS {
        desktop.key("F2");
        thread::sleep(Duration::from_millis(200));
        game.start_the_clock();
        times.merge(click_for(&game, Duration::from_millis(500)));
    }
    times
}

fn importing(desktop: &Desktop, folder: &Folder) -> Times {
    let game = Game::start(desktop, folder, DENSE);
    game.wait_until_idle();
    desktop.key("ctrl+i");
    let import = desktop.window_where("the import", |title| title.starts_with("Import"));
    wait_until("the import's focus", || desktop.focused() == Some(import));
    // Over the board it would pause the game.
    desktop.move_window(import, 0, 0);
    desktop.type_text("~/replays");
    desktop.key("Return");
    game.take_the_focus();
    game.start_the_clock();
    let mut times = game.click_until(|| folder.imported_games() == IMPORTED);
    times.merge(click_for(&game, AFTERMATH));
    times
}

fn write_replays(desktop: &Desktop) {
    let replays = desktop.home().join("replays");
    fs::create_dir(&replays).expect("a scratch folder");
    for number in 0..IMPORTED {
        let seconds = 1.0 + number as f64 / 1000.0;
        let text = format!(
            "Program: X\nPlayer: Bo\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\nEvents:\n\
            0.000 lc (8 8)\n0.000 lr (8 8)\n0.100 lc (40 24)\n{seconds:.3} lr (40 24)\n"
        );
        fs::write(replays.join(format!("{number}.rawvf")), text).expect("room for the replays");
    }
}

pub fn compare(desktop: &Desktop) {
    let folders = GAMES.map(|games| Folder::with_games(desktop, games));
    for folder in &folders {
        // The first start makes the index.
        Game::start(desktop, folder, EXPERT).wait_until_idle();
    }
    write_replays(desktop);
    println!("\n| Click to pixel (ms) | Games | Median | p99 | Worst |\n|---|--:|--:|--:|--:|");
    for (what, measure) in SITUATIONS {
        for folder in &folders {
            let times = measure(desktop, folder);
            let [median, p99, worst] = [50, 99, 100].map(|percent| times.percentile(percent));
            println!("| {what} | {} | {median:.1} | {p99:.1} | {worst:.1} |", folder.games);
        }
    }
}
