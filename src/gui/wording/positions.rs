//! The window's template for each reason why a position was not read.

use engine::formats::position::PositionError;
use markup::Refusals;
use slint::SharedString;

use super::Wording;

pub fn refusal(wording: &Wording, error: &PositionError) -> SharedString {
    let say = wording.global::<Refusals>();
    say.invoke_position_not_read(match *error {
        PositionError::NotText => say.invoke_not_text(),
        PositionError::Empty => say.invoke_empty(),
        PositionError::Symbol { line, column, symbol } => {
            say.invoke_symbol(line as i32, column as i32, symbol.escape_debug().to_string().into())
        }
        PositionError::TooWide { line } => say.invoke_too_wide(line as i32),
        PositionError::TooTall { .. } => say.invoke_too_tall(),
        PositionError::Ragged { line, cells, width } => {
            say.invoke_ragged(line as i32, cells as i32, width as i32)
        }
        PositionError::SizeDiffers { .. } => say.invoke_size_differs(),
        PositionError::TooManyBytes { mebibytes } => say.invoke_too_many_bytes(mebibytes as i32),
        PositionError::TooManyPixels { width, height } => {
            say.invoke_too_many_pixels(width as i32, height as i32)
        }
        PositionError::BadPicture => say.invoke_bad_picture(),
        PositionError::NoBoard => say.invoke_no_board(),
    })
}
