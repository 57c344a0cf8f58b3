//! The clipboard. Text goes through here for Slint's fields too.

mod picture;
#[cfg(all(unix, not(target_vendor = "apple")))]
mod selection;
#[cfg(all(unix, not(target_vendor = "apple")))]
pub(super) mod wayland;

use arboard::Clipboard;
pub use picture::read_picture_or_file;

/// Tells whether the text was copied. On X11 it stays on offer because Slint holds a `Clipboard` too.
#[must_use]
pub fn write_text(text: &str) -> bool {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    if let Some(clipboard) = wayland::clipboard() {
        clipboard.store(text);
        return true;
    }
    Clipboard::new().and_then(|mut clipboard| clipboard.set_text(text)).is_ok()
}

pub fn read_text() -> Option<String> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    if let Some(clipboard) = wayland::clipboard() {
        return clipboard.load().ok();
    }
    Clipboard::new().ok()?.get_text().ok()
}
