//! Writing a file that the player asked for.

use std::io;
use std::path::PathBuf;

use super::turn::{Lane, Part, Turn};
use super::{Cue, Exported};
use crate::store;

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
    make: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    done: Exported,
    turn: &mut Turn<P>,
) {
    let failure = Cue::Exported(to.path.clone(), Exported::Failed(String::new()));
    turn.start_or_recover(
        EXPORTS,
        move |job| {
            let outcome = make().and_then(|bytes| match to.path.is_file() && !to.may_replace {
                true => Ok(Exported::Refused),
                false => store::replace_file(&to.path, &bytes).map(|()| done),
            });
            let outcome = outcome.unwrap_or_else(|error| Exported::Failed(error.to_string()));
            job.cue(Cue::Exported(to.path, outcome));
        },
        |_, turn| turn.cue(failure),
    );
}
