//! The model behind the tile repeater. Slint visits every item for every picture, so each tile is
//! a patch of several cells.

use std::rc::Rc;

use engine::rules::{Cell, Size};
use markup::Patch;
use rustc_hash::FxHashMap;
use slint::{Image, Model, ModelRc, Rgb8Pixel, SharedPixelBuffer, VecModel};

use super::sprites::{Sprite, Sprites};
use crate::gui::wording::set_row;

/// About how many pixels a patch is across. Larger ones are fewer, but slower to draw again.
const PIXELS: i32 = 112;

#[derive(Default)]
pub struct Patches {
    model: Rc<VecModel<Patch>>,
    /// What each row of the model shows.
    drawn: Vec<Vec<Sprite>>,
}

impl Patches {
    pub fn model(&self) -> ModelRc<Patch> {
        self.model.clone().into()
    }

    /// Has every patch drawn again, as it must be when the skin, a cell's side or the view changes.
    pub fn forget(&mut self) {
        self.drawn.clear();
    }

    /// Draws the patches in which a cell has changed.
    pub fn show(
        &mut self,
        view: Size,
        side: i32,
        sprites: &mut Sprites,
        sprite_at: impl Fn(Cell) -> Sprite,
    ) {
        let span = (PIXELS / side.max(1)).max(1) as u8;
        let all = Size { width: view.width.div_ceil(span), height: view.height.div_ceil(span) };
        if self.model.row_count() != all.area() {
            self.model.set_vec(vec![Patch::default(); all.area()]);
        }
        self.drawn.resize(all.area(), Vec::new());
        // A new board and a wide opening are mostly patches that look the same.
        let mut images = FxHashMap::default();
        for (row, (patch, drawn)) in all.cells().zip(&mut self.drawn).enumerate() {
            let (x, y) = (patch.x * span, patch.y * span);
            let size = Size { width: span.min(view.width - x), height: span.min(view.height - y) };
            let cells = || size.cells().map(|cell| sprite_at(Cell::new(x + cell.x, y + cell.y)));
            if cells().eq(drawn.iter().copied()) {
                continue;
            }
            *drawn = cells().collect();
            let image = images
                .entry((size.width, &*drawn))
                .or_insert_with(|| joined(size, side, drawn, sprites))
                .clone();
            let [across, down, columns, rows] = [x, y, size.width, size.height].map(i32::from);
            set_row(&self.model, row, Patch { across, down, columns, rows, image });
        }
    }
}

fn joined(size: Size, side: i32, cells: &[Sprite], sprites: &mut Sprites) -> Image {
    let [width, height] = [size.width, size.height].map(|cells| u32::from(cells) * side as u32);
    let mut buffer = SharedPixelBuffer::<Rgb8Pixel>::new(width, height);
    let (pixels, stride, length) = (buffer.make_mut_slice(), width as usize, side as usize);
    for (cell, &sprite) in size.cells().zip(cells) {
        let Some(picture) = sprites.square(sprite, side).to_rgb8() else { continue };
        let corner = (usize::from(cell.y) * stride + usize::from(cell.x)) * length;
        for (to, from) in pixels[corner..].chunks_mut(stride).zip(picture.as_slice().chunks(length))
        {
            to[..length].copy_from_slice(from);
        }
    }
    Image::from_rgb8(buffer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Tile;
    use crate::art::Effect;

    #[test]
    fn every_cell_lies_once_in_its_place_before_and_after_a_change() {
        for (side, width, height) in [(16, 30, 16), (37, 7, 4), (12, 255, 2), (128, 2, 2)] {
            let (mut patches, mut sprites) = (Patches::default(), Sprites::default());
            let view = Size { width, height };
            for flagged in [Cell::new(0, 0), Cell::new(width - 1, height - 1)] {
                let sprite_at = |cell: Cell| {
                    let number = Tile::Open((cell.x / 9 + cell.y / 2) % 9);
                    Sprite::Tile(if cell == flagged { Tile::Flag } else { number }, Effect::Plain)
                };
                patches.show(view, side, &mut sprites, sprite_at);
                let mut seen = Vec::new();
                for patch in patches.model.iter() {
                    let pixels = patch.image.to_rgb8().unwrap();
                    let lines: Vec<_> = pixels.as_slice().chunks(pixels.width() as usize).collect();
                    for at in
                        (Size { width: patch.columns as u8, height: patch.rows as u8 }).cells()
                    {
                        let cell = Cell::new(patch.across as u8 + at.x, patch.down as u8 + at.y);
                        let part = |at: u8| usize::from(at) * side as usize..;
                        let lines = lines[part(at.y)].iter().take(side as usize);
                        let shown = lines.flat_map(|line| &line[part(at.x)][..side as usize]);
                        let wanted = sprites.square(sprite_at(cell), side).to_rgb8().unwrap();
                        assert!(shown.eq(wanted.as_slice()), "{cell:?} at {side}");
                        seen.push(cell);
                    }
                }
                seen.sort_by_key(|&cell| view.index(cell));
                assert!(view.cells().eq(seen));
            }
        }
    }
}
