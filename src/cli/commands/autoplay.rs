//! `surefoot autoplay`

use std::io::Write;
use std::num::NonZero;
use std::thread;

use anyhow::Context;
use clap::Args;
use cpu_time::ProcessTime;
use engine::rules::{Board, Cell, Deal, Dice};
use engine::solver::Player;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Serialize;

use crate::cli::{BOARD_HELP, json_line, whole_number};

const MOST_GAMES: u64 = 1_000_000_000;
const MOST_THREADS: u64 = 1024;

#[derive(Args)]
pub struct Options {
    #[arg(long, value_name = "B", help = BOARD_HELP)]
    board: Board,
    /// How many games
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_GAMES>, allow_negative_numbers = true)]
    games: u64,
    /// Deal the boards from this seed [default: random]
    #[arg(long, value_name = "S", value_parser = whole_number, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Make the first click open an area, where there is room
    #[arg(long)]
    opening: bool,
    /// How many games to play at once; the wins do not depend on it [default: one a core]
    #[arg(long, value_name = "T", value_parser = up_to::<MOST_THREADS>, allow_negative_numbers = true)]
    threads: Option<u64>,
    /// One JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct WinRate {
    board: Board,
    deal: Deal,
    start: Cell,
    seed: u64,
    games: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    cpu_ms_per_game: f64,
}

fn up_to<const MOST: u64>(text: &str) -> Result<u64, String> {
    let number = whole_number(text).ok().filter(|number| (1..=MOST).contains(number));
    number.ok_or_else(|| format!("it must be a whole number from 1 to {MOST}"))
}

/// Returns Wilson's 95% interval, which holds for few games and rates near 0 or 1 too.
fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let lower = |wins: u64| {
        let (wins, games) = (wins as f64, games as f64);
        let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        ((wins + Z * Z / 2.0 - spread) / (games + Z * Z)).max(0.0)
    };
    [lower(wins), 1.0 - lower(games - wins)]
}

fn play(options: &Options) -> anyhow::Result<WinRate> {
    let &Options { board, games, .. } = options;
    let seed = options.seed.unwrap_or_else(rand::random);
    let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u64;
    let threads = options.threads.unwrap_or_else(cores).min(games);
    let pool = ThreadPoolBuilder::new().num_threads(threads as usize).build();
    let pool = pool.with_context(|| format!("cannot start {threads} threads"))?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(games).with_style(style);
    progress.tick();

    let started = ProcessTime::try_now().context("cannot read the CPU time")?;
    let deal = Deal::chosen(false, options.opening);
    let player = Player::new(board, deal);
    let game = |index| {
        let is_won = player.wins(Dice::nth_seed(seed, index));
        progress.inc(1);
        u64::from(is_won)
    };
    let wins = pool.install(|| (0..games).into_par_iter().map(game).sum());
    let time = started.try_elapsed().context("cannot read the CPU time")?;
    progress.finish_and_clear();
    Ok(WinRate {
        board,
        deal,
        start: player.start(),
        seed,
        games,
        wins,
        win_rate: wins as f64 / games as f64,
        interval: interval(wins, games),
        cpu_ms_per_game: time.as_secs_f64() * 1000.0 / games as f64,
    })
}

pub fn run(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    let report @ WinRate { board, start: Cell { x, y }, seed, games, wins, .. } = play(options)?;
    if options.json {
        return Ok(json_line(out, &report)?);
    }
    let promise = if options.opening { "an opening" } else { "a safe first click" };
    let [low, high] = report.interval.map(|rate| rate * 100.0);
    writeln!(out, "{board} with {promise} at {x},{y}, seed {seed}")?;
    writeln!(out, "Games     {games}")?;
    writeln!(out, "Wins      {wins}")?;
    let rate = report.win_rate * 100.0;
    writeln!(out, "Win rate  {rate:.2}% (95% interval {low:.2}% to {high:.2}%)")?;
    Ok(writeln!(out, "CPU time  {:.2} ms a game", report.cpu_ms_per_game)?)
}

#[test]
fn the_interval_is_wilsons() {
    for (wins, games, bounds) in [(81, 263, [0.2553, 0.3662]), (0, 20, [0.0, 0.1611])] {
        assert_eq!(interval(wins, games).map(|rate| (rate * 1e4).round() / 1e4), bounds);
    }
    assert_eq!((interval(0, 7)[0], interval(7, 7)[1]), (0.0, 1.0));
}
