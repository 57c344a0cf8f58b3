//! A picture's file to its pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::error::{MAX_PIXELS, PositionError};

/// Looks at the first 16 bytes. Some formats that cannot be decoded count too, to be refused as
/// pictures.
pub fn is_picture(bytes: &[u8]) -> bool {
    use ImageFormat::{Avif, Bmp, Gif, Jpeg, Png, Tiff, WebP};
    matches!(image::guess_format(bytes), Ok(Png | Jpeg | Bmp | Gif | WebP | Tiff | Avif))
}

pub fn check_size(width: usize, height: usize) -> Result<(), PositionError> {
    match width.checked_mul(height) {
        Some(..=MAX_PIXELS) => Ok(()),
        _ => Err(PositionError::TooManyPixels { width, height }),
    }
}

pub fn decode(bytes: &[u8]) -> Result<RgbaImage, PositionError> {
    let bad = |_| PositionError::BadPicture;
    let format = image::guess_format(bytes).map_err(bad)?;
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(bad)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    let turn = decoder.orientation();
    let mut picture = DynamicImage::from_decoder(decoder).map_err(bad)?;
    if let Ok(turn) = turn {
        picture.apply_orientation(turn);
    }
    Ok(picture.into_rgba8())
}
