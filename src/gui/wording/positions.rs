//! The window's template for each reason why a position was not read.

use engine::formats::position::PositionError;
use markup::Refusals;
use slint::SharedString;

use super::Wording;

pub fn refusal(wording: &Wording, error: &PositionError) -> SharedString {
    let say = wording.global::<Refusals>();
    say.invoke_position_not_read(cause(&say, error))
}

pub fn cause(say: &Refusals, error: &PositionError) -> SharedString {
    match *error {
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
        PositionError::MinesDiffer { stated, found } => {
            say.invoke_mines_differ(stated.to_string().into(), found as i32)
        }
        PositionError::WrongNumber { line, column } => {
            say.invoke_wrong_number(line as i32, column as i32)
        }
        PositionError::EmptyField { line, column } => {
            say.invoke_empty_field(line as i32, column as i32)
        }
        PositionError::LongField { line, column } => {
            say.invoke_long_field(line as i32, column as i32)
        }
        PositionError::ZeroOrCovered { line, sign, other } => {
            say.invoke_zero_or_covered(line as i32, sign.into(), other.into())
        }
        PositionError::LabelsOrCells { line } => say.invoke_labels_or_cells(line as i32),
        PositionError::RuleOrCells { line } => say.invoke_rule_or_cells(line as i32),
        PositionError::SecondGrid { line } => say.invoke_second_grid(line as i32),
        PositionError::BadJson { line } => say.invoke_bad_json(line as i32),
        PositionError::IsLayout => say.invoke_is_layout(),
        PositionError::OnlineGame => say.invoke_online_game(),
        PositionError::WebAddress => say.invoke_web_address(),
        PositionError::TooManyBytes { mebibytes } => say.invoke_too_many_bytes(mebibytes as i32),
        PositionError::TooManyPixels { width, height } => {
            say.invoke_too_many_pixels(width as i32, height as i32)
        }
        PositionError::BadPicture => say.invoke_bad_picture(),
        PositionError::NoBoard => say.invoke_no_board(),
    }
}
