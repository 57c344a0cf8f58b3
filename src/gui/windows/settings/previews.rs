//! A corner of a game in each skin.

use markup::{Catalog, SkinPreview};
use slint::{Model, ModelRc};

use crate::app::Tile::{self, Covered, Flag, Open};
use crate::art::{Effect, Skin};
use crate::gui::board::{Sprite, Sprites};
use crate::gui::command::menus;
use crate::gui::pane::Context;
use crate::gui::wording::model;

/// The markup lays the tiles out in rows of this length too.
const ROWS: [[Tile; 5]; 3] = [
    [Open(0), Open(1), Flag, Covered, Covered],
    [Open(1), Open(2), Open(3), Covered, Covered],
    [Open(1), Flag, Open(2), Flag, Covered],
];
/// In a skin that follows the system, the tiles are dark from this column on.
const FIRST_DARK: usize = 3;

/// `side` is that of a tile, in physical pixels.
pub fn draw(side: i32, cx: &Context) -> ModelRc<SkinPreview> {
    let labels = cx.wording.global::<Catalog>().get_skins();
    model(Skin::all().zip(labels.iter()).map(|(skin, label)| {
        let mut halves = [false, true].map(|is_dark| Sprites::new(skin.in_scheme(|| is_dark)));
        let tiles = ROWS.iter().flat_map(|row| row.iter().enumerate()).map(|(column, &tile)| {
            let sprites = &mut halves[usize::from(column >= FIRST_DARK)];
            sprites.square(Sprite::Tile(tile, Effect::Plain), side)
        });
        SkinPreview { label: menus::plain(&label).into(), tiles: model(tiles) }
    }))
}
