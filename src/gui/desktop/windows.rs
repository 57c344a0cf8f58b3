//! Microsoft Windows.

use std::rc::Rc;

use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::platform::windows::WindowExtWindows;
use slint::winit_030::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Dwm::{DWMWA_CLOAKED, DwmGetWindowAttribute};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    ClipCursor, GWLP_HWNDPARENT, SetWindowLongPtrW, WM_ENDSESSION,
};

use super::{Desktop, Plain, Rect, inside, shutdown};

struct Windows;

pub fn of(main: &slint::Window) -> Option<Rc<dyn Desktop>> {
    // SAFETY: the window is open and this thread's, and the handler is a plain function.
    unsafe { SetWindowSubclass(handle(main)?, Some(window_message), 0, 0) };
    Some(Rc::new(Windows))
}

fn handle(window: &slint::Window) -> Option<HWND> {
    window.with_winit_window(|window| match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Win32(handle) => Some(handle.hwnd.get() as HWND),
        _ => None,
    })?
}

/// The process may be killed once `WM_ENDSESSION` returns. The query before it gets the default
/// yes and changes nothing, as another program can still call the whole thing off.
unsafe extern "system" fn window_message(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    if message == WM_ENDSESSION && word != 0 {
        shutdown::save_and_quit();
    }
    // SAFETY: these are the arguments that the system gave.
    unsafe { DefSubclassProc(window, message, word, long) }
}

impl Desktop for Windows {
    /// A window on another virtual desktop is "cloaked".
    fn is_hidden(&self, window: &slint::Window) -> bool {
        let mut cloaked = 0_u32;
        if let Some(window) = handle(window) {
            // SAFETY: the window is open, and this attribute is four bytes long.
            unsafe {
                DwmGetWindowAttribute(window, DWMWA_CLOAKED as _, (&raw mut cloaked).cast(), 4)
            };
        }
        cloaked != 0 || Plain.is_hidden(window)
    }

    fn confine(&self, window: &slint::Window, part: Option<Rect>) {
        let at = inside(window);
        let fence = part.map(|Rect { x, y, width, height }| {
            let (left, top) = (at.x + x, at.y + y);
            RECT { left, top, right: left + width, bottom: top + height }
        });
        // SAFETY: the rectangle outlives the call, and none frees the pointer.
        unsafe { ClipCursor(fence.as_ref().map_or(std::ptr::null(), std::ptr::from_ref)) };
    }

    /// winit sets the pointer's bounds anew at these events.
    fn frees_pointer(&self, event: &WindowEvent) -> bool {
        matches!(event, WindowEvent::CursorEntered { .. } | WindowEvent::CursorLeft { .. })
    }

    fn attach(&self, dialog: &slint::Window, owner: &slint::Window) {
        Plain.attach(dialog, owner);
        dialog.with_winit_window(|dialog| dialog.set_skip_taskbar(true));
        if let Some((dialog, owner)) = handle(dialog).zip(handle(owner)) {
            // SAFETY: both are open. Despite its name, this field is a top-level window's owner.
            unsafe { SetWindowLongPtrW(dialog, GWLP_HWNDPARENT, owner as _) };
        }
    }
}
