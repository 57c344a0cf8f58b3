//! A board that takes whatever room its window gives it: in the viewer and in the drills.

use engine::rules::{Cell, Size};
use markup::{Scene, Span};

use super::grid::Grid;
use crate::app::Tile;
use crate::gui::look::Look;

/// In theme units. A board that does not fit at the least is shown in part.
const LEAST_CELL: f32 = 16.0;
const LARGEST_CELL: f32 = 48.0;
const LARGEST_ZOOMED: f32 = 96.0;
const SCROLLBAR: f32 = 16.0;

pub struct Stage {
    look: Look,
    /// Physical pixels to a logical one.
    scale: f32,
    side: f32,
    board: Size,
    /// How many cells fit.
    pub view: Size,
}

impl Stage {
    /// `room` is in logical pixels.
    pub fn new(look: Look, window: &slint::Window, room: (f32, f32), board: Size) -> Self {
        Self::zoomed(look, window, room, board, None)
    }

    /// With cells of this many units, if that is given.
    pub fn zoomed(
        look: Look,
        window: &slint::Window,
        room: (f32, f32),
        board: Size,
        cell: Option<f32>,
    ) -> Self {
        let scale = window.scale_factor();
        let room = (room.0 * scale, room.1 * scale);
        let fitting = (room.0 / f32::from(board.width)).min(room.1 / f32::from(board.height));
        let fitted = (fitting.floor() / look.unit).clamp(LEAST_CELL, LARGEST_CELL);
        let side = (cell.unwrap_or(fitted) * look.unit + 0.01).floor();
        let bar = if side > fitting { SCROLLBAR * look.unit } else { 0.0 };
        let cells = |room: f32, most: u8| (((room - bar) / side) as u8).clamp(1, most);
        let view = Size { width: cells(room.0, board.width), height: cells(room.1, board.height) };
        Self { look, scale, side, board, view }
    }

    /// The cell, in units, after so many steps of zoom.
    pub fn cell_after(&self, steps: i32) -> f32 {
        (self.side / self.look.unit * 1.25_f32.powi(steps))
            .round()
            .clamp(LEAST_CELL / 2.0, LARGEST_ZOOMED)
    }

    pub fn show(&self, grid: &mut Grid, origin: Cell, tile_at: impl Fn(Cell) -> Tile) -> Scene {
        grid.show(self.look.skin, self.side as i32, origin, self.view, tile_at);
        let span = |first: u8, shown: u8, total: u8| Span {
            first: first.into(),
            shown: shown.into(),
            total: total.into(),
        };
        Scene {
            tiles: grid.model(),
            marks: grid.overlays(),
            across: span(origin.x, self.view.width, self.board.width),
            down: span(origin.y, self.view.height, self.board.height),
            bar: SCROLLBAR * self.look.unit / self.scale,
            cell: self.side / self.scale,
        }
    }
}
