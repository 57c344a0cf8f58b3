//! The list of a player's imported games.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use engine::analysis::Summary;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::store::disk::folder::Folder;
use crate::store::disk::lines;
use crate::store::disk::paths::PlayerFolder;
use crate::store::disk::seal::RecordKind;
use crate::store::history::index::Indexed;
use crate::store::history::packed::Packed;

/// A line of the list. A later line for the same game replaces it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub game: Summary,
    /// Lines that come from the index share this with their like.
    #[serde(flatten, serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub recorder: Arc<Recorder>,
    /// Whether it is of version 1, and is to be made again from the game's file.
    #[serde(default, skip_serializing)]
    pub(super) is_outdated: bool,
}

/// The program that a game was recorded with, and the name that it was recorded under.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Recorder {
    pub program: Option<String>,
    pub recorded_by: Option<String>,
}

fn write_shared<S: Serializer>(recorder: &Arc<Recorder>, to: S) -> Result<S::Ok, S::Error> {
    Recorder::serialize(recorder, to)
}

fn read_shared<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Recorder>, D::Error> {
    Recorder::deserialize(from).map(Arc::new)
}

impl Listed {
    /// A line that lacks the name or the solved 3BV is made again from the game's file.
    pub(super) fn is_current(&self) -> bool {
        !self.is_outdated && self.game.bbbv_solved().is_some()
    }
}

/// Lines in a row that differ only in their games, as the index has them. Fields are known only by
/// their places, so any change needs a new version of the index.
#[derive(Serialize, Deserialize)]
pub struct Run {
    recorder: Recorder,
    is_outdated: bool,
    games: Vec<Packed>,
}

impl Indexed for Listed {
    const KIND: RecordKind = RecordKind::Listed;
    type Packed = Run;

    fn pack(lines: &[Self]) -> Vec<Run> {
        let are_alike =
            |a: &Self, b: &Self| a.recorder == b.recorder && a.is_outdated == b.is_outdated;
        let run = |lines: &[Self]| Run {
            recorder: Recorder::clone(&lines[0].recorder),
            is_outdated: lines[0].is_outdated,
            games: lines.iter().map(|line| Packed(line.game)).collect(),
        };
        lines.chunk_by(are_alike).map(run).collect()
    }

    fn unpack(runs: Vec<Run>, lines: &mut Vec<Self>) {
        for Run { recorder, is_outdated, games } in runs {
            let recorder = Arc::new(recorder);
            let line = |Packed(game)| Self { game, recorder: recorder.clone(), is_outdated };
            lines.extend(games.into_iter().map(line));
        }
    }

    fn list(home: &PlayerFolder) -> PathBuf {
        home.imports()
    }

    fn index(home: &PlayerFolder) -> PathBuf {
        home.imports_index()
    }
}

pub(super) fn append(folder: &Folder, home: &PlayerFolder, games: &[Listed]) -> io::Result<()> {
    lines::append(&home.imports(), lines::sealed(&folder.key, RecordKind::Listed, games)?)
}
