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
    let name: String = text.trim().chars().filter(|&c| !is_command(c)).take(MAX_NAME).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// Whether a terminal would obey `c`, break the line at it, reorder the line for it or hide it.
pub fn is_command(c: char) -> bool {
    let marks = ['\u{61C}', '\u{200E}', '\u{200F}', '\u{FEFF}'];
    c.is_control()
        || marks.contains(&c)
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
