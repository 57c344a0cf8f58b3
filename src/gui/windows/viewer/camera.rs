//! The viewer's board, which scrolls to follow the recorded pointer.

use markup::ViewerWindow;
use slint::{ComponentHandle, LogicalPosition};

use crate::app::Playback;
use crate::gui::appearance::Appearance;
use crate::gui::board::{Room, Stage};

/// The view moves when the pointer comes within this many cells of an edge.
const MARGIN: f32 = 2.0;

#[derive(Default)]
pub struct Camera {
    stage: Stage,
    /// Where the pointer was when the player scrolled. The view stays until it moves.
    scrolled_at: Option<(f32, f32)>,
}

impl Camera {
    pub fn scroll_to(&mut self, column: i32, row: i32, playback: &Playback) {
        self.stage.viewport.scroll_to(column, row);
        self.scrolled_at = Some(playback.pointer().map(|(at, _)| at).unwrap_or_default());
    }

    /// With no steps, it fits the board to the window again.
    pub fn zoom(&mut self, steps: i32, appearance: Appearance) {
        self.stage.zoom(steps, appearance);
        self.scrolled_at = None;
    }

    pub fn render(&mut self, view: &ViewerWindow, playback: &Playback, appearance: Appearance) {
        let room = Room {
            window: view.window(),
            width: view.get_room_width(),
            height: view.get_room_height(),
        };
        self.stage.fit(playback.game().size(), room, appearance);
        let pointer = playback.pointer().map(|(at, _)| at);
        let at = pointer.unwrap_or_default();
        if self.scrolled_at != Some(at) {
            self.scrolled_at = None;
            self.stage.viewport.follow(at, MARGIN);
        }
        view.set_scene(self.stage.draw(appearance, playback.tiles()));
        self.stage.tiles.mark(playback.marks());

        let viewport = self.stage.viewport;
        let ((x, y), size) = (viewport.relative(at), viewport.size());
        view.set_pointer(LogicalPosition::new(
            x.clamp(-1.0, f32::from(size.width) + 1.0),
            y.clamp(-1.0, f32::from(size.height) + 1.0),
        ));
        let is_scrolled_away =
            self.scrolled_at.is_some() && !viewport.shows_all() && !viewport.shows(at, 0.0);
        view.set_has_pointer(pointer.is_some() && !is_scrolled_away);
    }
}
