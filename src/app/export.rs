//! Writing a file that the player asked for.

use std::path::PathBuf;

use super::turn::{Lane, Part, Turn};
use super::{Cue, Exported};
use crate::store::{self, Cause};

const EXPORTS: Lane = Lane::every_before_exit("exports");

/// A file to export to.
#[derive(Clone, Debug)]
pub struct Destination {
    pub path: PathBuf,
    pub may_replace: bool,
    /// Whether the file names the player.
    pub has_name: bool,
}

/// Writes the bytes that `make` gives, and cues `done` or else what went wrong.
pub fn export<P: Part>(
    to: Destination,
    make: impl FnOnce() -> Result<Vec<u8>, Exported> + Send + 'static,
    done: Exported,
    turn: &mut Turn<P>,
) {
    let failure =
        Cue::Exported(to.path.clone(), Exported::Failed(Cause::Other { code: None }.into()));
    turn.start_or_recover(
        EXPORTS,
        move |job| {
            let outcome = match make() {
                Err(refusal) => refusal,
                Ok(_) if to.path.is_file() && !to.may_replace => Exported::Refused,
                Ok(bytes) => match store::replace_file(&to.path, &bytes) {
                    Ok(()) => done,
                    Err(error) => Exported::Failed((&error).into()),
                },
            };
            job.cue(Cue::Exported(to.path, outcome));
        },
        |_, turn| turn.cue(failure),
    );
}
