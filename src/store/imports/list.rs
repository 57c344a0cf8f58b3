//! The list of a player's imported games.

use std::io;
use std::path::PathBuf;

use engine::analysis::Summary;
use serde::{Deserialize, Serialize};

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
    pub program: Option<String>,
    pub recorded_by: Option<String>,
    /// Whether it is of version 1, and is to be made again from the game's file.
    #[serde(default, skip_serializing)]
    pub(super) is_outdated: bool,
}

impl Listed {
    /// A line that lacks the name or the solved 3BV is made again from the game's file.
    pub(super) fn is_current(&self) -> bool {
        !self.is_outdated && self.game.bbbv_solved().is_some()
    }
}

/// Fields are known only by their places, so any change needs a new version of the index.
#[derive(Serialize, Deserialize)]
pub struct PackedLine {
    game: Packed,
    program: Option<String>,
    recorded_by: Option<String>,
    is_outdated: bool,
}

impl From<Listed> for PackedLine {
    fn from(Listed { game, program, recorded_by, is_outdated }: Listed) -> Self {
        Self { game: game.into(), program, recorded_by, is_outdated }
    }
}

impl From<PackedLine> for Listed {
    fn from(PackedLine { game, program, recorded_by, is_outdated }: PackedLine) -> Self {
        Self { game: game.into(), program, recorded_by, is_outdated }
    }
}

impl Indexed for Listed {
    const KIND: RecordKind = RecordKind::Listed;
    type Packed = PackedLine;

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
