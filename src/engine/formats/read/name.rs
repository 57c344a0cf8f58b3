//! A player's or a program's name, from bytes in an unstated encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// In characters. A longer name is shortened, as a name never makes a file fail.
pub const MAX_NAME: usize = 255;
/// Guessing is slow, and a damaged file may have megabytes in the place of a name.
const MAX_BYTES: usize = 4096;

/// One line of plain text, or nothing.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (start, rest) = bytes.split_at(bytes.len().min(MAX_BYTES));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(start, rest.is_empty());
    let (text, _) = detector.guess(None, Utf8Detection::Allow).decode_without_bom_handling(start);
    let name: String = text.trim().chars().filter(|&c| !is_command(c)).take(MAX_NAME).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// A program's name and version, without the copyright notice that may follow them.
pub fn program(bytes: &[u8]) -> Option<String> {
    let line = before_copyright(bytes).unwrap_or(bytes).trim_ascii_end();
    decode(line.strip_suffix(b".").unwrap_or(line))
}

pub fn before_copyright(line: &[u8]) -> Option<&[u8]> {
    const WORD: &[u8] = b"Copyright";
    line.windows(WORD.len()).position(|word| word == WORD).map(|end| &line[..end])
}

/// Whether a terminal would obey `c`, break the line at it, reorder the line for it or hide it.
pub fn is_command(c: char) -> bool {
    let marks = ['\u{61C}', '\u{200E}', '\u{200F}', '\u{FEFF}'];
    c.is_control()
        || marks.contains(&c)
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
