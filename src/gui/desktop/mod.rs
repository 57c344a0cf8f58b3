//! What differs from one desktop to the next, and what winit lacks. Nothing here knows the game.

pub mod backend;
pub mod chooser;
pub mod clipboard;
mod events;
pub mod fonts;
pub mod keyboard;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(all(windows, target_pointer_width = "64"))]
mod refresh_rate;
mod screen;
pub mod shutdown;
#[cfg(all(unix, not(target_vendor = "apple")))]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(all(unix, not(target_vendor = "apple")))]
mod x11;

use std::rc::Rc;

use markup::SystemMenu;
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::monitor::MonitorHandle;
use slint::winit_030::winit::window::{CursorGrabMode, WindowButtons};

pub use crate::rect::Rect;
pub use events::repaint;
pub use screen::Screen;

/// The defaults are what winit alone can do. These are niceties, so a request that fails is let go.
pub trait Desktop {
    fn screen(&self, window: &slint::Window) -> Screen {
        Screen::new(monitor(window), None, window.scale_factor())
    }

    /// Whether a frameless window can be put at a place of our choosing.
    fn has_popups(&self) -> bool {
        false
    }

    /// Whether files that are dropped on a window reach it.
    fn has_drops(&self) -> bool {
        true
    }

    /// Whether [`Self::is_hidden`] can tell. If not, the only sign that a window is hidden is that
    /// it is no longer asked to draw.
    fn reports_hiding(&self) -> bool {
        true
    }

    /// Whether a window is minimised, or on another workspace.
    fn is_hidden(&self, window: &slint::Window) -> bool {
        window.with_winit_window(|window| window.is_minimized()).flatten() == Some(true)
    }

    /// Where the pointer is in a window.
    fn pointer(&self, _: &slint::Window) -> Option<(i32, i32)> {
        None
    }

    /// Whether the desktop dictates the size of a window that is not maximised. A `Resized` event
    /// comes whenever that changes.
    fn is_tiled(&self, _: &slint::Window) -> bool {
        false
    }

    /// Keeps a dialog above its owner and off the task bar, with no button but Close. Call it
    /// before the dialog is shown.
    fn attach(&self, dialog: &slint::Window, _owner: &slint::Window) {
        dialog.with_winit_window(|dialog| dialog.set_enabled_buttons(WindowButtons::CLOSE));
    }

    /// Brings a window to the front, or as near to that as the desktop allows.
    fn raise(&self, window: &slint::Window) {
        window.with_winit_window(|window| {
            window.set_minimized(false);
            window.focus_window();
        });
    }

    /// Whether a click may raise an owner above its dialog, which only [`show_anew`] brings back.
    fn buries_dialogs(&self) -> bool {
        false
    }

    /// Keeps the pointer in a part of a window, or frees it. winit can only keep it in the whole
    /// window, and on macOS not at all.
    fn confine(&self, window: &slint::Window, part: Option<Rect>) {
        let mode = part.map_or(CursorGrabMode::None, |_| CursorGrabMode::Confined);
        window.with_winit_window(|window| window.set_cursor_grab(mode));
    }

    /// Whether the pointer is no longer confined after this event.
    fn frees_pointer(&self, _: &WindowEvent) -> bool {
        false
    }

    /// Has the desktop keep what other windows cover: Slint redraws only what it changed itself.
    fn keep_pixels(&self, _: &slint::Window) {}

    /// Fills the menu bar at the top of the screen, on a desktop that has one.
    fn set_system_menu(&self, _labels: &dyn Fn() -> SystemMenu) {}
}

struct Plain;

impl Desktop for Plain {}

/// The desktop that the main window is on, once winit has made that window.
pub fn of(main: &slint::Window) -> Rc<dyn Desktop> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    let found = x11::of(main).or_else(|| wayland::of(main));
    #[cfg(windows)]
    let found = windows::of(main);
    #[cfg(target_os = "macos")]
    let found = macos::of(main);
    let desktop = found.unwrap_or_else(|| Rc::new(Plain));
    desktop.keep_pixels(main);
    desktop
}

/// Runs Slint's event loop. winit can panic as the X server goes, which is an error and no bug.
pub fn run_event_loop() -> Result<(), slint::PlatformError> {
    std::panic::catch_unwind(slint::run_event_loop_until_quit).unwrap_or_else(|panic| {
        #[cfg(all(unix, not(target_vendor = "apple")))]
        if x11::is_gone() {
            return Err("the display has gone".into());
        }
        std::panic::resume_unwind(panic)
    })
}

/// Destroys a fixed-size window on Wayland and makes it again, so that it comes up in front. The
/// caller attaches it as soon as this returns, which is before its first picture.
pub async fn show_anew(window: &slint::Window) -> Option<()> {
    let size = window.size().to_logical(window.scale_factor());
    window.with_winit_window(|it| !it.is_resizable()).filter(|&is| is && window.is_visible())?;
    window.hide().ok()?;
    // Slint would take the old size in pixels for a logical one, and it forgets the limits.
    window.set_size(size);
    window.show().ok()?;
    window.winit_window().await.ok()?.set_resizable(false);
    Some(())
}

fn monitor(window: &slint::Window) -> Option<Rect> {
    window.with_winit_window(|window| {
        let shown = window.current_monitor().filter(|_| window.is_visible() == Some(true));
        let found = shown.or_else(|| window.primary_monitor());
        let found = found.or_else(|| window.available_monitors().next())?;
        let (at, size) = (found.position(), found.size());
        Some(Rect::new((at.x, at.y), (size.width as i32, size.height as i32)))
    })?
}

pub fn is_on_a_monitor(window: &slint::Window, point: (i32, i32)) -> bool {
    let holds = |monitor: MonitorHandle| {
        Rect::new(monitor.position().into(), monitor.size().into()).contains(point)
    };
    window.with_winit_window(|window| window.available_monitors().any(holds)) == Some(true)
}

/// A window's inside on the screen. Wayland keeps the position to itself.
pub fn inside(window: &slint::Window) -> Rect {
    let at = window.with_winit_window(|window| window.inner_position().ok()).flatten();
    let size = window.with_winit_window(|window| window.inner_size()).unwrap_or_default();
    Rect::new(at.map_or((0, 0), |at| (at.x, at.y)), (size.width as i32, size.height as i32))
}

/// How far a shown window's decoration reaches to the left and above it.
pub fn decoration(window: &slint::Window) -> (i32, i32) {
    let (inside, outer) = (inside(window), window.position());
    (inside.x - outer.x, inside.y - outer.y)
}
