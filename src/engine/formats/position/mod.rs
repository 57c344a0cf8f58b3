//! A position from pasted text, another program's file or a screenshot.

mod decode;
mod error;
mod screenshot;
mod text;

#[cfg(test)]
mod tests;

pub use decode::is_picture;
pub use error::{Dimensions, MAX_BYTES, MAX_TEXT_BYTES, PositionError};
pub use screenshot::read_pixels;
pub(super) use text::{Part, WrittenLayout, read_layout, split_layouts};
pub use text::{read_rows, read_text, refusal_of_address};

use crate::rules::Sketch;

/// The content decides whether the bytes are read as a picture or as text.
pub fn read(bytes: &[u8]) -> Result<Sketch, PositionError> {
    read_with_mines(bytes, None)
}

/// `mines` is their number, if the user gave it. It helps to tell what a text's signs mean.
pub fn read_with_mines(bytes: &[u8], mines: Option<usize>) -> Result<Sketch, PositionError> {
    let is_picture = decode::is_picture(bytes);
    let most = if is_picture { MAX_BYTES } else { MAX_TEXT_BYTES };
    if bytes.len() > most {
        Err(PositionError::TooManyBytes { mebibytes: most >> 20 })
    } else if is_picture {
        let pixels = decode::decode(bytes)?;
        read_pixels(pixels.width() as usize, pixels.height() as usize, &pixels)
    } else {
        text::read_text_with_mines(&encoding_rs::UTF_8.decode(bytes).0, mines)
    }
}

/// Tells whether a file that starts with this line is a picture, or a position that states its
/// size.
pub fn is_whole(first_line: &[u8]) -> bool {
    // A line break may cut the signature of a PNG or a WebP.
    first_line.starts_with(b"\x89PNG")
        || first_line.starts_with(b"RIFF")
        || decode::is_picture(first_line)
        || text::states_its_size(
            encoding_rs::UTF_8.decode(first_line).0.trim_end_matches('\u{FFFD}'),
        )
}
