//! The keyboard in the main window: menus first, then shortcuts, then the game.

use std::time::Instant;

use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};

use super::Gui;
use super::ui::Command;
use crate::app::Input;
use crate::rules::Status;

/// Cells that the cursor jumps with Ctrl.
const JUMP: i32 = 5;

#[derive(Default)]
pub struct Keys {
    pub modifiers: ModifiersState,
    /// Alt is down and nothing else has happened since, so its release goes to the menus.
    pub lone_alt: bool,
}

/// The key's character in upper case. Where a layout has no Latin letter or digit there, as in
/// Russian or French, the key's place stands in.
fn character(event: &KeyEvent) -> Option<char> {
    let Key::Character(text) = &event.logical_key else { return None };
    let typed = text.chars().next()?;
    let place = match event.physical_key {
        PhysicalKey::Code(code) if !typed.is_ascii_alphanumeric() && !"+-=".contains(typed) => {
            format!("{code:?}")
        }
        _ => String::new(),
    };
    let latin =
        place.strip_prefix("Digit").or(place.strip_prefix("Key").filter(|_| !typed.is_ascii()));
    Some(latin.and_then(|name| name.chars().next()).unwrap_or(typed).to_ascii_uppercase())
}

/// The key as the menus spell their shortcuts.
fn spelling(event: &KeyEvent, control: bool) -> Option<String> {
    let name = match &event.logical_key {
        Key::Named(name) => format!("{name:?}"),
        _ => character(event)?.to_string(),
    };
    Some(if control { format!("Ctrl+{name}") } else { name })
}

impl Gui {
    pub(super) fn key_event(&mut self, event: &KeyEvent, now: Instant) {
        let named = match event.logical_key {
            Key::Named(name) => Some(name),
            _ => None,
        };
        let (pressed, is_alt) = (event.state.is_pressed(), named == Some(NamedKey::Alt));
        let lone_alt = std::mem::replace(&mut self.keys.lone_alt, pressed && is_alt);
        if (lone_alt && is_alt && !pressed) || (pressed && named == Some(NamedKey::F10)) {
            return self.toggle_menu_bar();
        }
        let modifiers = self.keys.modifiers;
        if !pressed || (modifiers.super_key() && !cfg!(target_os = "macos")) {
            return;
        }
        let (control, letter) =
            (modifiers.control_key() || modifiers.super_key(), character(event));
        if modifiers.alt_key() && !self.menu.is_dropped() {
            return letter.into_iter().for_each(|letter| self.open_menu_by_letter(letter));
        }
        if self.menu.is_active() && self.menu_key(named, letter.filter(|_| !control)) {
            return;
        }
        if let Some(entry) = spelling(event, control).and_then(|key| self.find_shortcut(&key)) {
            if !event.repeat
                || matches!(entry.command, Command::ZoomIn | Command::ZoomOut | Command::Undo)
            {
                self.close_menu();
                self.command(&entry);
            }
        } else if !self.menu.is_active() {
            self.game_key(named, letter.filter(|_| !control), event.repeat, now);
        }
    }

    fn game_key(
        &mut self,
        named: Option<NamedKey>,
        letter: Option<char>,
        repeat: bool,
        now: Instant,
    ) {
        let step = if self.keys.modifiers.control_key() { JUMP } else { 1 };
        let input = match (named, letter) {
            (Some(NamedKey::ArrowLeft), _) => Input::Step(-step, 0),
            (Some(NamedKey::ArrowRight), _) => Input::Step(step, 0),
            (Some(NamedKey::ArrowUp), _) => Input::Step(0, -step),
            (Some(NamedKey::ArrowDown), _) => Input::Step(0, step),
            (Some(NamedKey::Home), _) => Input::Step(i32::MIN, 0),
            (Some(NamedKey::End), _) => Input::Step(i32::MAX, 0),
            (Some(NamedKey::PageUp), _) => Input::Step(0, i32::MIN),
            (Some(NamedKey::PageDown), _) => Input::Step(0, i32::MAX),
            _ if repeat => return,
            (Some(NamedKey::Enter), _) if self.app.game().status() == Status::Won => {
                return self.app.new_game(self.app.game().board(), now);
            }
            (Some(NamedKey::Escape), _) if self.app.is_paused() => {
                return self.app.toggle_pause(now);
            }
            (Some(NamedKey::Escape), _) => return self.app.dismiss_advice(),
            (Some(NamedKey::Shift), _) => return self.app.shift_pressed(now),
            (Some(NamedKey::Space | NamedKey::Enter), _) => Input::OpenKey,
            (_, Some('F')) => Input::MarkKey,
            (_, Some('C')) => Input::ChordKey,
            (_, Some(letter)) => return self.app.typed(letter),
            _ => return,
        };
        self.app.input(input, now);
        self.follow_cursor();
    }
}
