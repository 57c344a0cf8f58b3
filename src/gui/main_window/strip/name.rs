//! The win card's name field. It gets the keys that are typed, wherever the last click was.

use markup::{NameProblem, WinnerName};
use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::{Key, ModifiersState, NamedKey};

use crate::app::{Library, ToLibrary};
use crate::gui::mailbox::send;
use crate::gui::wording;
use crate::store::Name;

/// A name begins with a letter. Until then, digits and Space keep their meaning in the game.
pub fn takes(field: &WinnerName, event: &KeyEvent, modifiers: ModifiersState) -> bool {
    use NamedKey::{ArrowLeft, ArrowRight, Backspace, Delete, End, Enter, Home, Space};
    let has_begun = !field.get_text().is_empty();
    // On Windows, AltGr comes as Ctrl with Alt.
    let is_typed = modifiers.control_key() == modifiers.alt_key() && !modifiers.super_key();
    match &event.logical_key {
        Key::Character(text) if is_typed => has_begun || text.starts_with(char::is_alphabetic),
        Key::Character(text) if !modifiers.alt_key() => {
            text == "v" || (has_begun && ["a", "c", "x", "z"].contains(&text.as_str()))
        }
        Key::Dead(_) | Key::Named(NamedKey::Shift | NamedKey::Control | NamedKey::Super) => true,
        Key::Named(Space | Enter | Backspace | Delete | ArrowLeft | ArrowRight | Home | End) => {
            has_begun
        }
        _ => false,
    }
}

/// Shows what is wrong with the typed name, and returns it if it is good.
pub fn check(field: &WinnerName, library: &Library) -> Option<Name> {
    let text = field.get_text();
    let name = library.free_name(&text, Some(library.player().id));
    field.set_problem(if text.is_empty() {
        NameProblem::None
    } else {
        wording::name_problem(&name)
    });
    name.ok()
}

/// Gives the player the typed name, if it is good.
pub fn give(field: &WinnerName, library: &Library) -> Option<Name> {
    let name = check(field, library)?;
    send(ToLibrary::RenamePlayer(library.player().id, name.clone()));
    Some(name)
}
