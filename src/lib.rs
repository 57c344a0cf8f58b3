//! Surefoot is a program, not a library: [`run`] is all it exports.

// Without the window, the parts that only the window drives are still built and tested.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
#![cfg_attr(not(test), deny(clippy::unwrap_used))]

mod animation;
mod app;
mod art;
mod audio;
mod cli;
mod dates;
#[cfg(feature = "gui")]
mod gui;
mod rect;
mod results;
#[cfg(test)]
mod sample_proofs;
mod store;

use std::io::Write;
use std::process::ExitCode;

#[cfg(feature = "gui")]
use gui::{run as open_window, show_refusal};

#[cfg(not(feature = "gui"))]
fn open_window(_: app::Launch) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window; see `surefoot --help` for its commands")
}

#[cfg(not(feature = "gui"))]
fn show_refusal(_: &app::Refusal, _: Option<&std::path::Path>) {}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    match cli::run(open_window, show_refusal) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error gone too, the exit code is all that is left to say.
            let _ = writeln!(std::io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
