//! Where everything in the main window goes, in whole physical pixels.

use engine::rules::{Cell, Place, Size};

use crate::gui::desktop::Rect;

/// The side of a cell at zoom 1. All other classic measures scale with the cell.
pub const CELL: i32 = 16;
/// The header is never narrower than this many cells, so that its counters fit.
const HEADER_CELLS: i32 = 8;
// These four lengths are in theme units.
const MENU_HEIGHT: f32 = 20.0;
const MENU_WIDTH: f32 = 152.0;
const PANEL: f32 = 200.0;
const SCROLL_BAR: f32 = 16.0;

/// How large things are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub cell: i32,
    /// A unit of menus and dialogs is this many physical pixels.
    pub unit: f32,
    pub has_panel: bool,
}

impl Scale {
    /// A classic measure at this scale.
    pub fn px(self, classic: i32) -> i32 {
        ((classic * self.cell + CELL / 2) / CELL).max(1)
    }

    fn units(self, units: f32) -> i32 {
        (units * self.unit).round() as i32
    }

    pub fn menu_height(self) -> i32 {
        self.units(MENU_HEIGHT)
    }

    pub fn bar(self) -> i32 {
        self.units(SCROLL_BAR)
    }

    pub fn panel(self) -> i32 {
        i32::from(self.has_panel) * self.units(PANEL)
    }

    fn above_and_below(self) -> i32 {
        self.menu_height() + self.px(55) + self.px(12)
    }

    /// The room that a window of this size has for the grid and its scroll bars.
    fn well(self, (width, height): (i32, i32)) -> (i32, i32) {
        (width - self.panel() - 2 * self.px(12), height - self.above_and_below())
    }

    /// The window around a grid and scroll bars of this size.
    fn window(self, (width, height): (i32, i32)) -> (i32, i32) {
        let width = width.max(HEADER_CELLS * self.cell) + 2 * self.px(12);
        (width.max(self.units(MENU_WIDTH)) + self.panel(), height + self.above_and_below())
    }

    /// The window that shows the whole of `board`.
    pub fn whole(self, board: Size) -> (i32, i32) {
        self.window((i32::from(board.width) * self.cell, i32::from(board.height) * self.cell))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub scale: Scale,
    /// The smallest window with the same cells in view.
    pub snug: (i32, i32),
    pub header: Rect,
    /// It runs from the left edge of one counter to the right edge of the other.
    pub counters: Rect,
    pub face: Rect,
    /// The grid and its scroll bars.
    pub well: Rect,
    pub grid: Rect,
    /// The cells in view.
    pub view: Size,
}

impl Geometry {
    pub fn new(board: Size, scale: Scale, window: (i32, i32)) -> Self {
        let Scale { cell, .. } = scale;
        let room = scale.well(window);
        let fit = |room: i32, bar: bool, side: u8| {
            ((room - i32::from(bar) * scale.bar()) / cell).clamp(1, side.into()) as u8
        };
        // One bar can take the room that made the other needless, so settle it in rounds.
        let view = (0..3).fold(board, |view, _| Size {
            width: fit(room.0, view.height < board.height, board.width),
            height: fit(room.1, view.width < board.width, board.height),
        });
        let grid = (i32::from(view.width) * cell, i32::from(view.height) * cell);
        let well = (
            grid.0 + i32::from(view.height < board.height) * scale.bar(),
            grid.1 + i32::from(view.width < board.width) * scale.bar(),
        );
        let (snug, window) = (scale.window(well), (window.0 - scale.panel(), window.1));
        let top = scale.menu_height() + ((window.1 - snug.1) / 2).max(0);
        let (margin, bevel) = (scale.px(12), scale.px(3));
        let well = Rect::new(((window.0 - well.0) / 2, top + scale.px(55)), well);

        let width = well.width.max(HEADER_CELLS * cell) + 2 * bevel;
        let height = scale.px(55) - 2 * (margin - bevel);
        let header = Rect::new(((window.0 - width) / 2, top + margin - bevel), (width, height));
        let face = scale.px(24);
        Self {
            scale,
            snug,
            header,
            counters: header.centred((width - 2 * scale.px(8), scale.px(23))),
            face: Rect { height: height + 1, ..header }.centred((face, face)),
            well,
            grid: Rect::new((well.x, well.y), grid),
            view,
        }
    }

