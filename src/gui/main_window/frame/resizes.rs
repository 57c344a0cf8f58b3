//! Telling the sizes that the player chose from those that we asked for or the desktop imposed.

use std::time::{Duration, Instant};

use super::{Frame, Screen};
use crate::store::Zoom;

/// A compositor that answers a size this fast, this often, means to have its own.
const QUICK_ANSWER: Duration = Duration::from_millis(100);
const MOST_RESTORES: u8 = 4;

/// A Wayland compositor may repeat the last size that it knew of, whenever the focus changes.
#[derive(Default)]
pub struct Echoes {
    /// The last size that the compositor knew of, in logical pixels.
    known: Option<(i32, i32)>,
    /// The size that we or the player last chose, without the strip.
    meant: (i32, i32),
    /// When we last put the meant size back, and how many times in a row.
    restored: Option<(Instant, u8)>,
}

impl Echoes {
    fn may_restore(&mut self) -> bool {
        let recent = self.restored.filter(|(at, _)| at.elapsed() < QUICK_ANSWER);
        let times = recent.map_or(0, |(_, times)| times.saturating_add(1));
        self.restored = Some((Instant::now(), times));
        times < MOST_RESTORES
    }
}

impl Frame {
    /// Takes the zoom for the first window.
    pub fn begin(&mut self, stored: Option<Zoom>) {
        let chosen = self.given.or(stored);
        self.zoom = chosen.unwrap_or(self.normal_zoom());
        self.is_zoom_a_guess = chosen.is_none() && self.screen.is_guess;
    }

    pub fn choose_zoom(&mut self, zoom: Zoom) {
        (self.zoom, self.is_zoom_a_guess) = (zoom, false);
    }

    pub fn zoom_to_store(&self) -> Option<Zoom> {
        Some(self.zoom).filter(|&zoom| self.given != Some(zoom) && !self.is_zoom_a_guess)
    }

    pub fn set_screen(&mut self, screen: Screen) {
        self.screen = screen;
        if self.is_zoom_a_guess {
            self.begin(None);
        }
    }

    /// The size to ask the desktop for.
    pub fn ask(&mut self) -> (i32, i32) {
        let size = self.screen.round_up(self.wanted_size());
        self.asked_size = size;
        self.asked_zoom = self.zoom;
        self.asked_at = Some(Instant::now());
        self.echoes.meant = size;
        self.echoes.known = self.echoes.known.or(Some(self.logical(size)));
        self.growth.wanted = 0;
        self.growth.ask(size, 0);
        size
    }

    /// Whether a window of this size is the one that the board and the strip call for.
    pub fn suits(&self, (width, height): (i32, i32)) -> bool {
        let wanted = self.screen.round_up(self.wanted_size());
        wanted == self.echoes.meant && wanted == (width, height - self.growth.asked)
    }

    pub fn meant_height(&self) -> i32 {
        self.echoes.meant.1
    }

    /// The size to ask for so that the window is taller by `growth`, unless that has been asked.
    pub fn grow(&mut self, growth: i32) -> Option<(i32, i32)> {
        let (width, height) = self.echoes.meant;
        let size = (
            width,
            if growth == 0 { height } else { self.screen.round_up((width, height + growth)).1 },
        );
        (size.1 - height != self.growth.asked).then(|| {
            self.growth.ask(size, size.1 - height);
            size
        })
    }

    /// Lays out for the size that the window has, which Wayland grants at once and without an event.
    pub fn follow(&mut self, size: (i32, i32)) {
        self.growth.take_answer(size);
        self.lay_out(size);
    }

    fn logical(&self, size: (i32, i32)) -> (i32, i32) {
        let side = |pixels: i32| (pixels as f32 / self.screen.scale).round() as i32;
        (side(size.0), side(size.1))
    }

