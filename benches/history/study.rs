//! The statistics' pages on a long history: from a key to the picture that answers it.

use std::time::{Duration, Instant};

use crate::common::desktop::Desktop;
use crate::common::folder::Folder;
use crate::common::game::{EXPERT, Game};
use crate::common::stopwatch::{self, Times};

const GAMES: [u64; 2] = [1000, 100_000];
const ROUNDS: usize = 9;
const QUIET: Duration = Duration::from_millis(250);
/// The keys that lead there from the step before, and two that undo each other.
const STEPS: [(&str, &str, [&str; 2]); 6] = [
    ("Change page", "", ["Right", "Left"]),
    (
        "Change board",
        "shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab space ctrl+PageDown ctrl+PageDown Tab",
        ["Down", "Up"],
    ),
    ("Filter all boards", "Home Tab Tab space Tab space Tab Tab", ["Down", "Up"]),
    ("Sort", "Tab Tab Tab Tab Tab Tab Right Right Right Right", ["Right", "Left"]),
    ("Scroll", "", ["End", "Home"]),
    ("Step along a chart", "Tab", ["End", "Home"]),
];

fn medians(desktop: &Desktop, games: u64) -> [f64; STEPS.len()] {
    let folder = Folder::with_games(desktop, games);
    let game = Game::start(desktop, &folder, EXPERT);
    game.filled_statistics();
    let window = desktop.window_where("the statistics", |title| title.starts_with("Statistics"));
    let rect = desktop.rect(window);
    let look = || Some(desktop.screenshot(rect.part(100, 0, 48, rect.height)));
    STEPS.map(|(what, way, keys)| {
        way.split_whitespace().for_each(|key| desktop.key(key));
        game.wait_until_idle();
        let (mut times, mut changes) = (Times::default(), 0);
        for key in keys.repeat(ROUNDS) {
            let (before, started) = (look(), Instant::now());
            desktop.key(key);
            times.push(stopwatch::until_settled(what, started, QUIET, look));
            changes += usize::from(look() != before);
        }
        assert!(changes > ROUNDS, "the keys no longer lead to \"{what}\"");
        times.percentile(50)
    })
}

pub fn compare(desktop: &Desktop) {
    let [short, long] = GAMES.map(|games| medians(desktop, games));
    println!(
        "\n{:<32}{:>8}{:>10}{:>9}",
        "Key to picture, median (ms)", GAMES[0], GAMES[1], "ratio"
    );
    for (((what, ..), short), long) in STEPS.into_iter().zip(short).zip(long) {
        println!("{what:<32}{short:>8.1}{long:>10.1}{:>8.2}×", long / short);
    }
}
