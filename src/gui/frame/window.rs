//! Keeping the real window and the frame in step.

use std::time::Instant;

use slint::ComponentHandle;

use super::ZOOM_STEPS;
use crate::gui::geometry::Rect;
use crate::gui::{Gui, desktop, windows};
use crate::rules::Cell;
use crate::store::Zoom;

impl Gui {
    fn set_zoom(&mut self, zoom: Zoom) {
        self.frame.zoom = zoom;
        if self.frame.given != Some(zoom) {
            self.app.configure(|settings| settings.zoom = Some(zoom));
        }
    }

    fn ask_for_size(&mut self) -> (i32, i32) {
        let size = self.frame.wanted_size();
        self.frame.asked = (size, self.frame.zoom);
        self.frame.asked_at = Some(Instant::now());
        let (least, scale) = (self.frame.least_size(), self.frame.screen.scale);
        self.main.set_least_width(least.0 as f32 / scale);
        self.main.set_least_height(least.1 as f32 / scale);
        // Slint passes the limits on only later, and the old ones would hold the window back.
        windows::set_least_size(self.main.window(), least);
        self.main.window().set_size(slint::PhysicalSize::new(size.0 as u32, size.1 as u32));
        size
    }

    /// Sizes and centres the window before it is first shown.
    pub(in crate::gui) fn place_first(&mut self) {
        self.frame.has_panel = self.app.settings().panel;
        let zoom = self.frame.given.or(self.app.settings().zoom);
        self.set_zoom(zoom.unwrap_or(self.frame.normal_zoom()));
        let size = self.ask_for_size();
        let screen = self.frame.screen;
        self.main.window().set_position(screen.position(screen.usable.centred(size), None));
        self.frame.lay_out(size);
    }

    /// Resizes the window around its centre to suit the board and the zoom.
    pub(in crate::gui) fn fit_window(&mut self) {
        self.frame.screen = self.desktop.screen(self.main.window());
        let before = desktop::inside(self.main.window());
        if !self.main.window().is_maximized() {
            let (window, size) = (self.main.window(), self.frame.wanted_size());
            let decoration = Some(desktop::decoration(window));
            window.set_position(self.frame.screen.position(before.centred(size), decoration));
            self.ask_for_size();
        }
        // The window manager has the last word, so the layout follows the size that is.
        let size = self.main.window().size();
        self.frame.lay_out((size.width as i32, size.height as i32));
    }

    pub(in crate::gui) fn set_strip(&mut self, height: i32) {
        if std::mem::replace(&mut self.frame.strip, height) != height {
            self.make_room();
        }
    }

    /// Whether a strip of this height would leave the board where and as large as it is.
    pub(in crate::gui) fn has_room_for_strip(&self, height: i32) -> bool {
        let bottom = desktop::inside(self.main.window()).bottom();
        windows::is_free(self.main.window()) && bottom + height <= self.frame.screen.usable.bottom()
    }

    pub(in crate::gui) fn set_panel(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.frame.has_panel, is_shown) != is_shown {
            self.make_room();
        }
    }

    /// The window grows down and to the right, so that the board stays under the pointer.
    fn make_room(&mut self) {
        let before = desktop::inside(self.main.window());
        let mut size = (before.width, before.height);
        if windows::is_free(self.main.window()) {
            size = self.ask_for_size();
            let (window, top_left) = (self.main.window(), (before.x, before.y));
            let position = self
                .frame
                .screen
                .position(Rect::new(top_left, size), Some(desktop::decoration(window)));
            if position != window.position() {
                window.set_position(position);
            }
        }
        self.frame.lay_out(size);
    }

    pub(in crate::gui) fn board_changed(&mut self) {
        let board = self.app.game().size();
        if std::mem::replace(&mut self.frame.board, board) != board {
            self.frame.origin = Cell::new(0, 0);
            self.fit_window();
        }
        self.follow_cursor();
    }

    pub(in crate::gui) fn follow_cursor(&mut self) {
        if let Some(cursor) = self.app.cursor() {
            self.frame.reveal(cursor);
        }
    }

    pub(in crate::gui) fn resized(&mut self, width: i32, height: i32) {
        if width == 0 || height == 0 {
            return;
        }
        self.close_menu_if_moved();
        // It may be a size that we asked for earlier, and not one that the player chose.
        let is_on_its_way = !self.frame.is_settled();
        self.frame.asked_at.take_if(|_| (width, height) == self.frame.asked.0);
        self.frame.lay_out((width, height));
        let (asked, zoom) = self.frame.asked;
        if (width, height) == asked || is_on_its_way {
            self.set_zoom(zoom);
        } else if self.frame.screen_holds_board() && windows::is_free(self.main.window()) {
            self.set_zoom(self.frame.zoom_for(self.frame.geometry.scale.cell));
        }
    }

    /// One step larger or smaller than what is shown, or else the normal size.
    pub(in crate::gui) fn step_zoom(&mut self, larger: Option<bool>) {
        let frame = &self.frame;
        let cell = frame.cell_within(frame.screen.room(), frame.zoom);
        let mut steps = ZOOM_STEPS.into_iter().map(Zoom::nearest);
        let zoom = match larger {
            Some(true) => steps.find(|&step| frame.cell_for(step) > cell).unwrap_or(Zoom::MOST),
            Some(false) => steps.rfind(|&step| frame.cell_for(step) < cell).unwrap_or(Zoom::LEAST),
            None => frame.normal_zoom(),
        };
        self.set_zoom(zoom);
        windows::unmaximise(self.main.window());
        self.fit_window();
    }
}
