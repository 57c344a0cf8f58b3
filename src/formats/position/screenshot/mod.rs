//! The board in a screenshot.

use super::decode::check_size;
use super::error::PositionError;
use crate::rules::Sketch;

/// `rgba` has four bytes a pixel, row by row.
pub fn read_pixels(width: usize, height: usize, rgba: &[u8]) -> Result<Sketch, PositionError> {
    check_size(width, height)?;
    if rgba.len() != width * height * 4 {
        return Err(PositionError::BadPicture);
    }
    Err(PositionError::NoBoard)
}
