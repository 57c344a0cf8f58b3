//! The keyboard in the main window: menus first, then the keymap, then the cursor.

use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::{ModifiersState, NamedKey};

use super::menu::MenuBar;
use crate::app::{Input, Parts, ToCoach, ToTable};
use crate::gui::command::{Command, keymap};
use crate::gui::desktop::keyboard::{self, Key, Stroke};
use crate::gui::look::Look;
use crate::gui::mailbox::{self, Request, send};
use crate::gui::ui::Action;
use crate::rules::Status;

/// Cells that the cursor jumps with Ctrl.
const JUMP: i32 = 5;

#[derive(Default)]
pub struct Keys {
    pub modifiers: ModifiersState,
    /// Alt is down and nothing else has happened since, so its release goes to the menus.
    pub lone_alt: bool,
}

impl Keys {
    pub fn event(&mut self, event: &KeyEvent, menu: &mut MenuBar, parts: &Parts, look: Look) {
        let stroke = keyboard::stroke(event, self.modifiers);
        let is = |key| stroke.is_some_and(|stroke| stroke.key == Key::Named(key));
        let (pressed, is_alt) = (event.state.is_pressed(), is(NamedKey::Alt));
        let lone_alt = std::mem::replace(&mut self.lone_alt, pressed && is_alt);
        if (lone_alt && is_alt && !pressed) || (pressed && is(NamedKey::F10)) {
            return menu.toggle(parts, look);
        }
        let Some(stroke) = stroke.filter(|_| pressed) else { return };
        if menu.key(stroke, parts, look) {
            return;
        }
        match keymap::command(stroke) {
            Some(command) if event.repeat && !command.repeats() => {}
            Some(_) if is(NamedKey::Enter) && parts.table.game().status() == Status::Won => {
                send(ToTable::NewGame(None))
            }
            Some(Command::Do(Action::OpenCell | Action::Flag | Action::Chord))
                if menu.is_active() => {}
            Some(command) if command.is_enabled(parts) => {
                menu.close();
                mailbox::post(Request::Command(command));
            }
            None if !menu.is_active() => game_key(stroke, event.repeat, parts),
            _ => {}
        }
    }
}

fn game_key(stroke: Stroke, repeat: bool, parts: &Parts) {
    let by = if stroke.control { JUMP } else { 1 };
    let step = |across, down| mailbox::at_cursor(Input::Step(across, down));
    match stroke.key {
        Key::Named(NamedKey::ArrowLeft) => step(-by, 0),
        Key::Named(NamedKey::ArrowRight) => step(by, 0),
        Key::Named(NamedKey::ArrowUp) => step(0, -by),
        Key::Named(NamedKey::ArrowDown) => step(0, by),
        Key::Named(NamedKey::Home) => step(i32::MIN, 0),
        Key::Named(NamedKey::End) => step(i32::MAX, 0),
        Key::Named(NamedKey::PageUp) => step(0, i32::MIN),
        Key::Named(NamedKey::PageDown) => step(0, i32::MAX),
        _ if repeat => {}
        Key::Named(NamedKey::Escape) if parts.table.phase().is_paused() => {
            send(ToTable::TogglePause)
        }
        Key::Named(NamedKey::Escape) => send(ToCoach::Dismiss),
        Key::Named(NamedKey::Shift) => send(ToTable::Shift),
        // Ctrl may still be down from a jump.
        Key::Named(NamedKey::Space | NamedKey::Enter) => mailbox::at_cursor(Input::OpenKey),
        Key::Character(letter) if !stroke.control => send(ToTable::Typed(letter)),
        _ => {}
    }
}
