//! The command line: its arguments, and the subcommands that need no display.

mod commands;
mod console;
mod explain;
mod failure;
mod files;
mod progress;
mod proofs;
mod table;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::{Args, CommandFactory, Parser, Subcommand};
use engine::rules::{Board, Grade, Guesses, Recipe};

use crate::app::{self, Launch, Refusal};
use crate::results::Results;
use crate::store::{self, ImportError, Name, Notice, PlayStyle, Zoom};
use commands::{
    analyze, autoplay, backup, convert, export, generate, import, ladder, manual, puzzles, results,
    solve,
};
use failure::Refused;

const BOARD_HELP: &str = "beginner, intermediate, expert, or WIDTHxHEIGHT/MINES like 30x16/99";

/// The classic Minesweeper. With no command, opens the game window.
#[derive(Parser)]
#[command(name = "surefoot", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Print boards
    Generate(generate::Options),
    /// Find what is certain in a position, and the odds of the rest
    Solve(solve::Options),
    /// Play many games by the hints' advice, and report the win rate
    Autoplay(autoplay::Options),
    /// Show each player's figures, per board
    Stats {
        #[command(flatten)]
        options: results::Options,
        #[command(flatten)]
        origin: results::OriginOption,
    },
    /// Show the ten best times on each board, leaving out imported games
    Scores {
        #[command(flatten)]
        options: results::Options,
        /// Only each player's best
        #[arg(long)]
        best_only: bool,
    },
    /// List past games, oldest first
    History {
        #[command(flatten)]
        options: results::Options,
        #[command(flatten)]
        origin: results::OriginOption,
        /// Comma-separated, for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Print puzzles from real play, with their answers
    Puzzles(puzzles::Options),
    /// Print a level of the ladder
    Ladder(ladder::Options),
    /// Add other programs' replays to a player's games
    Import(import::Options),
    /// Measure replays and boards from files
    Analyze(analyze::Options),
    /// Write a replay or a board in another format, or a replay as a GIF
    Convert(convert::Options),
    /// Write a game from the history as a replay file or a GIF
    Export(export::Options),
    /// Write every player, with their games and options, to one file
    Backup {
        #[command(flatten)]
        options: backup::Options,
        /// Replace FILE if it exists
        #[arg(long)]
        force: bool,
    },
    /// Add from a backup whatever is missing; nothing is removed
    Restore {
        #[command(flatten)]
        options: backup::Options,
        #[command(flatten)]
        answer: backup::Answer,
    },
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Manual,
}

#[derive(Args)]
struct WindowArgs {
    /// Watch this replay, or open this board's link
    file: Option<PathBuf>,
    #[arg(long, value_name = "B", help = BOARD_HELP)]
    board: Option<Board>,
    /// Deal the first game from this seed
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    no_guess: NoGuess,
    /// What becomes of a guess: classic, forgiving (a forced one is safe) or strict (and any other loses)
    #[arg(long, value_name = "MODE", value_parser = guesses)]
    guesses: Option<Guesses>,
    /// Play in this style, without keeping it: classic, relaxed or speed
    #[arg(long, value_parser = style)]
    style: Option<PlayStyle>,
    /// Play the board that has this code
    #[arg(long, conflicts_with_all = ["board", "seed"])]
    code: Option<Recipe>,
    /// Size of the board, from 0.75 to 8; at 1 a cell is 16 pixels
    #[arg(long, value_name = "Z", allow_negative_numbers = true)]
    zoom: Option<Zoom>,
    /// Play as this player, who is added if new
    #[arg(long, value_name = "NAME")]
    player: Option<Name>,
    #[command(flatten)]
    data: DataDir,
}

#[derive(Args)]
struct NoGuess {
    /// Deal boards that logic alone can clear
    #[arg(long)]
    no_guess: bool,
    /// The hardest reasoning they need: single, pair, chain or count. Implies --no-guess
    #[arg(long, value_name = "G", value_parser = grade)]
    grade: Option<Grade>,
}

impl NoGuess {
    fn is_on(&self) -> bool {
        self.no_guess || self.grade.is_some()
    }
}

fn grade(text: &str) -> Result<Grade, &'static str> {
    named(text).ok_or("the grades are single, pair, chain and count")
}

fn guesses(text: &str) -> Result<Guesses, &'static str> {
    named(text).ok_or("the modes are classic, forgiving and strict")
}

fn style(text: &str) -> Result<PlayStyle, &'static str> {
    named(text).ok_or("the styles are classic, relaxed and speed")
}

/// Finds the value of an enum that has this name in JSON.
fn named<T: serde::de::DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_value(text.trim().to_lowercase().into()).ok()
}

