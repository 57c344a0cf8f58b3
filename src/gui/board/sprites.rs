//! The artwork as Slint images, each drawn once for the skin and size in use.

use std::collections::HashMap;

use slint::{Image, Rgb8Pixel, SharedPixelBuffer};
use tiny_skia::Pixmap;

use crate::app::{Face, Mark, Tile};
use crate::art::{self, CounterIcon, Effect, Ground, Skin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Tile(Tile, Effect),
    Face(Face),
    Digit(char),
    CounterIcon(CounterIcon),
    Cursor(Ground),
    Mark(Mark, Ground),
}

#[derive(Default)]
pub struct Sprites {
    skin: Skin,
    drawn: HashMap<(Sprite, i32, i32), Image>,
}

impl Sprites {
    pub fn new(skin: Skin) -> Self {
        Self { skin, drawn: HashMap::new() }
    }

    pub fn square(&mut self, sprite: Sprite, side: i32) -> Image {
        self.get(sprite, side, side)
    }

    pub fn get(&mut self, sprite: Sprite, width: i32, height: i32) -> Image {
        let (skin, side) = (self.skin, width as u32);
        let draw = || match sprite {
            Sprite::Mark(mark, ground) => art::mark(skin, mark, ground, side).map(translucent),
            Sprite::Tile(tile, effect) => art::tile(skin, tile, effect, side).map(opaque),
            Sprite::Face(face) => art::face(skin, face, side).map(opaque),
            Sprite::Digit(symbol) => art::digit(skin, symbol, side, height as u32).map(opaque),
            Sprite::CounterIcon(icon) => {
                art::counter_icon(skin, icon, side, height as u32).map(opaque)
            }
            Sprite::Cursor(ground) => art::cursor(skin, ground, side).map(translucent),
        };
        self.drawn
            .entry((sprite, width, height))
            .or_insert_with(|| draw().unwrap_or_default())
            .clone()
    }
}

/// Without an alpha channel the renderer copies rather than blends.
fn opaque(pixmap: Pixmap) -> Image {
    let mut buffer = SharedPixelBuffer::new(pixmap.width(), pixmap.height());
    for (to, from) in buffer.make_mut_slice().iter_mut().zip(pixmap.pixels()) {
        *to = Rgb8Pixel::new(from.red(), from.green(), from.blue());
    }
    Image::from_rgb8(buffer)
}

fn translucent(pixmap: Pixmap) -> Image {
    let buffer =
        SharedPixelBuffer::clone_from_slice(pixmap.data(), pixmap.width(), pixmap.height());
    Image::from_rgba8_premultiplied(buffer)
}
