//! `surefoot convert`

use std::path::PathBuf;

use clap::Args;

use crate::cli::files::{self, OutputFile};

#[derive(Args)]
pub struct Options {
    /// A replay or a board: AVF, EVF, MVF, RMV, RAWVF, MBF, ABF, game N of an EVFS as IN#N, a link, or MBF in hexadecimal
    #[arg(value_name = "IN")]
    input: PathBuf,
    #[command(flatten)]
    output: OutputFile,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    options.output.write(&files::read(&options.input)?)
}
