//! A replay to the bytes of a file that other programs read.

mod evf;
mod link;
mod mouse;
mod name;
mod plain;
mod rawvf;
mod recorded;

#[cfg(test)]
pub(super) mod tests;

use crate::analysis::Replay;
use crate::rules::Layout;

pub use link::link;
pub(super) use link::{LINK_CELLS, LINK_LEVELS};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    #[error(
        "the name has no extension to choose a format by; end it in .evf, .rawvf, .mbf or .gif"
    )]
    NoExtension,
    #[error("Surefoot does not write .{} files; choose .evf, .rawvf, .mbf or .gif", .0.escape_debug())]
    Format(String),
    #[error("the game has no mines yet, as no cell was opened")]
    NoLayout,
    #[error("a GIF shows a game's moves, and this board has none")]
    NoMoves,
    #[error("a GIF can show a board of at most {cells} cells")]
    TooLargeToAnimate { cells: usize },
    #[error("a GIF can show a game of at most {minutes} minutes")]
    TooLongToAnimate { minutes: u32 },
}

/// Makes the file for `extension`, which has no dot and may be in either case.
pub fn write(replay: &Replay, extension: &str) -> Result<Vec<u8>, WriteError> {
    let writer: fn(&Replay, &Layout) -> Vec<u8> = match extension.to_ascii_lowercase().as_str() {
        "evf" => evf::write,
        "rawvf" => rawvf::write,
        "mbf" | "abf" => |_, layout| mbf(layout),
        "" => return Err(WriteError::NoExtension),
        _ => return Err(WriteError::Format(extension.into())),
    };
    Ok(writer(replay, replay.record.layout.as_ref().ok_or(WriteError::NoLayout)?))
}

fn mbf(layout: &Layout) -> Vec<u8> {
    let (size, mines) = (layout.board().size(), layout.board().mines() as u16);
    let mut bytes = vec![size.width, size.height];
    bytes.extend(mines.to_be_bytes());
    bytes.extend(size.cells().filter(|&cell| layout.is_mine(cell)).flat_map(|c| [c.x, c.y]));
    bytes
}
