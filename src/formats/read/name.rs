//! A player's name, from bytes in an unstated encoding.

use encoding_rs::{GB18030, UTF_8, WINDOWS_1252};

/// In characters. A longer name is shortened, as a name never makes a file fail.
pub const MAX_NAME: usize = 255;

/// One line of plain text, or nothing.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = [UTF_8, GB18030]
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0);
    let name: String = text.trim().chars().filter(|&c| is_plain(c)).take(MAX_NAME).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// Neither steers a terminal, breaks the line nor turns the direction of writing.
fn is_plain(c: char) -> bool {
    !c.is_control()
        && !matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
        )
}
