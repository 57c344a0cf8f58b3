//! Whether the board can be seen.

use std::time::{Duration, Instant};

use slint::{Timer, TimerMode};

use crate::gui::desktop::{self, Desktop};
use crate::gui::mailbox::{self, Request};

/// A window's state may follow an event by a moment.
const SOON: Duration = Duration::from_millis(250);
/// Wayland does not say that a window is hidden. It stops asking it for pictures.
const REDRAW_DEADLINE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Visibility {
    lacks_focus: bool,
    is_hidden: bool,
    /// macOS has no other sign of a hidden program, or of another Space.
    is_occluded: bool,
    /// A change has been waiting to be drawn since then.
    undrawn_since: Option<Instant>,
    /// The change had waited too long at the last check.
    is_overdue: bool,
    check: Timer,
}

impl Visibility {
    pub fn has_focus(&self) -> bool {
        !self.lacks_focus
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden || self.is_occluded || self.is_overdue
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        self.lacks_focus = !has_focus;
        self.undrawn_since = None;
        self.is_overdue = false;
        mailbox::post(Request::CheckVisibility);
        self.check_soon();
    }

    pub fn set_occluded(&mut self, is_occluded: bool) {
        self.is_occluded = is_occluded;
        self.check_soon();
    }

    pub fn check_soon(&self) {
        self.check.start(TimerMode::SingleShot, SOON, || mailbox::post(Request::CheckVisibility));
    }

    pub fn check(&mut self, window: &slint::Window, desktop: &dyn Desktop) {
        self.is_hidden = self.lacks_focus && desktop.is_hidden(window);
        self.is_overdue = self.undrawn_since.is_some_and(|since| since.elapsed() > REDRAW_DEADLINE);
    }

    /// Asks for a picture, to learn sooner than at the clock's next second whether one is granted.
    pub fn probe(&mut self, window: &slint::Window) {
        if self.lacks_focus && self.undrawn_since.is_none() {
            desktop::repaint(window, 1);
            self.await_redraw();
        }
    }

    /// Notes that the window has asked to be drawn.
    pub fn await_redraw(&mut self) {
        if self.lacks_focus && self.undrawn_since.is_none() {
            self.undrawn_since = Some(Instant::now());
            self.check_soon();
        }
    }

    /// Notes that the window is being drawn, and tells whether it was thought hidden until now.
    pub fn note_redraw(&mut self) -> bool {
        self.undrawn_since = None;
        std::mem::take(&mut self.is_overdue)
    }
}
