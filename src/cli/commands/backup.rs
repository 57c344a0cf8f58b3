//! `surefoot backup` and `surefoot restore`

use std::io::Write;
use std::path::PathBuf;

use anyhow::anyhow;
use clap::Args;

use crate::cli::progress::Bar;
use crate::cli::{DataDir, json_line, text, warn};
use crate::store::{self, BackupCounts, BackupError};

#[derive(Args)]
pub struct Options {
    /// The backup file
    file: PathBuf,
    #[command(flatten)]
    data: DataDir,
    /// The counts as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn back_up(options: &Options, force: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let (folder, bar, mut notices) = (options.data.path()?, Bar::new()?, Vec::new());
    let counts = store::back_up(&folder, &options.file, force, &|it| bar.show(it), &mut notices);
    drop(bar);
    warn(&notices);
    let name = text::path(&options.file);
    let counts = counts.map_err(|error| match error {
        BackupError::Exists => anyhow!("{name} exists already; add --force to replace it"),
        BackupError::NothingStored => anyhow!("{error} in {}", text::path(&folder)),
        error => anyhow!("cannot back up to {name}: {error}"),
    })?;
    print(counts, "backed up", options.json, out)
}

pub fn restore(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    let (folder, bar, mut notices) = (options.data.path()?, Bar::new()?, Vec::new());
    let name = text::path(&options.file);
    anyhow::ensure!(options.file.try_exists().unwrap_or(true), "there is no file named {name}");
    let restored = store::restore(&folder, &options.file, &|share| bar.show(share), &mut notices);
    drop(bar);
    warn(&notices);
    let restored = restored.map_err(|error| anyhow!("cannot restore {name}: {error}"))?;
    print(restored.added, "added", options.json, out)
}

fn print(counts: BackupCounts, done: &str, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    if json {
        return Ok(json_line(out, &counts)?);
    }
    let BackupCounts { players, played, imported } = counts;
    for (what, count) in
        [("Players", players), ("Played games", played), ("Imported games", imported)]
    {
        writeln!(out, "{:26}{count}", format!("{what} {done}"))?;
    }
    Ok(())
}