    /// Takes the window's new size, or else gives the size to put back. A window that `is_free`
    /// is neither maximised nor tiled.
    pub fn resized(&mut self, size: (i32, i32), is_free: bool) -> Option<(i32, i32)> {
        let logical = Some(self.logical(size));
        let is_echo = std::mem::replace(&mut self.echoes.known, logical) == logical;
        // It may be a size that we asked for earlier, and not one that the player chose.
        let is_stale = !self.is_settled() || (is_echo && self.screen.repeats_old_sizes);
        let was_free = std::mem::replace(&mut self.is_free, is_free);
        let meant = (self.echoes.meant.0, self.echoes.meant.1 + self.growth.asked);
        if self.screen.repeats_old_sizes
            && is_free
            && is_stale
            && size != meant
            && self.echoes.may_restore()
        {
            self.growth.granted = self.growth.asked;
            self.lay_out(meant);
            return Some(meant);
        }
        let is_answer = self.growth.take_answer(size);
        self.lay_out(size);
        let size = (size.0, size.1 - self.foot());
        if size == self.asked_size {
            self.asked_at = None;
        }
        // A window that is restored gets its old size back, which may be for another board.
        if is_free && was_free && !is_stale && !is_answer {
            self.echoes.meant = size;
            self.growth.settle();
            if size == self.asked_size {
                self.zoom = self.asked_zoom;
            } else if self.screen_holds_board() {
                self.choose_zoom(self.zoom_for(self.geometry.scale.cell));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::desktop::Rect;
    use engine::rules::Size;

    fn wayland(logical: (i32, i32), scale: f32, is_guess: bool) -> Screen {
        let pixels = |side: i32| (side as f32 * scale) as i32;
        let monitor = Rect::new((0, 0), (pixels(logical.0), pixels(logical.1)));
        Screen::under_wayland(Some(monitor), scale, is_guess)
    }

    /// Makes a frame that asked for its first size some time ago.
    fn opened(screen: Screen, zoom: Option<f32>) -> (Frame, (i32, i32)) {
        let mut frame = Frame::new(screen, Size { width: 9, height: 9 }, None);
        frame.begin(zoom.map(Zoom::nearest));
        let size = frame.ask();
        frame.asked_at = None;
        (frame, size)
    }

    #[test]
    fn no_zoom_is_stored_for_a_monitor_that_was_guessed() {
        let (mut frame, _) = opened(wayland((3840, 2160), 1.0, true), None);
        assert_eq!(frame.zoom_to_store(), None);
        frame.set_screen(wayland((960, 540), 2.0, false));
        assert_eq!(frame.zoom_to_store(), Some(Zoom::nearest(1.0)));
    }

    #[test]
    fn a_window_of_whole_logical_pixels_keeps_its_cells_at_any_scale() {
        for scale in [1.0, 1.25, 1.5, 1.75, 2.0, 3.0] {
            for zoom in (12..48).map(|cell| cell as f32 / 16.0) {
                let (mut frame, size) = opened(wayland((1920, 1080), scale, false), Some(zoom));
                let logical = frame.logical(size);
                let granted = |side: i32| (side as f32 * scale).round() as i32;
                assert_eq!((granted(logical.0), granted(logical.1)), size, "{zoom} at {scale}");
                frame.resized(size, true);
                assert_eq!(frame.geometry.scale.cell, frame.cell_for(Zoom::nearest(zoom)));
            }
        }
    }

    #[test]
    fn only_a_size_that_the_player_chose_is_stored() {
        let (mut frame, _) = opened(wayland((1920, 1080), 1.0, false), Some(1.0));
        frame.resized((1920, 1050), false);
        assert_eq!(frame.zoom_to_store(), Some(Zoom::nearest(1.0)));
        frame.resized((504, 663), true);
        assert_eq!(frame.zoom_to_store(), Some(Zoom::nearest(1.0)), "the window was restored");
        frame.resized((336, 442), true);
        assert_eq!(frame.zoom_to_store(), Some(Zoom::nearest(2.0)));
    }

    #[test]
    fn the_board_stays_put_however_late_the_desktop_answers_for_the_strip() {
        let monitor = Some(Rect::new((0, 0), (1366, 768)));
        let (mut frame, size) = opened(Screen::new(monitor, monitor, 1.0), Some(1.5));
        frame.resized(size, true);
        let before = frame.geometry;
        let sizes = [120, 40, 200, 0].map(|growth| frame.grow(growth).unwrap());
        assert_eq!(frame.grow(0), None);
        for (size, growth) in sizes.into_iter().zip([120, 40, 200, 0]) {
            frame.resized(size, true);
            assert_eq!((frame.geometry, frame.foot()), (before, growth));
        }
        assert_eq!(frame.zoom_to_store(), Some(Zoom::nearest(1.5)));
    }

    #[test]
    fn an_old_size_is_undone_unless_the_compositor_insists() {
        let (mut frame, old) = opened(wayland((1920, 1080), 1.0, false), Some(1.0));
        frame.choose_zoom(Zoom::nearest(2.0));
        let new = frame.ask();
        frame.asked_at = None;
        assert_eq!(frame.resized(old, true), Some(new));
        assert!((0..100).any(|_| frame.resized(old, true).is_none()));
        assert_eq!(frame.zoom_to_store(), Some(Zoom::nearest(2.0)));
    }
}