#[derive(Args)]
struct DataDir {
    /// Keep data in this folder instead of the user's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataDir {
    fn path(&self) -> anyhow::Result<PathBuf> {
        let path = self.data_dir.clone().or_else(|| Some(dirs::data_dir()?.join("surefoot")));
        let path = path.ok_or_else(|| Refused {
            refusal: Refusal::NoDataFolder,
            english: "this user has no data folder; name one with --data-dir".into(),
        })?;
        if path.is_file() {
            let english = format!("{} is a file, not a folder", path.display());
            anyhow::bail!(Refused { refusal: Refusal::DataFolderIsAFile(path), english });
        }
        Ok(path)
    }

    fn results(&self) -> anyhow::Result<Results> {
        let (folder, mut notices) = (self.path()?, Vec::new());
        if self.data_dir.is_some() && !folder.exists() {
            complain(format_args!("warning: there is no folder {}", folder.display()));
        }
        let results = Results::read(&folder, &mut notices);
        warn(&notices);
        Ok(results?)
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn complain(line: std::fmt::Arguments) {
    writeln!(io::stderr(), "{line}").ok();
}

fn warn(notices: &[Notice]) {
    for (n, notice) in notices.iter().enumerate() {
        if !notices[..n].contains(notice) {
            complain(format_args!("warning: {notice}"));
        }
    }
}

/// Does what the process's arguments ask.
pub fn run(
    open_window: impl FnOnce(Launch) -> anyhow::Result<()>,
    show_refusal: impl FnOnce(&Refusal, Option<&Path>),
) -> anyhow::Result<()> {
    let cli = Cli::try_parse().unwrap_or_else(|help_or_error| {
        console::attach();
        help_or_error.exit()
    });
    let Some(command) = cli.command else {
        let WindowArgs { file, board, seed, no_guess, guesses, style, code, zoom, player, data } =
            cli.window;
        let no_guess = app::NoGuess::new(no_guess.is_on(), no_guess.grade);
        let checked = file.as_deref().map_or(Ok(()), check_replay).and_then(|()| data.path());
        let data_dir = checked.inspect_err(|error| {
            console::attach();
            failure::show_if_unwatched(error, data.path().ok(), show_refusal)
        })?;
        let launch = Launch {
            board,
            seed,
            code,
            no_guess,
            guesses,
            style,
            zoom,
            player,
            replay: file,
            data_dir,
        };
        console::detach();
        return open_window(launch).inspect_err(|_| console::attach());
    };
    console::attach();
    let mut out = BufWriter::new(io::stdout().lock());
    let done = match command {
        Command::Generate(options) => generate::run(&options, &mut out),
        Command::Solve(options) => solve::run(&options, &mut out),
        Command::Autoplay(options) => autoplay::run(&options, &mut out),
        Command::Stats { options, origin } => results::stats(&options, origin.origin, &mut out),
        Command::Scores { options, best_only } => results::scores(&options, best_only, &mut out),
        Command::History { options, origin, csv } => {
            results::history(&options, origin.origin, csv, &mut out)
        }
        Command::Import(options) => import::run(&options, &mut out),
        Command::Puzzles(options) => puzzles::run(&options, &mut out),
        Command::Ladder(options) => ladder::run(&options, &mut out),
        Command::Analyze(options) => analyze::run(&options, &mut out),
        Command::Convert(options) => convert::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Backup { options, force } => backup::back_up(&options, force, &mut out),
        Command::Restore { options, answer } => backup::restore(&options, &answer, &mut out),
        Command::Completions { shell } => {
            manual::completions(Cli::command(), shell, &mut out).map_err(Into::into)
        }
        Command::Manual => manual::page(Cli::command(), &mut out).map_err(Into::into),
    };
    match done.and(out.flush().map_err(Into::into)) {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        other => other,
    }
}

/// A mistyped command arrives here as a file, and should not be met with a window.
fn check_replay(file: &Path) -> anyhow::Result<()> {
    let Err(error) = store::read_replay_file(file, "") else { return Ok(()) };
    let english = match error {
        ImportError::Unreadable(_) if !file.try_exists().unwrap_or(true) => {
            format!("there is no command or file named {}; see `surefoot --help`", text::path(file))
        }
        _ => files::refusal(file, error.clone()).to_string(),
    };
    anyhow::ensure!(!failure::looks_like_a_command(file.as_os_str()), english);
    Err(Refused { refusal: Refusal::File { path: file.into(), error }, english }.into())
}

fn whole_number(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("it must be a whole number from 0 to {}", u64::MAX))
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes `value` as one line of JSON.
fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Returns the name that an enum has in JSON.
fn word(value: impl serde::Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().into()
}
