//! X keysyms by name.

pub const SHIFT: u32 = 0xFFE1;

/// The keysym of a character, or of a key name in any letter case.
#[track_caller]
pub fn keysym(name: &str) -> u32 {
    if let &[character] = name.as_bytes() {
        return character.into();
    }
    let lower = name.to_lowercase();
    if let Some(Ok(number @ 1..=12)) = lower.strip_prefix('f').map(str::parse::<u32>) {
        return 0xFFBD + number;
    }
    match lower.as_str() {
        "space" => b' '.into(),
        "plus" => b'+'.into(),
        "minus" => b'-'.into(),
        "equal" => b'='.into(),
        "backspace" => 0xFF08,
        "tab" => 0xFF09,
        "return" | "enter" => 0xFF0D,
        "pause" => 0xFF13,
        "escape" => 0xFF1B,
        "home" => 0xFF50,
        "left" => 0xFF51,
        "up" => 0xFF52,
        "right" => 0xFF53,
        "down" => 0xFF54,
        "pageup" => 0xFF55,
        "pagedown" => 0xFF56,
        "end" => 0xFF57,
        "insert" => 0xFF63,
        "menu" => 0xFF67,
        "capslock" => 0xFFE5,
        "shift" => SHIFT,
        "ctrl" => 0xFFE3,
        "alt" => 0xFFE9,
        "super" => 0xFFEB,
        "delete" => 0xFFFF,
        _ => panic!("no key is called {name:?}"),
    }
}
