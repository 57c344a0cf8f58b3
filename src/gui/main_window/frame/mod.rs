//! The main window's size, zoom and scroll position.
//!
//! A board that the screen can hold is always shown whole, with cells as large as its window
//! allows. A larger one keeps the zoom that was asked for, and scrolls.

mod growth;
mod resizes;
mod sizer;

use std::time::Instant;

use engine::rules::{Board, Size};

use super::geometry::{CELL, Geometry, Scale};
use crate::gui::board::Viewport;
use crate::gui::desktop::Screen;
use crate::store::Zoom;
use growth::Growth;
pub use sizer::Sizer;

const ZOOM_STEPS: [f32; 14] =
    [0.75, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0, 7.0, 8.0];
/// The share of the monitor's height that a window of normal size takes.
const NORMAL_HEIGHT: f32 = 0.4;
/// On a taller monitor than this, in logical pixels, menus and dialogs grow.
const ORDINARY_MONITOR: f32 = 1080.0;

/// The size of the largest dialog in theme units. They shrink on a screen that would not hold it.
const LARGEST_DIALOG: (f32, f32) = (790.0, 540.0);

/// This many theme units are kept for the strip in a window that cannot grow, and below a window
/// that fills the screen.
const STRIP_ROOM: f32 = 64.0;

pub struct Frame {
    screen: Screen,
    board: Size,
    zoom: Zoom,
    /// The zoom given with `--zoom` takes the place of the normal size, and is not stored.
    given: Option<Zoom>,
    /// The size that we last asked the desktop for.
    asked_size: (i32, i32),
    /// The zoom that went with that size.
    asked_zoom: Zoom,
    /// When we asked for that size. It is absent once the window has taken it.
    asked_at: Option<Instant>,
    /// The zoom is the normal one for a monitor that may not be the window's, and is not stored.
    is_zoom_a_guess: bool,
    is_tiled: bool,
    /// The window has a size of its own, rather than the screen's or a tile's.
    is_free: bool,
    /// The size that the window has.
    window: (i32, i32),
    growth: Growth,
    echoes: resizes::Echoes,
    has_panel: bool,
    geometry: Geometry,
    pub viewport: Viewport,
}

fn fits(size: (i32, i32), room: (i32, i32)) -> bool {
    size.0 <= room.0 && size.1 <= room.1
}

