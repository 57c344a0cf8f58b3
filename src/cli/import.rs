//! `surefoot import`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use engine::analysis::Id;
use indicatif::{ProgressBar, ProgressStyle};

use super::{DataDir, json_line, text, warn};
use crate::store::{self, ImportError, Name, Player, Tally, Watcher};

const STEPS: u64 = 1000;

#[derive(Args)]
pub struct Options {
    /// Replays, or folders or zip files of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Whose games they are. The player is added if new
    #[arg(long, value_name = "NAME")]
    player: Name,
    #[command(flatten)]
    data: DataDir,
    /// The counts as one JSON object
    #[arg(long)]
    json: bool,
}

impl Watcher for ProgressBar {
    /// Ctrl+C is as safe as any other way to stop.
    fn goes_on(&self) -> bool {
        true
    }

    fn progress(&self, tally: Tally) {
        self.set_position((tally.share * STEPS as f32) as u64);
    }

    fn damaged(&self, file: &Path, error: ImportError) {
        let (file, error) = (text::path(file), text::plain(&error.to_string()));
        let _ = self.suspend(|| writeln!(io::stderr(), "warning: {file}: {error}"));
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    for path in &options.paths {
        let is_there = path.try_exists().unwrap_or(true);
        anyhow::ensure!(is_there, "there is no file or folder named {}", text::path(path));
    }
    let player = Player { id: Id(rand::random()), name: options.player.clone() };
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left; Ctrl+C stops")?;
    let (bar, mut notices) = (ProgressBar::new(STEPS).with_style(style), Vec::new());
    let tally = store::import(&options.data.path()?, &player, &options.paths, &bar, &mut notices);
    bar.finish_and_clear();
    warn(&notices);
    let tally @ Tally { imported, known, passed_over, damaged, .. } = tally?;
    if options.json {
        return Ok(json_line(out, &tally)?);
    }
    writeln!(out, "Games imported     {imported}\nAlready there      {known}")?;
    Ok(writeln!(out, "Other files        {passed_over}\nCould not be read  {damaged}")?)
}
