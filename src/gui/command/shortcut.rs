//! A key that a command can be bound to, and its name.

use std::fmt;

use markup::KeyNames;
use slint::winit_030::winit::keyboard::NamedKey::{self, *};

use crate::gui::desktop::keyboard::{Key, Keystroke, is_mac};
use crate::gui::wording::Wording;

/// Escape, Alt and F10 belong to the menus.
#[rustfmt::skip]
const NAMED: [(NamedKey, &str); 26] = [
    (F1, "F1"), (F2, "F2"), (F3, "F3"), (F4, "F4"), (F5, "F5"), (F6, "F6"), (F7, "F7"), (F8, "F8"),
    (F9, "F9"), (F11, "F11"), (F12, "F12"), (Pause, "Pause"),
    (Space, "Space"), (Enter, "Enter"), (Tab, "Tab"), (Backspace, "Backspace"), (Insert, "Insert"),
    (Delete, "Delete"), (Home, "Home"), (End, "End"), (PageUp, "Page Up"), (PageDown, "Page Down"),
    (ArrowLeft, "Left"), (ArrowRight, "Right"), (ArrowUp, "Up"), (ArrowDown, "Down"),
];
/// This many keys at the start of `NAMED` have no use in typing.
const FUNCTION_KEYS: usize = 12;

/// Shift does not count, as some layouts need it for a digit or a sign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortcut {
    key: Key,
    control: bool,
}

impl Shortcut {
    pub fn of(Keystroke { key, control, alt, .. }: Keystroke) -> Option<Self> {
        let is_known = match key {
            Key::Named(key) => NAMED.iter().any(|named| named.0 == key),
            Key::Character(symbol) => !symbol.is_control() && !symbol.is_whitespace(),
        };
        Some(Self { key, control }).filter(|it| is_known && !alt && !it.is_the_systems())
    }

    /// macOS shows the desktop, hides, minimises, closes, searches and switches with these.
    fn is_the_systems(self) -> bool {
        is_mac()
            && match self.key {
                Key::Named(F11) => true,
                Key::Character('H' | 'M' | 'W' | '`') | Key::Named(Space | Tab) => self.control,
                _ => false,
            }
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_uppercase();
        let (control, name) = name.strip_prefix("CTRL+").map_or((false, &*name), |key| (true, key));
        let key = match name.parse() {
            Ok(symbol) => Key::typing(symbol),
            Err(_) => Key::Named(NAMED.iter().find(|named| named.1.eq_ignore_ascii_case(name))?.0),
        };
        Self::of(Keystroke { key, control, shift: false, alt: false })
    }

    /// Its name in the player's language. `Display` gives the English one, which is stored.
    pub fn shown(self, wording: &Wording) -> String {
        let key = Self { control: false, ..self }.to_string();
        wording.global::<KeyNames>().invoke_shown(key.into(), self.control).into()
    }

    /// Whether a hand may hit it in typing or in play.
    pub fn is_plain(self) -> bool {
        !self.control && !NAMED[..FUNCTION_KEYS].iter().any(|named| Key::Named(named.0) == self.key)
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.control { "Ctrl+" } else { "" })?;
        match self.key {
            Key::Character(symbol) => symbol.fmt(f),
            Key::Named(key) => {
                NAMED.iter().find(|&&(named, _)| named == key).map_or("", |&(_, name)| name).fmt(f)
            }
        }
    }
}
