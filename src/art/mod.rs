//! The artwork, drawn in code so that it is sharp at every size.
//!
//! Sizes are in physical pixels. Each function returns `None` for a size of zero.

mod canvas;
mod caption;
mod counter;
mod effect;
mod faces;
mod figures;
mod flat;
mod glyphs;
mod hints;
mod marks;
mod overlay;
mod palette;
mod skin;
mod symbols;
#[cfg(test)]
mod tests;
mod tiles;

use tiny_skia::Pixmap;

use canvas::Canvas;
pub use canvas::Rgb;
pub use effect::Effect;
pub use flat::CounterIcon;
pub use skin::Skin;
pub use symbols::{Face, Mark, Odds, Tile};

/// The kind of tile that a mark or the cursor lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Open,
    Raised,
    Odds,
}

impl Ground {
    pub fn of(tile: Tile) -> Self {
        match tile {
            Tile::Odds(..) => Self::Odds,
            _ if tile.is_raised() => Self::Raised,
            _ => Self::Open,
        }
    }
}

/// One opaque cell of the board, 16 pixels at zoom 1.
pub fn tile(skin: Skin, tile: Tile, effect: Effect, side: u32) -> Option<Pixmap> {
    if let Tile::Odds(chance, flagged) = tile {
        return odds(skin, chance, flagged, side);
    }
    let mut canvas = Canvas::new(side, side)?;
    match skin.is_flat() {
        true => flat::tile(&mut canvas, skin.palette(), tile, effect),
        false => tiles::draw(&mut canvas, skin.palette(), tile),
    }
    Some(canvas.finish())
}

/// One opaque covered cell under the probability overlay.
fn odds(skin: Skin, odds: Odds, flagged: bool, side: u32) -> Option<Pixmap> {
    let mut canvas = Canvas::new(side, side)?;
    overlay::draw(&mut canvas, skin.palette(), odds, flagged);
    Some(canvas.finish())
}

/// A hint's mark on transparency, to lay over a tile of the same size.
pub fn mark(skin: Skin, mark: Mark, ground: Ground, side: u32) -> Option<Pixmap> {
    let mut canvas = Canvas::new(side, side)?;
    match ground {
        Ground::Odds => hints::draw_around_odds(&mut canvas, skin.palette(), mark),
        Ground::Open | Ground::Raised => hints::draw(&mut canvas, skin.palette(), mark),
    }
    Some(canvas.finish())
}

/// The opaque new-game button with its bevel, 24 pixels at zoom 1.
pub fn face(skin: Skin, face: Face, side: u32) -> Option<Pixmap> {
    let mut canvas = Canvas::new(side, side)?;
    (if skin.is_flat() { flat::face } else { faces::draw })(&mut canvas, skin.palette(), face);
    Some(canvas.finish())
}

/// One opaque place of a counter, 13×23 at zoom 1. Anything but a digit or `-` is left unlit.
pub fn digit(skin: Skin, symbol: char, width: u32, height: u32) -> Option<Pixmap> {
    let mut canvas = Canvas::new(width, height)?;
    (if skin.is_flat() { flat::digit } else { counter::draw })(&mut canvas, skin.palette(), symbol);
    Some(canvas.finish())
}

/// The opaque icon before a flat skin's counter. It takes the place of one digit.
pub fn counter_icon(skin: Skin, icon: CounterIcon, width: u32, height: u32) -> Option<Pixmap> {
    let mut canvas = Canvas::new(width, height)?;
    flat::counter_icon(&mut canvas, skin.palette(), icon);
    Some(canvas.finish())
}

/// An opaque line of text, which may have digits, spaces and the signs of `3BV/s.`.
pub fn caption(skin: Skin, text: &str, width: u32, height: u32) -> Option<Pixmap> {
    let (mut canvas, frame) = (Canvas::new(width, height)?, skin.frame());
    canvas.clear(frame.face);
    caption::draw(&mut canvas, text, frame.text);
    Some(canvas.finish())
}

/// The keyboard cursor: a frame on transparency, to lay over a tile of the same size.
pub fn cursor(skin: Skin, ground: Ground, side: u32) -> Option<Pixmap> {
    let mut canvas = Canvas::new(side, side)?;
    match ground {
        Ground::Odds => overlay::cursor(&mut canvas, skin.palette()),
        _ => tiles::cursor(&mut canvas, skin.palette(), ground == Ground::Raised),
    }
    Some(canvas.finish())
}

/// The mouse pointer on transparency, for cells of this size. Its tip is at pixel (1, 1).
pub fn pointer(cell: u32) -> Option<Pixmap> {
    let mut canvas = Canvas::new(cell * 3 / 4, cell * 9 / 8)?;
    marks::pointer(&mut canvas);
    Some(canvas.finish())
}
