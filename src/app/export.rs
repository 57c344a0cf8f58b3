//! Writing a file that the player asked for.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use engine::analysis::Replay;
use engine::formats;

use super::turn::{Lane, Part, Turn};
use super::{Cue, Exported};
use crate::animation::{self, Animation};
use crate::art::Skin;
use crate::store::{self, Cause};

const EXPORTS: Lane = Lane::every_before_exit("exports");
const ANIMATIONS: Lane = Lane::every_before_exit("animations");

/// These commands need no state, so they have no part.
pub enum ToExports {
    /// Writes a game in the format that the file's name asks for. Only a GIF has a skin.
    Game { replay: Arc<Replay>, skin: Skin, to: Destination },
    /// Gives up the GIF that is being made.
    Cancel,
}

impl ToExports {
    pub(super) fn obey<P: Part>(self, turn: &mut Turn<P>) {
        match self {
            Self::Game { replay, skin, to } if animation::is_gif(&to.path) => {
                animate(replay, skin, to, turn)
            }
            Self::Game { replay, to, .. } => {
                let extension =
                    to.path.extension().unwrap_or_default().to_string_lossy().into_owned();
                let has_name = to.has_name;
                let make = move || {
                    let mut replay = Arc::unwrap_or_clone(replay);
                    if !has_name {
                        replay.remove_name();
                    }
                    formats::write(&replay, &extension).map_err(Exported::Unsuitable)
                };
                export(to, make, Exported::Replay, turn);
            }
            Self::Cancel => turn.cancel(&[ANIMATIONS]),
        }
    }
}

/// A file to export to.
#[derive(Clone, Debug)]
pub struct Destination {
    pub path: PathBuf,
    pub may_replace: bool,
    /// Whether the file names the player.
    pub has_name: bool,
}

impl Destination {
    fn is_taken(&self) -> bool {
        self.path.is_file() && !self.may_replace
    }

    /// What the player is told if the job panics.
    fn failure(&self) -> Cue {
        Cue::Exported(self.path.clone(), Exported::Failed(Cause::Other { code: None }.into()))
    }
}

/// Writes the bytes that `make` gives, and cues `done` or else what went wrong.
pub fn export<P: Part>(
    to: Destination,
    make: impl FnOnce() -> Result<Vec<u8>, Exported> + Send + 'static,
    done: Exported,
    turn: &mut Turn<P>,
) {
    let failure = to.failure();
    turn.start_or_recover(
        EXPORTS,
        move |job| {
            let outcome = match make() {
                Err(refusal) => refusal,
                Ok(_) if to.is_taken() => Exported::Refused,
                Ok(bytes) => outcome(store::replace_file(&to.path, &bytes), done),
            };
            job.cue(Cue::Exported(to.path, outcome));
        },
        |_, turn| turn.cue(failure),
    );
}

/// Writes a GIF, and cues its progress and how it ended.
fn animate<P: Part>(replay: Arc<Replay>, skin: Skin, to: Destination, turn: &mut Turn<P>) {
    let failure = to.failure();
    turn.start_or_recover(
        ANIMATIONS,
        move |job| {
            let tell = |news| job.cue(Cue::Exported(to.path.clone(), news));
            let animation = match Animation::new(&replay, skin) {
                Err(refusal) => return tell(Exported::Unsuitable(refusal)),
                Ok(_) if to.is_taken() => return tell(Exported::Refused),
                Ok(animation) => animation,
            };
            let mut told = 0;
            let report = |share: f32| {
                let percent = (share * 100.0) as u8;
                if std::mem::replace(&mut told, percent) != percent {
                    tell(Exported::Partly { percent });
                }
                if job.is_wanted() { Ok(()) } else { Err(io::Error::other("cancelled")) }
            };
            let contents = store::prepare_file(&to.path, |out| animation.write(out, report));
            // A file may have appeared meanwhile.
            if to.is_taken() {
                return tell(Exported::Refused);
            }
            let written = contents.and_then(|mut it| store::replace_from(&to.path, &mut it));
            tell(outcome(written, Exported::Replay));
        },
        |_, turn| turn.cue(failure),
    );
}

fn outcome(written: io::Result<()>, done: Exported) -> Exported {
    written.map_or_else(|error| Exported::Failed((&error).into()), |()| done)
}
