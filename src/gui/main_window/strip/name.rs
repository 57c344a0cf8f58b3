//! The win card's name field. It gets the keys that are typed, wherever the last click was.

use markup::{NameProblem, WinnerName};
use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::{Key, ModifiersState, NamedKey};

use crate::app::{Library, ToLibrary};
use crate::gui::mailbox::send;
use crate::gui::wording;

/// A name begins with a letter. Until then, digits and Space keep their meaning in the game.
pub fn takes(field: &WinnerName, event: &KeyEvent, modifiers: ModifiersState) -> bool {
    use NamedKey::{ArrowLeft, ArrowRight, Backspace, Delete, End, Home, Space};
    let has_begun = !field.get_text().is_empty();
    // On Windows, AltGr comes as Ctrl with Alt.
    let is_typed = modifiers.control_key() == modifiers.alt_key() && !modifiers.super_key();
    match &event.logical_key {
        Key::Character(text) if is_typed => has_begun || text.starts_with(char::is_alphabetic),
        Key::Character(text) if !modifiers.alt_key() => {
            text == "v" || (has_begun && ["a", "c", "x", "z"].contains(&text.as_str()))
        }
        Key::Dead(_) | Key::Named(NamedKey::Shift | NamedKey::Control) => true,
        Key::Named(Space | Backspace | Delete | ArrowLeft | ArrowRight | Home | End) => has_begun,
        _ => false,
    }
}

/// Renames the player at each letter, so that no way of leaving the card loses the name.
pub fn rename(field: &WinnerName, library: &Library) {
    let (player, text) = (library.player().id, field.get_text());
    let name = library.free_name(&text, Some(player));
    field.set_problem(if text.is_empty() {
        NameProblem::None
    } else {
        wording::name_problem(&name)
    });
    if let Ok(name) = name {
        send(ToLibrary::RenamePlayer(player, name));
    }
}
