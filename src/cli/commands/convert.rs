//! `surefoot convert`

use std::path::PathBuf;

use clap::Args;

use crate::cli::DataDir;
use crate::cli::files::{self, OutputFile};
use crate::store;

#[derive(Args)]
pub struct Options {
    /// A replay or a board: AVF, EVF, MVF, RMV, RAWVF, MBF, ABF, .board, what `generate` prints, game N of a set as IN#N, a link, or MBF in hexadecimal
    #[arg(value_name = "IN")]
    input: PathBuf,
    #[command(flatten)]
    output: OutputFile,
    #[command(flatten)]
    data: DataDir,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let settings = || options.data.path().map(|it| store::latest_settings(&it)).unwrap_or_default();
    options.output.write(&files::read(&options.input)?, settings)
}
