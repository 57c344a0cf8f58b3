//! The keyboard in the main window: the menus first, then a pause, then the keymap.

use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::{ModifiersState, NamedKey};

use super::menu::MenuBar;
use super::strip::Strip;
use crate::app::{Input, Parts, Phase, ToTable};
use crate::gui::command::Shortcut;
use crate::gui::desktop::keyboard::{self, Accent, Key, Keystroke};
use crate::gui::mailbox::{self, Request, ToMain, ToStrip, send};
use crate::gui::pane::Context;

/// With Ctrl, the cursor jumps this many cells.
const JUMP: i32 = 5;

#[derive(Default)]
pub struct KeyInput {
    pub modifiers: ModifiersState,
    /// Alt is down and nothing else has happened since, so its release goes to the menus.
    pub lone_alt: bool,
    /// This follows the keys that go to the win card's name field.
    pub accent: Accent,
}

impl KeyInput {
    pub fn event(
        &mut self,
        event: &KeyEvent,
        menu: &mut MenuBar,
        strip: &Strip,
        parts: &Parts,
        cx: &Context,
    ) {
        let stroke = keyboard::stroke(event, self.modifiers);
        let is = |key| stroke.is_some_and(|stroke| stroke.key == Key::Named(key));
        let (pressed, is_alt) = (event.state.is_pressed(), is(NamedKey::Alt));
        let lone_alt = std::mem::replace(&mut self.lone_alt, pressed && is_alt);
        if (lone_alt && is_alt && !pressed) || (pressed && is(NamedKey::F10)) {
            return menu.toggle(parts, cx);
        }
        let Some(stroke) = stroke.filter(|_| pressed) else { return };
        if menu.key(stroke, parts, cx) {
            return;
        }
        let (shortcut, is_escape) = (Shortcut::of(stroke), is(NamedKey::Escape));
        let bound = |key: Option<Shortcut>| cx.keymap.command(key?);
        // Ctrl makes a step a jump, and may still be down from one.
        let without_control =
            bound(Shortcut::of(Keystroke { control: false, ..stroke })).filter(|it| {
                it.is_for_a_cell() && matches!(stroke.key, Key::Named(_)) || it.step().is_some()
            });
        let command = bound(shortcut).or(without_control);
        let is_plain = is_escape
            || shortcut.is_some_and(Shortcut::is_plain)
            || command.is_some_and(|it| it.is_for_a_cell());
        match (command, stroke.key) {
            _ if (is_plain && menu.is_active())
                || (event.repeat && !command.is_some_and(|it| it.repeats())) => {}
            _ if is_plain && parts.table.phase() == Phase::Paused => send(ToTable::TogglePause),
            _ if let Some(offer) = command.and_then(|it| strip.offer_for(it)) => {
                mailbox::to_main(ToMain::Strip(ToStrip::Accept(offer)))
            }
            // A letter of `xyzzy` may be the key of a command that has nothing to do.
            (Some(command), Key::Character(letter))
                if !command.is_enabled(parts) && !stroke.control =>
            {
                send(ToTable::Typed(letter))
            }
            (Some(command), _) => match command.step().filter(|_| bound(shortcut).is_none()) {
                Some((across, down)) => mailbox::at_cursor(Input::Step(
                    across.saturating_mul(JUMP),
                    down.saturating_mul(JUMP),
                )),
                None if command.is_enabled(parts) => {
                    menu.close();
                    mailbox::post(Request::Command(command));
                }
                None => {}
            },
            _ if is_escape => mailbox::to_main(ToMain::Dismiss),
            (_, Key::Named(NamedKey::Shift)) => send(ToTable::Shift),
            (_, Key::Character(letter)) if !stroke.control => send(ToTable::Typed(letter)),
            _ => {}
        }
    }
}
