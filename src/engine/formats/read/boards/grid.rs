//! A board as rows of text: what `generate` prints, a `.board` file or a game of spoilers.

use crate::analysis::Replay;
use crate::formats::position::{self, Part, PositionError, WrittenLayout};
use crate::formats::read::playback::event::MouseEvents;
use crate::formats::read::playback::play::Recording;
use crate::formats::read::{ReadError, Result};
use crate::rules::{Shown, Sketch};

/// Reads the first board of a text.
pub fn read(text: &str) -> Result<Replay> {
    read_part(position::split_layouts(text)[0])
}

pub fn read_part(part: Part) -> Result<Replay> {
    match position::read_layout(part) {
        Ok(WrittenLayout { layout, start }) => {
            let mut replay = Recording::new(layout, MouseEvents::default()).play()?;
            replay.record.start = start;
            Ok(replay)
        }
        Err(PositionError::Empty) => Err(match position::read_text(part.text) {
            // Rows without a number may as well be a layout in signs that are not known.
            _ if !part.text.contains(char::is_numeric) => ReadError::Foreign,
            Ok(sketch) if is_telling(&sketch) => ReadError::IsPosition,
            Err(PositionError::ZeroOrCovered { .. }) => ReadError::IsPosition,
            _ => ReadError::Foreign,
        }),
        Err(error) => Err(ReadError::BadGrid(error.moved_down(part.lines_before))),
    }
}

/// A file's name such as `1.1`, or a board in hexadecimal, also reads as a position.
fn is_telling(sketch: &Sketch) -> bool {
    sketch.size.height > 1 && sketch.cells.contains(&Shown::Covered)
}
