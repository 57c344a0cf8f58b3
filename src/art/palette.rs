//! The colours of the artwork, as each file in `ui/skins/` gives them.

use super::canvas::{Rgb, mix};

pub struct Palette {
    /// Whether the shapes are those of `flat.rs`.
    pub is_flat: bool,
    pub frame: Frame,
    pub cover: Cover,
    /// The background of an open cell.
    pub open: Rgb,
    pub grid: Rgb,
    /// The colours of the numbers 1 to 8.
    pub numbers: [Rgb; 8],
    /// The flagpole and question mark on a covered cell.
    pub mark: Rgb,
    pub pennant: Rgb,
    /// The mine and question mark on an open cell.
    pub mine: Rgb,
    pub glint: Rgb,
    /// What lies behind a mine that was hit.
    pub blast: Rgb,
    pub blasted_mine: Rgb,
    /// The cross on a wrong flag.
    pub cross: Rgb,
    /// Gives pressed, exploded and wrongly flagged cells shapes of their own, not only colours.
    pub shape_cues: bool,
    pub smiley: Rgb,
    pub features: Rgb,
    pub counter: Rgb,
    pub lit: Rgb,
    pub unlit: Rgb,
    /// The outer and inner tone: one light and one dark, so one shows on any tile.
    pub cursor: [Rgb; 2],
    pub overlay: Overlay,
    pub hint: Hint,
}

/// What surrounds the board. The build takes these colours from the skin's `inks`.
#[derive(Debug, PartialEq)]
pub struct Frame {
    pub face: Rgb,
    pub light: Rgb,
    pub shadow: Rgb,
    pub text: Rgb,
}

/// The tints of the probability overlay.
pub struct Overlay {
    pub safe: Rgb,
    /// The tints at 0, 50 and 100 per cent.
    pub scale: [Rgb; 3],
    pub mine: Rgb,
    /// What is drawn on any of the tints.
    pub ink: Rgb,
}

/// The marks of a hint.
pub struct Hint {
    /// The frame around an open number.
    pub frame: Rgb,
    /// The dots on a covered cell.
    pub dots: Rgb,
    pub found: Rgb,
    pub safe: Rgb,
    pub mine: Rgb,
    pub guess: Rgb,
    pub halo: Rgb,
}

/// A covered cell, and the face's button.
pub struct Cover {
    /// The surface fades from `top` to `bottom`.
    pub top: Rgb,
    pub bottom: Rgb,
    pub light: Rgb,
    pub shadow: Rgb,
    /// The bevel's depth at zoom 1.
    pub bevel: f32,
    /// How much white lies over the upper half, from 0 to 1.
    pub gloss: f32,
}

impl Palette {
    /// The colour of a finished number, from 0 for a 1.
    pub fn dimmed(&self, number: usize) -> Rgb {
        mix(self.numbers[number], self.open, 0.68)
    }
}
