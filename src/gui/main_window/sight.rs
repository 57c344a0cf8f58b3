//! Whether the board can be seen.

use std::time::{Duration, Instant};

use slint::{Timer, TimerMode};

use crate::gui::desktop::Desktop;
use crate::gui::mailbox::{self, Request};

/// A window's state may follow an event by a moment.
const SOON: Duration = Duration::from_millis(250);
/// Wayland does not say that a window is hidden. It stops asking it for pictures.
const NO_PICTURE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Sight {
    lacks_focus: bool,
    is_hidden: bool,
    /// Since when a picture has been waiting to be drawn, and whether that is too long.
    undrawn: Option<(Instant, bool)>,
    check: Timer,
}

impl Sight {
    pub fn has_focus(&self) -> bool {
        !self.lacks_focus
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden || self.undrawn.is_some_and(|(_, is_overdue)| is_overdue)
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        (self.lacks_focus, self.undrawn) = (!has_focus, None);
        mailbox::post(Request::CheckSight);
        self.check_soon();
    }

    pub fn check_soon(&self) {
        self.check.start(TimerMode::SingleShot, SOON, || mailbox::post(Request::CheckSight));
    }

    pub fn check(&mut self, window: &slint::Window, desktop: &dyn Desktop) {
        self.is_hidden = self.lacks_focus && desktop.is_hidden(window);
        self.undrawn = self.undrawn.map(|(since, _)| (since, since.elapsed() > NO_PICTURE));
    }

    pub fn await_picture(&mut self) {
        if self.lacks_focus && self.undrawn.is_none() {
            self.undrawn = Some((Instant::now(), false));
            self.check_soon();
        }
    }

    /// Tells whether it was overdue.
    pub fn note_picture(&mut self) -> bool {
        self.undrawn.take().is_some_and(|(_, is_overdue)| is_overdue)
    }
}
