//! The model behind a tile repeater, which changes only the rows whose tile has changed.

use std::rc::Rc;

use slint::{Image, Model, ModelRc, VecModel};

use super::sprites::{Sprite, Sprites};
use crate::app::Tile;
use crate::rules::{Cell, Size};
use crate::store::Skin;

#[derive(Default)]
pub struct Grid {
    pub sprites: Sprites,
    drawn_for: Option<(Skin, i32)>,
    /// `None` where the picture is out of date whatever it shows.
    tiles: Vec<Option<Tile>>,
    images: Rc<VecModel<Image>>,
}

impl Grid {
    pub fn model(&self) -> ModelRc<Image> {
        self.images.clone().into()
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
            self.sprites = Sprites::new(skin);
            self.tiles.clear();
        }
        if self.images.row_count() != view.area() {
            self.images.set_vec(vec![Image::default(); view.area()]);
            self.tiles.clear();
        }
        self.tiles.resize(view.area(), None);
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
}
