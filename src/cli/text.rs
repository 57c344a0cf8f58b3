//! Text from outside, made harmless to a terminal.

use std::path::Path;

use engine::formats::is_command;

fn escape(text: &str, spell: impl Fn(char) -> String) -> String {
    text.chars().fold(String::with_capacity(text.len()), |mut safe, c| {
        if is_command(c) {
            safe.push_str(&spell(c))
        } else {
            safe.push(c)
        }
        safe
    })
}

pub fn plain(text: &str) -> String {
    escape(text, |c| c.escape_default().collect())
}

pub fn path(path: &Path) -> String {
    plain(&path.to_string_lossy())
}

/// Escapes a line of JSON and keeps its value. JSON itself escapes only the first 32 characters.
pub fn json(line: &str) -> String {
    escape(line, |c| format!("\\u{:04x}", u32::from(c)))
}

#[test]
fn commands_are_spelt_out() {
    assert_eq!(plain("扫\x1B[2J\n\u{9B}\u{202E}"), r"扫\u{1b}[2J\n\u{9b}\u{202e}");
    assert_eq!(json("\"扫\u{9B}\""), r#""扫\u009b""#);
}
