//! `surefoot backup` and `surefoot restore`

use std::io::Write;
use std::path::PathBuf;

use anyhow::anyhow;
use clap::Args;

use crate::cli::progress::Bar;
use crate::cli::{DataDir, json_line, text, warn};
use crate::store::{self, BackupCounts, BackupError, Namesakes};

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

/// What to do if the backup and the data folder each have a "Player" with games.
#[derive(Args)]
#[group(multiple = false)]
pub struct Answer {
    /// The backup's "Player" and the one here are one person: join their games for good
    #[arg(long)]
    same_person: bool,
    /// They are two people: add the backup's as "Player (2)"
    #[arg(long)]
    different_people: bool,
}

impl Answer {
    fn namesakes(&self) -> Option<Namesakes> {
        let same = self.same_person.then_some(Namesakes::SamePerson);
        same.or(self.different_people.then_some(Namesakes::DifferentPeople))
    }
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

pub fn restore(options: &Options, answer: &Answer, out: &mut impl Write) -> anyhow::Result<()> {
    let (folder, bar, mut notices) = (options.data.path()?, Bar::new()?, Vec::new());
    let name = text::path(&options.file);
    anyhow::ensure!(options.file.try_exists().unwrap_or(true), "there is no file named {name}");
    let report = |share| bar.show(share);
    let restored =
        store::restore(&folder, &options.file, answer.namesakes(), &report, &mut notices);
    drop(bar);
    warn(&notices);
    let restored = restored.map_err(|error| match error {
        BackupError::Namesake => anyhow!("{error}; add --same-person or --different-people"),
        error => anyhow!("cannot restore {name}: {error}"),
    })?;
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
