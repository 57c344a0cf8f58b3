//! Keys as shortcuts see them: the same with Caps Lock on, and on any layout.

use slint::platform::WindowEvent as SlintEvent;
use slint::winit_030::winit::event::{KeyEvent, WindowEvent};
use slint::winit_030::winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use slint::winit_030::{EventResult, WinitWindowAccessor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Named(NamedKey),
    /// A letter is in upper case, if it has one.
    Character(char),
}

impl Key {
    /// The key that types this character, in either case.
    pub fn typing(character: char) -> Self {
        let lower = character.to_lowercase().next().unwrap_or(character);
        let mut upper = lower.to_uppercase();
        // The capital of ß is two letters.
        Self::Character(if upper.len() == 1 { upper.next().unwrap_or(lower) } else { lower })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keystroke {
    pub key: Key,
    /// On macOS, the Command key counts as Control too.
    pub control: bool,
    pub shift: bool,
    pub alt: bool,
}

/// This asks Slint, so that the markup agrees and a test can pretend.
pub fn is_mac() -> bool {
    i_slint_core::is_apple_platform()
}

/// Whether Control is held or, on macOS, Command.
pub fn has_control(modifiers: ModifiersState) -> bool {
    modifiers.control_key() || (modifiers.super_key() && is_mac())
}

/// Has this test's thread behave as on a Mac, or as on any other system.
#[cfg(test)]
pub fn pretend_mac(is_mac: bool) {
    use i_slint_core::items::OperatingSystemType::{Linux, Macos};
    i_slint_core::OPERATING_SYSTEM_OVERRIDE.set(Some(if is_mac { Macos } else { Linux }));
}

/// Reads a press or a release. It returns `None` for a dead key, and for a
/// shortcut that is the desktop's.
pub fn stroke(event: &KeyEvent, modifiers: ModifiersState) -> Option<Keystroke> {
    if modifiers.super_key() && !is_mac() {
        return None;
    }
    let control = has_control(modifiers);
    Some(Keystroke {
        key: key(&event.logical_key, event.physical_key, control)?,
        control,
        shift: modifiers.shift_key(),
        alt: modifiers.alt_key(),
    })
}

/// Where a layout has no Latin letter or digit on a key, as in Russian or French, the key's place
/// stands in. So does the comma's place with Control, as that opens the settings.
fn key(meaning: &keyboard::Key, place: PhysicalKey, control: bool) -> Option<Key> {
    use KeyCode::*;
    #[rustfmt::skip]
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    const DIGITS: [KeyCode; 10] =
        [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];

    let typed = match meaning {
        keyboard::Key::Named(name) => return Some(Key::Named(*name)),
        keyboard::Key::Character(text) => text.chars().next()?,
        _ => return None,
    };
    let among = |codes: &[KeyCode], first: char| {
        (first..).zip(codes).find(|&(_, &code)| place == code).map(|(character, _)| character)
    };
    let character = match typed {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '+' | '-' | '=' => typed,
        _ if typed.is_ascii() => among(&DIGITS, '0').unwrap_or(typed),
        _ if control && place == Comma => ',',
        _ => among(&DIGITS, '0').or(among(&LETTERS, 'A')).unwrap_or(typed),
    };
    Some(Key::typing(character))
}

/// Whether a dead key waits for its letter.
#[derive(Default)]
pub struct Accent(bool);

impl Accent {
    /// Space types the accent alone and Backspace cancels it, but Slint goes by their names. This
    /// follows the keys for a text field, and tells whether it has dealt with one of those two.
    pub fn takes(&mut self, key: &KeyEvent, window: &slint::Window) -> bool {
        let is_dead = matches!(key.logical_key, keyboard::Key::Dead(_));
        let follows_accent = key.state.is_pressed() && std::mem::replace(&mut self.0, is_dead);
        match key.logical_key {
            keyboard::Key::Named(NamedKey::Space) if follows_accent => {
                if let Some(text) = key.text.as_deref() {
                    window.dispatch_event(SlintEvent::KeyPressed { text: text.into() });
                }
                true
            }
            keyboard::Key::Named(NamedKey::Backspace) => follows_accent,
            _ => false,
        }
    }
}

/// Makes markup and text fields see a shortcut's letter in lower-case Latin. In a window that
/// `takes_text`, a letter is a shortcut only with Control. `watch` hears of each event first, and
/// of its stroke if it is a key that has just gone down.
pub fn use_latin_shortcuts(
    window: &slint::Window,
    takes_text: bool,
    mut watch: impl FnMut(&WindowEvent, Option<Keystroke>) + 'static,
) {
    let (mut modifiers, mut accent) = (ModifiersState::empty(), Accent::default());
    window.on_winit_window_event(move |window, event| {
        if let WindowEvent::ModifiersChanged(changed) = event {
            modifiers = changed.state();
        }
        let WindowEvent::KeyboardInput { event: key, is_synthetic: false, .. } = event else {
            watch(event, None);
            return EventResult::Propagate;
        };
        let stroke = stroke(key, modifiers);
        watch(event, stroke.filter(|_| key.state.is_pressed() && !key.repeat));
        match stroke {
            _ if accent.takes(key, window) => EventResult::PreventDefault,
            Some(Keystroke {
                key: Key::Character(letter @ 'A'..='Z'),
                control,
                alt: false,
                ..
            }) if control || !takes_text => {
                let text = letter.to_ascii_lowercase().into();
                window.dispatch_event(match (key.state.is_pressed(), key.repeat) {
                    (true, false) => SlintEvent::KeyPressed { text },
                    (true, true) => SlintEvent::KeyPressRepeated { text },
                    (false, _) => SlintEvent::KeyReleased { text },
                });
                EventResult::PreventDefault
            }
            _ => EventResult::Propagate,
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn command_counts_as_control_only_on_a_mac() {
        for is_mac in [false, true] {
            pretend_mac(is_mac);
            let held = [ModifiersState::CONTROL, ModifiersState::SUPER, ModifiersState::SHIFT];
            assert_eq!(held.map(has_control), [true, is_mac, false]);
        }
    }

    #[test]
    fn a_key_is_its_latin_meaning_or_else_its_place() {
        for (layout, typed, place, expected) in [
            ("English", "n", KeyCode::KeyN, Some('N')),
            ("Caps Lock", "N", KeyCode::KeyN, Some('N')),
            ("Russian", "т", KeyCode::KeyN, Some('N')),
            ("Russian, Caps Lock", "Я", KeyCode::KeyZ, Some('Z')),
            ("Russian", "ж", KeyCode::Semicolon, Some('Ж')),
            ("Russian", "б", KeyCode::Comma, Some('Б')),
            ("Spanish", "ñ", KeyCode::Semicolon, Some('Ñ')),
            ("Spanish", "¡", KeyCode::Equal, Some('¡')),
            ("German, Caps Lock", "Ö", KeyCode::Semicolon, Some('Ö')),
            ("German", "ß", KeyCode::Minus, Some('ß')),
            ("German, Caps Lock", "ẞ", KeyCode::Minus, Some('ß')),
            ("German", "z", KeyCode::KeyY, Some('Z')),
            ("French", "é", KeyCode::Digit2, Some('2')),
            ("French", "&", KeyCode::Digit1, Some('1')),
            ("French", "-", KeyCode::Digit6, Some('-')),
            ("Dvorak", ",", KeyCode::KeyW, Some(',')),
        ] {
            let found = key(&keyboard::Key::Character(typed.into()), place.into(), false);
            assert_eq!(found, expected.map(Key::Character), "{typed} in {layout}");
        }
        let with_control = key(&keyboard::Key::Character("б".into()), KeyCode::Comma.into(), true);
        assert_eq!(with_control, Some(Key::Character(',')));
    }
}
