//! The same measurements on histories of several lengths.

use std::time::{Duration, Instant};

use rand::seq::SliceRandom;

use crate::common::desktop::{Desktop, Picture};
use crate::common::folder::Folder;
use crate::common::game::{EXPERT, Filling, Game, TRIVIAL};
use crate::common::program::surefoot;
use crate::common::stopwatch::Times;
use crate::common::usage;

const GAMES: [u64; 4] = [0, 10_000, 100_000, 1_000_000];
/// Many, because launches vary by more than the difference sought.
const LAUNCHES: usize = 31;
const QUIET: Duration = Duration::from_millis(120);
const READING_ROUNDS: usize = 5;
const RECORDING_ROUNDS: usize = 3;
const WINS_A_ROUND: usize = 5;

struct Case {
    folder: Folder,
    filled: Picture,
    launch: Times,
    early_win: Times,
    win: Times,
    early_statistics: Fillings,
    statistics: Fillings,
    command: Times,
    unindexed_statistics: Fillings,
    unindexed_command: Times,
    pss_mb: f64,
}

#[derive(Default)]
struct Fillings {
    times: Times,
    worst_clicks: Times,
}

impl Fillings {
    fn push(&mut self, filling: Filling) {
        self.times.push(filling.time);
        self.worst_clicks.push(filling.worst_click);
    }
}

/// The cases take turns, so that a change in the machine's load hits all alike.
pub fn compare(desktop: &Desktop) {
    let mut cases = GAMES.map(|games| Case::new(desktop, games));
    cases.iter_mut().for_each(|case| case.upgrade(desktop));
    for _ in 0..LAUNCHES {
        // In no fixed order, so that none always follows a program that was killed while busy.
        let mut turns = cases.each_mut();
        turns.shuffle(&mut rand::rng());
        turns.into_iter().for_each(|case| case.launch(desktop));
    }
    for _ in 0..READING_ROUNDS {
        cases.iter_mut().for_each(|case| case.read(desktop));
    }
    // Last, because it changes the histories.
    for _ in 0..RECORDING_ROUNDS {
        cases.iter_mut().for_each(|case| case.record(desktop));
    }
    print_table(&cases);
}

impl Case {
    fn new(desktop: &Desktop, games: u64) -> Self {
        let folder = Folder::with_games(desktop, games);
        let filled = Game::start(desktop, &folder, EXPERT).filled_statistics();
        Self {
            folder,
            filled,
            launch: Times::default(),
            early_win: Times::default(),
            win: Times::default(),
            early_statistics: Fillings::default(),
            statistics: Fillings::default(),
            command: Times::default(),
            unindexed_statistics: Fillings::default(),
            unindexed_command: Times::default(),
            pss_mb: 0.0,
        }
    }

    /// The first start after an upgrade, which makes the index. Once only, since it is slow.
    fn upgrade(&mut self, desktop: &Desktop) {
        self.folder.remove_index();
        self.unindexed_command.push(self.time_command(desktop));
        let first = Game::start(desktop, &self.folder, EXPERT).open_statistics(&self.filled);
        self.unindexed_statistics.push(first);
    }

    fn launch(&mut self, desktop: &Desktop) {
        let running = surefoot(&self.folder.args(EXPERT)).launch_until_still(desktop, QUIET);
        self.launch.push(running.launch);
    }

    fn read(&mut self, desktop: &Desktop) {
        let game = Game::start(desktop, &self.folder, EXPERT);
        game.wait_until_idle();
        self.pss_mb = self.pss_mb.max(usage::pss_mb(&game.process));
        self.statistics.push(game.open_statistics(&self.filled));
        drop(game);

        let early = Game::start(desktop, &self.folder, EXPERT).open_statistics(&self.filled);
        self.early_statistics.push(early);

        self.command.push(self.time_command(desktop));
    }

    fn time_command(&self, desktop: &Desktop) -> Duration {
        let started = Instant::now();
        self.folder.run(desktop, &["stats"]);
        started.elapsed()
    }

    fn record(&mut self, desktop: &Desktop) {
        let game = Game::start(desktop, &self.folder, TRIVIAL);
        self.early_win.push(game.record_win(&self.folder));
        for _ in 0..WINS_A_ROUND {
            game.wait_until_idle();
            self.win.push(game.record_win(&self.folder));
        }
        game.quit();
    }

    fn figures(&self) -> [(&'static str, f64); 15] {
        let (early, loaded) = (&self.early_statistics, &self.statistics);
        let first = &self.unindexed_statistics;
        [
            ("Launch, median (ms)", self.launch.percentile(50)),
            ("  fastest (ms)", self.launch.percentile(1)),
            ("Record at launch, median (ms)", self.early_win.percentile(50)),
            ("Record once loaded, median (ms)", self.win.percentile(50)),
            ("F4 at launch, median (ms)", early.times.percentile(50)),
            ("  worst (ms)", early.times.percentile(100)),
            ("  worst click meanwhile (ms)", early.worst_clicks.percentile(100)),
            ("F4 once loaded, median (ms)", loaded.times.percentile(50)),
            ("  worst (ms)", loaded.times.percentile(100)),
            ("  worst click meanwhile (ms)", loaded.worst_clicks.percentile(100)),
            ("PSS once loaded, highest (MB)", self.pss_mb),
            ("surefoot stats, median (ms)", self.command.percentile(50)),
            ("No index: F4 at launch (ms)", first.times.percentile(100)),
            ("  worst click meanwhile (ms)", first.worst_clicks.percentile(100)),
            ("  surefoot stats (ms)", self.unindexed_command.percentile(100)),
        ]
    }
}

fn print_table([empty, others @ ..]: &[Case; GAMES.len()]) {
    print!("\n{:<32}{:>8}", "Games", empty.folder.games);
    for case in others {
        print!("{:>10}{:>9}", case.folder.games, "ratio");
    }
    println!();
    for (row, (label, base)) in empty.figures().into_iter().enumerate() {
        print!("{label:<32}{base:>8.1}");
        for case in others {
            let (_, figure) = case.figures()[row];
            print!("{figure:>10.1}{:>8.2}×", figure / base);
        }
        println!();
    }
}
