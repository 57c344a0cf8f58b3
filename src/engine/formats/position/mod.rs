//! A position from typed text, a JSMinesweeper `.mine` file or a screenshot.

mod decode;
mod error;
mod screenshot;
mod text;

#[cfg(test)]
mod tests;

pub use decode::is_picture;
pub use error::{Dimensions, MAX_BYTES, MAX_TEXT_BYTES, PositionError};
pub use screenshot::read_pixels;
pub use text::{read_rows, read_text};

use crate::rules::Sketch;

/// The content decides whether the bytes are read as a picture or as text.
pub fn read(bytes: &[u8]) -> Result<Sketch, PositionError> {
    let is_picture = decode::is_picture(bytes);
    let most = if is_picture { MAX_BYTES } else { MAX_TEXT_BYTES };
    if bytes.len() > most {
        Err(PositionError::TooManyBytes { mebibytes: most >> 20 })
    } else if is_picture {
        let pixels = decode::decode(bytes)?;
        read_pixels(pixels.width() as usize, pixels.height() as usize, &pixels)
    } else {
        read_text(&encoding_rs::UTF_8.decode(bytes).0)
    }
}

/// Tells whether a file that starts with this line is a picture, or a position that states its
/// size.
pub fn is_whole(first_line: &[u8]) -> bool {
    // A line break may cut the signature of a PNG or a WebP.
    first_line.starts_with(b"\x89PNG")
        || first_line.starts_with(b"RIFF")
        || decode::is_picture(first_line)
        || text::heading(encoding_rs::UTF_8.decode(first_line).0.trim_end_matches('\u{FFFD}'))
            .is_some()
}
