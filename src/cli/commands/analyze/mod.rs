//! `surefoot analyze`

mod columns;
mod printer;
mod review;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;
use indicatif::ProgressBar;

use crate::cli::complain;
use crate::cli::files;
use columns::FileReport;
use printer::Printer;

#[derive(Args)]
pub struct Options {
    /// Replays, boards, folders of them, links, or MBF in hexadecimal
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// One JSON object a line
    #[arg(long)]
    json: bool,
    /// Comma-separated, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Judge every move: guesses, mistakes and the longest hesitations
    #[arg(long)]
    review: bool,
    /// Find the fewest clicks that clear each board, and a plan that does it
    #[arg(long)]
    clicks: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    let found: Vec<_> = options.files.iter().flat_map(|path| files::find(path)).collect();
    let (mut total, mut failed) = (found.len(), 0);
    let columns = columns::chosen(options);
    let mut printer = Printer::begin(options, &columns, out)?;
    let progress = ProgressBar::new(total as u64);
    let shares_screen = io::stdout().is_terminal();
    for path in found {
        let (file, error) = match path.and_then(|path| Ok((files::open(&path)?, path))) {
            Ok(opened) => (Some(opened), None),
            Err(error) => (None, Some(Err(error))),
        };
        // Each game of a set counts as a file.
        total += file.as_ref().and_then(|(file, _)| file.count_in_set()).map_or(0, |n| n - 1);
        progress.set_length(total as u64);
        for game in file.iter().flat_map(|(file, path)| files::games(path, file)).chain(error) {
            match game.map(|(name, replay)| FileReport::new(&name, replay, options)) {
                Ok(report) if shares_screen && printer.streams() => {
                    progress.suspend(|| printer.add(&report, out).and_then(|()| out.flush()))?;
                }
                Ok(report) => printer.add(&report, out)?,
                // A lone file's own message says all that there is to say.
                Err(error) if total == 1 => return Err(error),
                Err(error) => {
                    failed += 1;
                    progress.suspend(|| complain(format_args!("error: {error:#}")));
                }
            }
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    printer.finish(out)?;
    anyhow::ensure!(failed == 0, "{failed} of {total} files could not be read");
    Ok(())
}
