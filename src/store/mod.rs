//! Everything that is kept on disk.

mod files;
mod keeper;
mod settings;

use std::path::PathBuf;

pub use keeper::Keeper;
pub use settings::{Settings, Skin, Zoom};

/// Something about the stored data that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A damaged file was renamed to `kept`.
    SetAside {
        file: PathBuf,
        kept: PathBuf,
    },
    Unreadable {
        file: PathBuf,
        cause: String,
    },
    /// A newer release wrote the file, so it is left as it is.
    Newer {
        file: PathBuf,
    },
    Unwritable {
        folder: PathBuf,
        cause: String,
    },
}
