//! A board that takes whatever room its window gives it. Every window but the main one shows its
//! board so.

use engine::rules::{Cell, Size};
use markup::Scene;

use super::tiles::BoardTiles;
use super::viewport::Viewport;
use crate::app::Tile;
use crate::gui::appearance::Appearance;

// These are in theme units. A board that does not fit with the least cell is shown in part.
const LEAST_CELL: f32 = 16.0;
const LEAST_COMPACT_CELL: f32 = 10.0;
const LARGEST_CELL: f32 = 48.0;
const LARGEST_ZOOMED: f32 = 96.0;
const SCROLLBAR: f32 = 16.0;

#[derive(Default)]
pub struct Stage {
    pub viewport: Viewport,
    pub tiles: BoardTiles,
    /// A board that shares its window with another shrinks further before it scrolls.
    pub is_compact: bool,
    /// The side of a cell in theme units, once the player has zoomed.
    zoom: Option<f32>,
    /// The side of a cell in physical pixels.
    side: f32,
    /// The window has this many physical pixels to a logical one.
    scale: f32,
}

/// The space that a window gives to its board.
pub struct Room<'a> {
    pub window: &'a slint::Window,
    /// The width and the height are in logical pixels.
    pub width: f32,
    pub height: f32,
}

impl Stage {
    /// Chooses the size of a cell, and with it how much of the board is in view.
    pub fn fit(&mut self, board: Size, room: Room, appearance: Appearance) {
        self.fit_part(Cell::new(0, 0), board, room, appearance);
    }

    /// Fits the `part` of a board that begins at `corner`, and keeps the rest out of view.
    pub fn fit_part(&mut self, corner: Cell, part: Size, room: Room, appearance: Appearance) {
        self.scale = room.window.scale_factor();
        let (width, height) = (room.width * self.scale, room.height * self.scale);
        let fitting = (width / f32::from(part.width)).min(height / f32::from(part.height));
        let least = if self.is_compact { LEAST_COMPACT_CELL } else { LEAST_CELL };
        let fitted = (fitting.floor() / appearance.unit).clamp(least, LARGEST_CELL);
        self.side = (self.zoom.unwrap_or(fitted) * appearance.unit + 0.01).floor();
        let bar = if self.side > fitting { SCROLLBAR * appearance.unit } else { 0.0 };
        let cells = |room: f32| (((room - bar) / self.side) as u8).max(1);
        let view = Size { width: cells(width), height: cells(height) };
        self.viewport.resize_within(corner, part, view);
    }

    /// Makes the cells larger or smaller at the next fit. With no steps, they suit the room again.
    pub fn zoom(&mut self, steps: i32, appearance: Appearance) {
        let cell = (self.side / appearance.unit * 1.25_f32.powi(steps)).round();
        self.zoom = (steps != 0).then_some(cell.clamp(LEAST_CELL / 2.0, LARGEST_ZOOMED));
    }

    /// Draws the cells in view, once the stage has been fitted.
    pub fn draw(&mut self, appearance: Appearance, tile_at: impl Fn(Cell) -> Tile) -> Scene {
        self.tiles.show(appearance.skin, self.side as i32, self.viewport, tile_at);
        Scene {
            tiles: self.tiles.model(),
            marks: self.tiles.overlays(),
            across: self.viewport.across(),
            down: self.viewport.down(),
            bar: SCROLLBAR * appearance.unit / self.scale,
            cell: self.side / self.scale,
        }
    }
}
