//! Imported games beside as many played ones.

use std::time::Instant;

use crate::common::desktop::Desktop;
use crate::common::folder::Folder;
use crate::common::game::{EXPERT, Game};
use crate::common::stopwatch::Times;

const GAMES: u64 = 100_000;
const ROUNDS: usize = 5;
const ROWS: [&str; 3] = ["F4 at launch (ms)", "F4 once loaded (ms)", "surefoot stats (ms)"];

pub fn compare(desktop: &Desktop) {
    let folders = [Folder::with_games(desktop, GAMES), Folder::with_imported_games(desktop, GAMES)];
    let filled = folders.each_ref().map(|it| Game::start(desktop, it, EXPERT).filled_statistics());
    let mut times: [[Times; ROWS.len()]; 2] = Default::default();
    for _ in 0..ROUNDS {
        for ((folder, filled), [early, loaded, command]) in
            folders.iter().zip(&filled).zip(&mut times)
        {
            early.push(Game::start(desktop, folder, EXPERT).open_statistics(filled).time);
            let game = Game::start(desktop, folder, EXPERT);
            game.wait_until_idle();
            loaded.push(game.open_statistics(filled).time);
            drop(game);
            let started = Instant::now();
            folder.run(desktop, &["stats"]);
            command.push(started.elapsed());
        }
    }
    println!(
        "\n{:<24}{:>10}{:>10}{:>9}",
        format!("{GAMES} games, median"),
        "played",
        "imported",
        "ratio"
    );
    for (row, label) in ROWS.iter().enumerate() {
        let [played, imported] = times.each_ref().map(|it| it[row].percentile(50));
        println!("{label:<24}{played:>10.1}{imported:>10.1}{:>8.2}×", imported / played);
    }
}
