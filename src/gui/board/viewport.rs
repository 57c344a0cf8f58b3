//! The part of a board that a window shows, and the ways in which it scrolls.

use engine::rules::{Cell, Size};
use markup::Span;

/// The cells of a board that are in view. They never reach beyond the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    columns: Extent,
    rows: Extent,
}

/// The columns or the rows of a viewport.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Extent {
    /// The first that can come into view. It is 0 unless only a part of the board may be seen.
    start: u8,
    /// How many can come into view.
    total: u8,
    /// The first that is in view.
    first: u8,
    /// How many are in view.
    shown: u8,
}

impl Extent {
    fn scroll_to(&mut self, first: i32) {
        let last_first = i32::from(self.start) + i32::from(self.total - self.shown);
        self.first = first.clamp(self.start.into(), last_first) as u8;
    }

    fn resize(&mut self, start: u8, total: u8, shown: u8) {
        *self = Self { start, total, shown: shown.min(total), ..*self };
        self.scroll_to(self.first.into());
    }

    fn is_inside(self, at: f32, margin: f32) -> bool {
        (margin..f32::from(self.shown) - margin).contains(&(at - f32::from(self.first)))
    }

    fn centre_on(&mut self, at: f32) {
        self.scroll_to((at - f32::from(self.shown) / 2.0).floor() as i32);
    }

    fn keep_in_place(&mut self, at: Option<u8>, before: Self) {
        let (first, shown) = (f32::from(before.first), f32::from(before.shown.max(1)));
        let at = at.map_or(first + shown / 2.0, |at| f32::from(at) + 0.5);
        self.scroll_to((at - (at - first) / shown * f32::from(self.shown)).round() as i32);
    }

    fn reveal(&mut self, at: u8) {
        let [at, first, shown] = [at, self.first, self.shown].map(i32::from);
        let is_leap = !(-1..=shown).contains(&(at - first));
        let margin = i32::from(shown > 2);
        let nearest = first.min(at - margin).max(at + margin + 1 - shown);
        self.scroll_to(if is_leap { at - shown / 2 } else { nearest });
    }

    fn span(self) -> Span {
        Span {
            first: (self.first - self.start).into(),
            shown: self.shown.into(),
            total: self.total.into(),
        }
    }
}

