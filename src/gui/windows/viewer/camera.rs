//! The part of the board that the viewer shows, and how large.

use engine::rules::Cell;
use markup::ViewerWindow;
use slint::{ComponentHandle, LogicalPosition};

use crate::app::Playback;
use crate::gui::board::{Grid, Stage};
use crate::gui::look::Look;

#[derive(Default)]
pub struct Camera {
    grid: Grid,
    /// The first cell in view.
    origin: (u8, u8),
    /// Where the pointer was when the player scrolled. The view stays until it moves.
    scrolled_at: Option<(f32, f32)>,
    /// In theme units. Without it the board is fitted to the window.
    cell: Option<f32>,
}

/// The first cell in view: as it was while `at` stays clear of the edges, or else centred on it.
fn follow(first: u8, at: f32, view: u8) -> u8 {
    let is_clear = (2.0..f32::from(view) - 2.0).contains(&(at - f32::from(first)));
    if is_clear { first } else { (at - f32::from(view) / 2.0) as u8 }
}

impl Camera {
    fn stage(&self, window: &ViewerWindow, playback: &Playback, look: Look) -> Stage {
        let room = (window.get_room_width(), window.get_room_height());
        Stage::zoomed(look, window.window(), room, playback.game().size(), self.cell)
    }

    pub fn scroll_to(&mut self, x: i32, y: i32, playback: &Playback) {
        self.origin = (x.clamp(0, 255) as u8, y.clamp(0, 255) as u8);
        self.scrolled_at = Some(playback.pointer().map(|(at, _)| at).unwrap_or_default());
    }

    /// No steps fit the board to the window again.
    pub fn zoom(&mut self, steps: i32, window: &ViewerWindow, playback: &Playback, look: Look) {
        self.cell = (steps != 0).then(|| self.stage(window, playback, look).cell_after(steps));
        self.scrolled_at = None;
    }

    pub fn render(&mut self, window: &ViewerWindow, playback: &Playback, look: Look) {
        let (stage, board) = (self.stage(window, playback, look), playback.game().size());
        let view = stage.view;
        let pointer = playback.pointer().map(|(at, _)| at);
        let (x, y) = pointer.unwrap_or_default();
        self.scrolled_at.take_if(|at| *at != (x, y));
        let first = |first: u8, at: f32, view: u8, side: u8| {
            let first = if self.scrolled_at.is_some() { first } else { follow(first, at, view) };
            first.min(side - view)
        };
        self.origin = (
            first(self.origin.0, x, view.width, board.width),
            first(self.origin.1, y, view.height, board.height),
        );
        let origin = Cell::new(self.origin.0, self.origin.1);
        window.set_scene(stage.show(&mut self.grid, origin, playback.tiles()));
        self.grid.mark(playback.marks());
        let (x, y) = (x - f32::from(self.origin.0), y - f32::from(self.origin.1));
        let (columns, rows) = (f32::from(view.width), f32::from(view.height));
        window.set_pointer(LogicalPosition::new(
            x.clamp(-1.0, columns + 1.0),
            y.clamp(-1.0, rows + 1.0),
        ));
        let is_in_view = (0.0..columns).contains(&x) && (0.0..rows).contains(&y);
        let is_scrolled_away = self.scrolled_at.is_some() && view != board && !is_in_view;
        window.set_has_pointer(pointer.is_some() && !is_scrolled_away);
    }
}
