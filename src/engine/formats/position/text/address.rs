//! Web addresses, which people bring in place of a position or a board.

use crate::formats::position::error::PositionError;

/// A longer text is a document that happens to hold an address.
const MOST_BYTES: usize = 2048;

/// Returns the advice that fits, if the text is little but an address.
pub fn refusal_of_address(text: &str) -> Option<PositionError> {
    let text = Some(text.trim()).filter(|text| text.len() <= MOST_BYTES)?.to_lowercase();
    let is_one_line = !text.contains('\n');
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    if has(&["minesweeper.online/"]) && (is_one_line || has(&["url="])) {
        Some(PositionError::OnlineGame)
    } else if is_one_line && has(&["?b=", "&b="]) && has(&["?m=", "&m="]) {
        Some(PositionError::IsLayout)
    } else if is_one_line && (has(&["http://", "https://"]) || text.starts_with("www.")) {
        Some(PositionError::WebAddress)
    } else {
        None
    }
}
