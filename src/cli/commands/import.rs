//! `surefoot import`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use engine::analysis::PlayerId;
use serde::Serialize;

use crate::cli::progress::Bar;
use crate::cli::{DataDir, complain, json_line, table, text, warn};
use crate::results::{RecordedName, Results};
use crate::store::{self, ImportCounts, ImportError, ImportWatcher, Name, Player};

/// So many unclaimed names are printed, and the rest only counted. JSON has them all.
const MOST_NAMES: usize = 30;

#[derive(Args)]
pub struct Options {
    /// Replays, or folders or zip files of them
    #[arg(value_name = "PATH", required_unless_present = "own_names")]
    paths: Vec<PathBuf>,
    /// Who gets the games. The player is added if new
    #[arg(long, value_name = "NAME")]
    player: Name,
    /// A name in the replays that is this player's, so that its games count; "" for replays without
    /// one. Can be repeated, and applies to earlier imports too
    #[arg(long = "as", value_name = "NAME")]
    own_names: Vec<String>,
    #[command(flatten)]
    data: DataDir,
    /// The counts as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ImportLine<'a> {
    #[serde(flatten)]
    counts: ImportCounts,
    unclaimed: Vec<Unclaimed<'a>>,
}

#[derive(Serialize)]
struct Unclaimed<'a> {
    name: &'a str,
    games: usize,
}

impl ImportWatcher for Bar {
    /// Ctrl+C is as safe as any other way to stop.
    fn goes_on(&self) -> bool {
        true
    }

    fn progress(&self, counts: ImportCounts) {
        self.show(counts.share);
    }

    fn damaged(&self, file: &Path, error: ImportError) {
        let (file, error) = (text::path(file), text::plain(&error.to_string()));
        self.0.suspend(|| complain(format_args!("warning: {file}: {error}")));
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    for path in &options.paths {
        let is_there = path.try_exists().unwrap_or(true);
        anyhow::ensure!(is_there, "there is no file or folder named {}", text::path(path));
    }
    let folder = options.data.path()?;
    let mut player = Player::named(PlayerId(rand::random()), options.player.clone());
    for name in &options.own_names {
        player.claims.set(name, true);
    }
    let known = store::find_player(&folder, &player.name);
    let locale =
        store::locale_for_names(&store::settings_of(&folder, known.unwrap_or(player.id)).language);
    let (bar, mut notices) = (Bar::new()?, Vec::new());
    let counts = store::import(&folder, &player, &options.paths, &locale, &bar, &mut notices);
    drop(bar);
    warn(&notices);
    let counts = counts?;

    // The import has told of any trouble with the folder already.
    let results = Results::read(&folder, &mut Vec::new())?;
    let names = results.named(&player.name).map_or(&[][..], |it| results.recorded_names(it.id));
    for claimed in options.own_names.iter().filter(|it| !names.iter().any(|name| name.is(it))) {
        let claimed = text::plain(claimed);
        complain(format_args!("warning: no imported game has the name \"{claimed}\" yet"));
    }
    print(counts, names, options, out)?;
    let has_no_game = counts.imported + counts.known == 0;
    anyhow::ensure!(!(has_no_game && counts.damaged > 0), "none of the replays could be read");
    Ok(())
}

fn print(
    counts: ImportCounts,
    names: &[RecordedName],
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let unclaimed = names.iter().filter(|name| name.is_own != Some(true));
    let unclaimed: Vec<_> =
        unclaimed.map(|it| Unclaimed { name: &it.name, games: it.games }).collect();
    if options.json {
        return json_line(out, &ImportLine { counts, unclaimed });
    }
    let ImportCounts { imported, known, corrected, passed_over, damaged, .. } = counts;
    writeln!(out, "Games imported     {imported}\nAlready there      {known}")?;
    if corrected > 0 {
        writeln!(out, "  and corrected    {corrected}")?;
    }
    writeln!(out, "Other files        {passed_over}\nCould not be read  {damaged}")?;
    let own: usize = names.iter().filter(|it| it.is_own == Some(true)).map(|it| it.games).sum();
    writeln!(out, "Yours, in all      {own}")?;
    if unclaimed.is_empty() {
        return Ok(());
    }
    writeln!(out, "\nGames under these names are kept for watching, and do not count:")?;
    let row = |it: &Unclaimed| vec![format!("\"{}\"", text::plain(it.name)), it.games.to_string()];
    table::write(
        out,
        &["Name", ">Games"],
        &unclaimed.iter().take(MOST_NAMES).map(row).collect::<Vec<_>>(),
    )?;
    if unclaimed.len() > MOST_NAMES {
        writeln!(out, "and {} more, which --json lists", unclaimed.len() - MOST_NAMES)?;
    }
    writeln!(
        out,
        "\nTo claim a name as yours, run this command again with --as NAME. It needs no PATH then."
    )
}