/// The middle of a cell. Points on a board are measured in cells from its top left corner.
pub fn middle_of(cell: Cell) -> (f32, f32) {
    (f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
}

impl Viewport {
    /// Shows `view` cells of a board, from as near to the present origin as that allows.
    pub fn resize(&mut self, board: Size, view: Size) {
        self.resize_within(Cell::new(0, 0), board, view);
    }

    /// Resizes it for a board of which only the `part` that begins at `corner` may be seen.
    pub fn resize_within(&mut self, corner: Cell, part: Size, view: Size) {
        self.columns.resize(corner.x, part.width, view.width);
        self.rows.resize(corner.y, part.height, view.height);
    }

    /// The first cell in view.
    pub fn origin(&self) -> Cell {
        Cell::new(self.columns.first, self.rows.first)
    }

    /// How many cells are in view.
    pub fn size(&self) -> Size {
        Size { width: self.columns.shown, height: self.rows.shown }
    }

    pub fn shows_all(&self) -> bool {
        self.columns.shown == self.columns.total && self.rows.shown == self.rows.total
    }

    /// The state of the horizontal scroll bar.
    pub fn across(&self) -> Span {
        self.columns.span()
    }

    /// The state of the vertical scroll bar.
    pub fn down(&self) -> Span {
        self.rows.span()
    }

    /// Where a cell is among those in view, if it is in view.
    pub fn place_of(&self, cell: Cell) -> Option<Cell> {
        let origin = self.origin();
        let place = Cell::new(cell.x.checked_sub(origin.x)?, cell.y.checked_sub(origin.y)?);
        self.size().contains(place).then_some(place)
    }

    /// The cell so many columns and rows from the origin. A drag may reach one that is out of view.
    pub fn cell_at(&self, across: i32, down: i32) -> Option<Cell> {
        let along = |extent: Extent, by: i32| {
            let at = extent.first.checked_add(u8::try_from(by).ok()?)?;
            (at - extent.start < extent.total).then_some(at)
        };
        Some(Cell::new(along(self.columns, across)?, along(self.rows, down)?))
    }

    /// Measures a point of the board from the origin.
    pub fn relative(&self, (x, y): (f32, f32)) -> (f32, f32) {
        (x - f32::from(self.columns.first), y - f32::from(self.rows.first))
    }

    /// Whether a point is in view, and at least `margin` cells from every edge.
    pub fn shows(&self, (x, y): (f32, f32), margin: f32) -> bool {
        self.columns.is_inside(x, margin) && self.rows.is_inside(y, margin)
    }

    /// After a zoom, brings a cell or else the middle back to where it was in the window.
    pub fn keep_in_place(&mut self, cell: Option<Cell>, before: Self) {
        self.columns.keep_in_place(cell.map(|it| it.x), before.columns);
        self.rows.keep_in_place(cell.map(|it| it.y), before.rows);
    }

    /// Scrolls as far towards these values of the scroll bars as the board allows.
    pub fn scroll_to(&mut self, column: i32, row: i32) {
        self.columns.scroll_to(column.saturating_add(self.columns.start.into()));
        self.rows.scroll_to(row.saturating_add(self.rows.start.into()));
    }

    pub fn scroll_by(&mut self, columns: i32, rows: i32) {
        self.scroll_to(self.across().first + columns, self.down().first + rows);
    }

    pub fn centre_on(&mut self, (x, y): (f32, f32)) {
        self.columns.centre_on(x);
        self.rows.centre_on(y);
    }

    /// Centres a point in each direction in which it has come within `margin` cells of an edge.
    pub fn follow(&mut self, (x, y): (f32, f32), margin: f32) {
        for (extent, at) in [(&mut self.columns, x), (&mut self.rows, y)] {
            if !extent.is_inside(at, margin) {
                extent.centre_on(at);
            }
        }
    }

    /// Scrolls just enough to show a cell and its neighbours, or centres it after a leap.
    pub fn reveal(&mut self, cell: Cell) {
        self.columns.reveal(cell.x);
        self.rows.reveal(cell.y);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(side: u8) -> Size {
        Size { width: side, height: side }
    }

    fn ten_of(side: u8) -> Viewport {
        let mut viewport = Viewport::default();
        viewport.resize(square(side), square(10));
        viewport
    }

    #[test]
    fn it_stays_on_the_board_as_it_scrolls_and_as_the_board_shrinks() {
        let mut viewport = ten_of(255);
        viewport.scroll_to(i32::MAX, i32::MIN);
        assert_eq!(viewport.origin(), Cell::new(245, 0));
        assert_eq!(viewport.cell_at(9, 30), Some(Cell::new(254, 30)));
        assert_eq!([viewport.cell_at(10, 0), viewport.cell_at(0, -1)], [None, None]);
        viewport.resize(square(4), square(10));
        assert_eq!((viewport.origin(), viewport.size()), (Cell::new(0, 0), square(4)));
    }

    #[test]
    fn a_step_scrolls_by_one_and_a_leap_is_centred() {
        let mut viewport = ten_of(100);
        viewport.reveal(Cell::new(9, 8));
        assert_eq!(viewport.origin(), Cell::new(1, 0));
        viewport.reveal(Cell::new(50, 99));
        assert_eq!(viewport.origin(), Cell::new(45, 90));
    }

    #[test]
    fn a_zoom_keeps_the_pointers_cell_or_else_the_middle_in_its_place() {
        let mut before = Viewport::default();
        before.resize(square(100), square(20));
        before.scroll_to(40, 40);
        let zoomed = |cell| {
            let mut after = before;
            after.resize(square(100), square(10));
            after.keep_in_place(cell, before);
            after.origin()
        };
        assert_eq!(zoomed(None), Cell::new(45, 45));
        assert_eq!(zoomed(Some(Cell::new(40, 59))), Cell::new(40, 50));
    }

    #[test]
    fn a_point_is_followed_only_in_the_direction_in_which_it_nears_an_edge() {
        let mut viewport = ten_of(100);
        viewport.follow((8.5, 7.5), 2.0);
        assert_eq!(viewport.origin(), Cell::new(3, 0));
    }

    #[test]
    fn a_part_of_a_board_keeps_the_boards_own_cells() {
        let mut viewport = Viewport::default();
        viewport.resize_within(Cell::new(20, 5), square(6), square(6));
        assert_eq!(viewport.cell_at(1, 2), Some(Cell::new(21, 7)));
        assert_eq!(viewport.place_of(Cell::new(21, 7)), Some(Cell::new(1, 2)));
        assert_eq!((viewport.cell_at(6, 0), viewport.across().first), (None, 0));
    }
}
