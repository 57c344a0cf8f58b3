//! Wayland's own clipboard. Slint and `arboard` need an extension of it, which GNOME lacks.

use std::cell::Cell;

use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use smithay_clipboard::Clipboard;

thread_local! {
    static CLIPBOARD: Cell<Option<&'static Clipboard>> = const { Cell::new(None) };
}

/// Call this before there is any input, as a copy must name the key or the click that led to it.
pub fn connect(event_loop: &ActiveEventLoop) {
    let display = event_loop.owned_display_handle();
    if let Ok(RawDisplayHandle::Wayland(handle)) = display.display_handle().map(|it| it.as_raw()) {
        std::mem::forget(display);
        // SAFETY: the connection lasts as long as its owned handle, which is never dropped.
        let clipboard = unsafe { Clipboard::new(handle.display.as_ptr()) };
        CLIPBOARD.set(Some(Box::leak(Box::new(clipboard))));
    }
}

pub(super) fn clipboard() -> Option<&'static Clipboard> {
    CLIPBOARD.get()
}
