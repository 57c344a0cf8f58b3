//! The model behind a tile repeater, which changes only the rows whose tile has changed.

use std::rc::Rc;

use slint::{Image, Model, ModelRc, SharedString, VecModel};

use super::sprites::{Sprite, Sprites};
use crate::app::{Mark, Marks, Tile};
use crate::gui::art::Skin;
use crate::gui::ui::{CellCursor, Overlay};
use crate::rules::{Cell, Size};

#[derive(Default)]
pub struct Grid {
    pub sprites: Sprites,
    drawn_for: Option<(Skin, i32)>,
    /// `None` where the picture is out of date whatever it shows.
    tiles: Vec<Option<Tile>>,
    images: Rc<VecModel<Image>>,
    /// The first cell in view, and how many are.
    view: Option<(Cell, Size)>,
    marks: Option<Vec<(Cell, Sprite)>>,
    overlays: Rc<VecModel<Overlay>>,
}

impl Grid {
    pub fn model(&self) -> ModelRc<Image> {
        self.images.clone().into()
    }

    pub fn overlays(&self) -> ModelRc<Overlay> {
        self.overlays.clone().into()
    }

    /// Shows the cells of `view` from `origin` on, and tells whether any changed.
    pub fn show(
        &mut self,
        skin: Skin,
        side: i32,
        origin: Cell,
        view: Size,
        tile_at: impl Fn(Cell) -> Tile,
    ) -> bool {
        if self.drawn_for.replace((skin, side)) != Some((skin, side)) {
            (self.sprites, self.marks) = (Sprites::new(skin), None);
            self.tiles.clear();
        }
        if self.images.row_count() != view.area() {
            self.images.set_vec(vec![Image::default(); view.area()]);
            self.tiles.clear();
        }
        self.tiles.resize(view.area(), None);
        self.view = Some((origin, view));
        let mut changed = false;
        for (row, (cell, shown)) in view.cells().zip(&mut self.tiles).enumerate() {
            let tile = tile_at(Cell::new(origin.x + cell.x, origin.y + cell.y));
            if shown.replace(tile) != Some(tile) {
                self.images.set_row_data(row, self.sprites.square(Sprite::Tile(tile), side));
                changed = true;
            }
        }
        changed
    }

    /// Where a cell is among those in view, and its tile.
    fn find(&self, cell: Cell) -> Option<(Cell, Tile)> {
        let (origin, view) = self.view?;
        let place = Cell::new(cell.x.checked_sub(origin.x)?, cell.y.checked_sub(origin.y)?);
        view.contains(place).then(|| Some((place, self.tiles[view.index(place)]?)))?
    }

    fn overlay(&mut self, place: Cell, sprite: Sprite) -> Overlay {
        let side = self.drawn_for.map_or(1, |(_, side)| side);
        Overlay {
            across: place.x.into(),
            down: place.y.into(),
            image: self.sprites.square(sprite, side),
        }
    }

    /// Lays marks over the cells that are shown, and tells whether any changed.
    pub fn mark(&mut self, marks: Marks) -> bool {
        let in_view = |(cell, mark)| {
            let (place, tile) = self.find(cell)?;
            // With no flag or mine to show it, a found mine is drawn as one.
            let is_bare = mark == Mark::Found
                && !matches!(tile, Tile::Flag | Tile::Odds(_, true) | Tile::Mine | Tile::Exploded);
            Some((place, if is_bare { Sprite::Tile(Tile::Mine) } else { Sprite::Mark(mark) }))
        };
        let marks: Vec<_> = marks.into_iter().filter_map(in_view).collect();
        if self.marks.as_ref() == Some(&marks) {
            return false;
        }
        let overlays: Vec<_> =
            marks.iter().map(|&(place, sprite)| self.overlay(place, sprite)).collect();
        self.overlays.set_vec(overlays);
        self.marks = Some(marks);
        true
    }

    /// The cursor on `cell`, if that is in view. `label` puts its tile into words.
    pub fn cursor(
        &mut self,
        cell: Option<Cell>,
        label: impl FnOnce(Cell, Tile) -> SharedString,
    ) -> CellCursor {
        let Some((cell, (place, tile))) = cell.and_then(|cell| Some((cell, self.find(cell)?)))
        else {
            // Slint's empty image is unequal to itself, so it would ask for a redraw at every event.
            let at = self.overlay(Cell::new(0, 0), Sprite::Cursor);
            return CellCursor { at, ..CellCursor::default() };
        };
        CellCursor {
            shown: true,
            at: self.overlay(place, Sprite::Cursor),
            label: label(cell, tile),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_picture_is_no_change() {
        let (mut grid, corner) = (Grid::default(), Cell::new(0, 0));
        let view = Size { width: 3, height: 2 };
        for is_new in [true, false] {
            assert_eq!(grid.show(Skin::default(), 16, corner, view, |_| Tile::Covered), is_new);
            assert_eq!(grid.mark(vec![(corner, Mark::Safe)]), is_new);
        }
        for cell in [None, Some(corner)] {
            let mut cursor = || grid.cursor(cell, |_, _| "covered".into());
            assert_eq!(cursor(), cursor());
            assert_eq!(cursor().shown, cell.is_some());
        }
    }
}