    /// The width of each digit of a counter, narrowed if that many would reach the face.
    pub fn digit_width(&self, digits: usize) -> i32 {
        let room = self.face.x - self.counters.x - self.scale.px(3);
        self.scale.px(13).min(room / digits.max(1) as i32).max(1)
    }

    /// The cell under a pixel, when `origin` is the first cell in view.
    pub fn cell_at(&self, (x, y): (i32, i32), origin: Cell) -> Option<Cell> {
        let cells = |pixels: i32| (pixels / self.scale.cell) as u8;
        self.grid.contains((x, y)).then(|| {
            Cell::new(origin.x + cells(x - self.grid.x), origin.y + cells(y - self.grid.y))
        })
    }

    /// A pixel as measured from the board's corner, when `origin` is the first cell in view.
    pub fn on_board(&self, (x, y): (i32, i32), origin: Cell) -> Place {
        let cell = self.scale.cell;
        let along = |pixels: i32, first: u8| pixels.saturating_add(cell * i32::from(first));
        let (x, y) = (along(x - self.grid.x, origin.x), along(y - self.grid.y, origin.y));
        Place { x, y, cell: cell as u16 }
    }

    /// Whether a click here belongs to the menu bar, the side panel, the face or a scroll bar.
    pub fn is_control(&self, at: (i32, i32)) -> bool {
        at.1 < self.scale.menu_height()
            || (self.scale.has_panel && at.0 >= self.header.x + self.header.right())
            || self.face.contains(at)
            || (self.well.contains(at) && !self.grid.contains(at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXPERT: Size = Size { width: 30, height: 16 };

    #[test]
    fn zoom_one_is_the_classic_geometry() {
        let scale = Scale { cell: 16, unit: 1.0, has_panel: false };
        assert_eq!(scale.whole(EXPERT), (16 * 30 + 24, 20 + 16 * 16 + 67));
        let at = Geometry::new(EXPERT, scale, scale.whole(EXPERT));
        assert_eq!(at.grid, Rect::new((12, 20 + 55), (480, 256)));
        assert_eq!(at.counters, Rect::new((17, 20 + 16), (504 - 34, 23)));
        assert_eq!(at.face, Rect::new((240, 20 + 16), (24, 24)));
        assert_eq!(at.digit_width(3), 13);
    }

    #[test]
    fn at_every_scale_corner_pixels_hit_their_cells_and_nothing_overlaps() {
        for cell in 12..=256 {
            for board in [EXPERT, Size { width: 2, height: 2 }] {
                let scale = Scale { cell, unit: 1.5, has_panel: cell % 2 == 0 };
                let at = Geometry::new(board, scale, scale.whole(board));
                let (grid, origin) = (at.grid, Cell::new(0, 0));
                let last = Cell::new(board.width - 1, board.height - 1);
                assert_eq!((at.view, at.snug), (board, scale.whole(board)));
                assert_eq!(at.cell_at((grid.x, grid.y), origin), Some(origin));
                assert_eq!(at.cell_at((grid.right() - 1, grid.bottom() - 1), origin), Some(last));
                assert_eq!(at.cell_at((grid.x - 1, grid.y), origin), None);
                assert_eq!(at.cell_at((grid.right(), grid.y), origin), None);
                assert!(at.counters.x + 6 * at.digit_width(6) < at.face.x);
                assert!(at.header.bottom() < grid.y - scale.px(3));
            }
        }
    }

    #[test]
    fn a_scrolling_board_stays_inside_its_window() {
        let scale = Scale { cell: 16, unit: 1.0, has_panel: false };
        for (width, height) in [(255, 255), (255, 2), (2, 255), (31, 19), (30, 20)] {
            let board = Size { width, height };
            let at = Geometry::new(board, scale, (510, 400));
            assert!(at.snug.0 <= 510 && at.snug.1 <= 400, "{board:?}");
            assert_eq!(at.well.height > at.grid.height, at.view.width < width, "{board:?}");
            assert_eq!(Geometry::new(board, scale, at.snug).view, at.view, "{board:?}");
        }
    }
}
