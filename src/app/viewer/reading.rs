//! Reading a replay to show, as a job.

use std::path::PathBuf;

use engine::analysis::RunningMetrics;

use super::{Playback, Turn, Viewer};
use crate::app::Cue;
use crate::app::library::WantedReplay;
use crate::app::turn::Lane;
use crate::store;

pub enum Wanted {
    File(PathBuf),
    Stored(Box<WantedReplay>),
}

/// Hands `take` the replay ready to play, or else the cue that says why there is none.
pub fn start(
    lane: Lane,
    wanted: Wanted,
    turn: &mut Turn,
    take: impl FnOnce(&mut Viewer, Result<Playback, Cue>, &mut Turn) + Send + 'static,
) {
    let language = turn.facts.language.to_owned();
    turn.start(lane, move |job| {
        let read = match wanted {
            Wanted::File(path) => {
                match store::read_replay_file(&path, &store::locale_for_names(&language)) {
                    Ok(replay) => Ok(replay),
                    Err(error) => Err(Cue::ReplayRefused(path, error)),
                }
            }
            Wanted::Stored(wanted) => wanted.read(job.storage).ok_or(Cue::ReplayMissing),
        };
        let read = read.map(|replay| {
            let running = RunningMetrics::new(&replay.record, &replay.track);
            Playback::new(replay, running)
        });
        job.answer(move |viewer, turn| take(viewer, read, turn));
    });
}
