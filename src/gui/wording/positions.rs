//! Why a position was not read.

use engine::formats::position::PositionError;
use markup::{Findings, Unread};
use slint::SharedString;

use super::Wording;

pub fn refusal(wording: &Wording, error: &PositionError) -> SharedString {
    let (why, a, b, c) = match *error {
        PositionError::NotText => (Unread::NotText, 0, 0, String::new()),
        PositionError::Empty => (Unread::Empty, 0, 0, String::new()),
        PositionError::Symbol { line, column, symbol } => {
            (Unread::Symbol, line, column, symbol.escape_debug().to_string())
        }
        PositionError::TooWide { line } => (Unread::TooWide, line, 0, String::new()),
        PositionError::TooTall { .. } => (Unread::TooTall, 0, 0, String::new()),
        PositionError::Ragged { line, cells, width } => {
            (Unread::Ragged, line, cells, width.to_string())
        }
        PositionError::SizeDiffers { .. } => (Unread::SizeDiffers, 0, 0, String::new()),
        PositionError::TooManyBytes { mebibytes } => (Unread::Bytes, mebibytes, 0, String::new()),
        PositionError::TooManyPixels { width, height } => {
            (Unread::Pixels, width, height, String::new())
        }
        PositionError::BadPicture => (Unread::BadPicture, 0, 0, String::new()),
        PositionError::NoBoard => (Unread::NoBoard, 0, 0, String::new()),
    };
    wording.global::<Findings>().invoke_unread(why, a as i32, b as i32, c.into())
}
