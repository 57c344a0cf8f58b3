//! A board that takes whatever room its window gives it: in the viewer and in the drills.

use super::grid::Grid;
use super::ui::Scene;
use super::windows::Look;
use crate::app::Tile;
use crate::rules::{Cell, Size};

/// In theme units. A board that does not fit at the least is shown in part.
const LEAST_CELL: f32 = 12.0;
const LARGEST_CELL: f32 = 48.0;

pub struct Stage {
    look: Look,
    /// Physical pixels to a logical one.
    scale: f32,
    side: f32,
    /// How many cells fit.
    pub view: Size,
}

impl Stage {
    /// `room` is in logical pixels.
    pub fn new(look: Look, window: &slint::Window, room: (f32, f32), board: Size) -> Self {
        let scale = window.scale_factor();
        let room = (room.0 * scale, room.1 * scale);
        let fitting = (room.0 / f32::from(board.width)).min(room.1 / f32::from(board.height));
        let side = fitting.max(LEAST_CELL * look.unit).min(LARGEST_CELL * look.unit).floor();
        let cells = |room: f32, most: u8| ((room / side) as u8).clamp(1, most);
        let view = Size { width: cells(room.0, board.width), height: cells(room.1, board.height) };
        Self { look, scale, side, view }
    }

    pub fn show(&self, grid: &mut Grid, origin: Cell, tile_at: impl Fn(Cell) -> Tile) -> Scene {
        grid.show(self.look.skin, self.side as i32, origin, self.view, tile_at);
        Scene {
            tiles: grid.model(),
            marks: grid.overlays(),
            columns: self.view.width.into(),
            rows: self.view.height.into(),
            cell: self.side / self.scale,
        }
    }
}
