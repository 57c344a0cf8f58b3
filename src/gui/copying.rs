//! Copying text for the player, who is told of a success only if it was one.

use markup::SystemWords;
use slint::SharedString;

use super::desktop::clipboard;
use super::wording::Wording;

/// Copies `text`, and gives what is to be said: `done`, or else that it failed.
pub fn copy(text: &str, done: SharedString, wording: &Wording) -> SharedString {
    if clipboard::write_text(text) {
        done
    } else {
        wording.global::<SystemWords>().invoke_not_copied()
    }
}