impl Frame {
    pub fn new(screen: Screen, board: Size, given: Option<Zoom>) -> Self {
        let zoom = given.unwrap_or(Zoom::LEAST);
        let geometry =
            Geometry::new(board, Scale { cell: CELL, unit: 1.0, has_panel: false }, (0, 0));
        Self {
            screen,
            board,
            zoom,
            given,
            asked_size: (0, 0),
            asked_zoom: zoom,
            asked_at: None,
            is_zoom_a_guess: false,
            is_tiled: false,
            is_free: true,
            window: (0, 0),
            growth: Growth::default(),
            echoes: resizes::Echoes::default(),
            has_panel: false,
            geometry,
            viewport: Viewport::default(),
        }
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// It is false while the window is about to change its size.
    pub fn is_settled(&self) -> bool {
        self.asked_at.is_none_or(|at| at.elapsed().as_millis() > 50)
    }

    pub fn window(&self) -> (i32, i32) {
        self.window
    }

    /// How much of the window's height is not the board's.
    pub fn foot(&self) -> i32 {
        if self.is_free { self.growth.granted } else { self.strip_room() }
    }

    /// How much of it will be, if the desktop grants what has been asked.
    pub fn awaited_foot(&self) -> i32 {
        if self.is_free { self.growth.asked } else { self.strip_room() }
    }

    fn strip_room(&self) -> i32 {
        (STRIP_ROOM * self.screen.scale * self.largeness()) as i32
    }

    /// The size of the largest window that leaves room for the strip.
    fn room(&self) -> (i32, i32) {
        let (width, height) = self.screen.room();
        (width, height - self.strip_room())
    }

    /// How much larger than an ordinary one the monitor is, in logical pixels.
    fn largeness(&self) -> f32 {
        (self.screen.monitor.height as f32 / self.screen.scale / ORDINARY_MONITOR).max(1.0)
    }

    fn cell_for(&self, zoom: Zoom) -> i32 {
        ((CELL as f32 * zoom.factor() * self.screen.scale).round() as i32).max(1)
    }

    fn zoom_for(&self, cell: i32) -> Zoom {
        Zoom::nearest(cell as f32 / CELL as f32 / self.screen.scale)
    }

    fn scale(&self, cell: i32) -> Scale {
        // The unit grows in quarter steps, so that lines stay even.
        let quarters = |factor: f32| (factor * 4.0).floor() / 4.0;
        let growth = quarters(self.zoom_for(cell).factor().clamp(1.0, self.largeness()));
        let (width, height) = self.screen.room();
        let most =
            quarters((width as f32 / LARGEST_DIALOG.0).min(height as f32 / LARGEST_DIALOG.1));
        Scale {
            cell,
            unit: (self.screen.scale * growth).min(most.max(1.0)),
            has_panel: self.has_panel,
        }
    }

    /// With a smaller cell than this, a board scrolls rather than shrinks to fit the screen.
    fn comfortable_cell(&self) -> i32 {
        (CELL as f32 * (self.screen.monitor.height as f32 / ORDINARY_MONITOR).max(1.0)) as i32
    }

    fn least_cell(&self) -> i32 {
        self.cell_for(Zoom::LEAST).min(self.comfortable_cell())
    }

    fn screen_holds_board(&self) -> bool {
        fits(self.scale(self.comfortable_cell()).whole(self.board), self.room())
    }

    /// The largest cell, up to `most`, at which a window within `room` shows `part` of the board;
    /// failing that, the least.
    fn largest_cell(&self, part: Size, room: (i32, i32), most: Zoom) -> i32 {
        let shows = |&cell: &i32| {
            let Geometry { view, snug, .. } = Geometry::new(self.board, self.scale(cell), room);
            view.width >= part.width && view.height >= part.height && fits(snug, room)
        };
        (self.least_cell()..=self.cell_for(most)).rfind(shows).unwrap_or(self.least_cell())
    }

    /// The board's top left corner: the least that is worth showing.
    fn corner(&self) -> Size {
        Size { width: self.board.width.min(8), height: self.board.height.min(8) }
    }

    /// The cell for a window of at most `room`.
    fn cell_within(&self, room: (i32, i32), most: Zoom) -> i32 {
        if self.screen_holds_board() {
            self.largest_cell(self.board, room, most)
        } else {
            self.largest_cell(self.corner(), room, self.zoom)
        }
    }

    /// The normal zoom is the one at which Beginner takes its share of the monitor, on any board.
    fn normal_zoom(&self) -> Zoom {
        let height = (self.screen.monitor.height as f32 * NORMAL_HEIGHT) as i32;
        let is_low = |&cell: &i32| self.scale(cell).whole(Board::BEGINNER.size()).1 <= height;
        let cell = (1..=self.cell_for(Zoom::MOST)).rfind(is_low).unwrap_or(0);
        let least = self.cell_for(Zoom::nearest(1.0)).max(self.comfortable_cell());
        self.given.unwrap_or(self.zoom_for(cell.max(least)))
    }

    /// The window that the board and the zoom call for.
    fn wanted_size(&self) -> (i32, i32) {
        let room = self.room();
        Geometry::new(self.board, self.scale(self.cell_within(room, self.zoom)), room).snug
    }

    pub fn least_size(&self) -> (i32, i32) {
        self.scale(self.least_cell()).whole(self.corner())
    }

    fn lay_out(&mut self, window: (i32, i32)) {
        self.window = window;
        let window = (window.0, window.1 - self.foot());
        let scale = self.scale(self.cell_within(window, Zoom::MOST));
        self.geometry = Geometry::new(self.board, scale, window);
        self.viewport.resize(self.board, self.geometry.view);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::desktop::Rect;
    use engine::rules::Cell;

    fn frame(monitor: (i32, i32), scale: f32, board: (u8, u8), zoom: Option<f32>) -> Frame {
        let monitor = Rect::new((0, 0), monitor);
        let board = Size { width: board.0, height: board.1 };
        let mut frame = Frame::new(
            Screen::new(Some(monitor), Some(monitor), scale),
            board,
            zoom.map(Zoom::nearest),
        );
        frame.zoom = frame.normal_zoom();
        frame.lay_out(frame.wanted_size());
        frame
    }

    #[test]
    fn a_first_window_takes_about_two_fifths_of_the_height() {
        for (monitor, scale) in
            [((1366, 768), 1.0), ((1920, 1080), 1.5), ((3840, 2160), 1.0), ((3840, 2160), 2.0)]
        {
            let share =
                frame(monitor, scale, (9, 9), None).wanted_size().1 as f32 / monitor.1 as f32;
            assert!((0.37..=0.41).contains(&share), "{monitor:?} at {scale}: {share}");
        }
    }

    #[test]
    fn the_normal_size_does_not_depend_on_the_board_that_it_was_asked_for_on() {
        let zoom = |board| frame((1920, 1080), 1.0, board, None).normal_zoom();
        assert!([(2, 2), (30, 16), (255, 255)].iter().all(|&board| zoom(board) == zoom((9, 9))));
    }

    #[test]
    fn every_board_fits_every_screen_at_every_zoom() {
        for monitor in [(800, 600), (1366, 768), (3840, 2160)] {
            for board in [(2, 2), (9, 9), (30, 16), (100, 100), (255, 2), (2, 255)] {
                for (scale, zoom) in [(1.0, 0.75), (1.0, 1.0), (1.5, 1.3), (2.0, 8.0)] {
                    let frame = frame(monitor, scale, board, Some(zoom));
                    let case = format!("{board:?} on {monitor:?} at {scale} × {zoom}");
                    assert!(fits(frame.wanted_size(), frame.screen.room()), "{case}");
                    let unit = frame.geometry.scale.unit;
                    assert!(
                        fits(((790.0 * unit) as i32, (510.0 * unit) as i32), monitor),
                        "{case}"
                    );
                    assert!(fits(frame.least_size(), frame.wanted_size()), "{case}");
                    assert_eq!(frame.geometry.snug, frame.wanted_size(), "{case}");
                    assert!(
                        board.0 > 30 || board.1 > 16 || frame.geometry.view == frame.board,
                        "{case}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_view_follows_the_cursor_to_the_far_corner() {
        let mut frame = frame((1366, 768), 1.0, (255, 255), Some(1.0));
        frame.viewport.reveal(Cell::new(254, 254));
        let (grid, origin) = (frame.geometry.grid, frame.viewport.origin());
        assert_eq!(
            frame.geometry.cell_at((grid.right() - 1, grid.bottom() - 1), origin),
            Some(Cell::new(254, 254))
        );
    }
}
