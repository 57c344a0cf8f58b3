//! Everything that differs between skins. A new skin is one more table.

use super::canvas::Rgb;
use crate::store::Skin;

pub struct Palette {
    pub cover: Cover,
    /// The background of an open cell.
    pub open: Rgb,
    pub grid: Rgb,
    /// The numbers 1 to 8.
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

/// The tints of the probability overlay.
pub struct Overlay {
    pub safe: Rgb,
    /// At 0, 50 and 100 per cent.
    pub scale: [Rgb; 3],
    pub mine: Rgb,
    /// What is drawn on any of the tints.
    pub ink: Rgb,
}

/// The marks of a hint.
pub struct Hint {
    /// Around an open number.
    pub frame: Rgb,
    /// On a covered cell, and behind a mine already found.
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

pub fn of(skin: Skin) -> &'static Palette {
    match skin {
        Skin::Classic => &CLASSIC,
        Skin::Blue => &BLUE,
        Skin::Dark => &DARK,
        Skin::HighContrast => &HIGH_CONTRAST,
    }
}

const CLASSIC: Palette = Palette {
    cover: Cover {
        top: 0xC0C0C0,
        bottom: 0xC0C0C0,
        light: 0xFFFFFF,
        shadow: 0x808080,
        bevel: 2.0,
        gloss: 0.0,
    },
    open: 0xC0C0C0,
    grid: 0x808080,
    numbers: [0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080],
    mark: 0x000000,
    pennant: 0xFF0000,
    mine: 0x000000,
    glint: 0xFFFFFF,
    blast: 0xFF0000,
    blasted_mine: 0x000000,
    cross: 0xFF0000,
    shape_cues: false,
    smiley: 0xFFFF00,
    features: 0x000000,
    counter: 0x000000,
    lit: 0xFF0000,
    unlit: 0x300000,
    cursor: [0x0030C0, 0xFFFF00],
    overlay: Overlay {
        safe: 0x4CD068,
        scale: [0xA4DCA0, 0xF0E070, 0xF4907C],
        mine: 0xF45C54,
        ink: 0x000000,
    },
    hint: Hint {
        frame: 0x9000C0,
        dots: 0x7800A8,
        found: 0xFFFFFF,
        safe: 0x007A1C,
        mine: 0xD00000,
        guess: 0xA85400,
        halo: 0xFFFFFF,
    },
};

const BLUE: Palette = Palette {
    cover: Cover {
        top: 0x74AEF5,
        bottom: 0x5696EC,
        light: 0xCBE3FF,
        shadow: 0x2A559C,
        bevel: 1.0,
        gloss: 0.3,
    },
    open: 0xEAF1FB,
    grid: 0xA5B9D6,
    numbers: [0x1F4FD8, 0x1B7A22, 0xD01818, 0x14147A, 0x801414, 0x00787F, 0x14181F, 0x646C7A],
    mark: 0x0C1A36,
    pennant: 0xD80C18,
    mine: 0x141C2E,
    glint: 0xFFFFFF,
    blast: 0xF03434,
    blasted_mine: 0x141C2E,
    cross: 0xF02020,
    shape_cues: false,
    smiley: 0xFFDE38,
    features: 0x141C2E,
    counter: 0x0E2145,
    lit: 0xC4E8FF,
    unlit: 0x172E57,
    cursor: [0xFFC61A, 0x0C1A36],
    overlay: Overlay {
        safe: 0x50D678,
        scale: [0xACE6B0, 0xFAE880, 0xFA9884],
        mine: 0xF8645C,
        ink: 0x0C1A36,
    },
    hint: Hint {
        frame: 0x9A14C8,
        dots: 0x480878,
        found: 0xFFFFFF,
        safe: 0x00782A,
        mine: 0xD01018,
        guess: 0xA85400,
        halo: 0xFFFFFF,
    },
};

const DARK: Palette = Palette {
    cover: Cover {
        top: 0x505761,
        bottom: 0x505761,
        light: 0x79828F,
        shadow: 0x2C3036,
        bevel: 2.0,
        gloss: 0.0,
    },
    open: 0x1E2125,
    grid: 0x383D44,
    numbers: [0x62B0FF, 0x66CC66, 0xFF6B6B, 0xC392FF, 0xFFB340, 0x40DCD0, 0xFFFFFF, 0x959CA6],
    mark: 0xF0F2F5,
    pennant: 0xFF5C54,
    mine: 0xB9C0CA,
    glint: 0xFFFFFF,
    blast: 0xE5352F,
    blasted_mine: 0x0C0D0F,
    cross: 0xFF3830,
    shape_cues: false,
    smiley: 0xFFD43B,
    features: 0x111214,
    counter: 0x0C0D0F,
    lit: 0xFF4A40,
    unlit: 0x2E1414,
    cursor: [0xFFD43B, 0x000000],
    overlay: Overlay {
        safe: 0x14843C,
        scale: [0x30603C, 0x766818, 0x983830],
        mine: 0xC42424,
        ink: 0xFFFFFF,
    },
    hint: Hint {
        frame: 0xE08CFF,
        dots: 0xF0BCFF,
        found: 0x0C0D0F,
        safe: 0x58F078,
        mine: 0xFF7068,
        guess: 0xFFC040,
        halo: 0x0C0D0F,
    },
};

const HIGH_CONTRAST: Palette = Palette {
    cover: Cover {
        top: 0xFFFFFF,
        bottom: 0xFFFFFF,
        light: 0x000000,
        shadow: 0x000000,
        bevel: 1.0,
        gloss: 0.0,
    },
    open: 0x000000,
    grid: 0x999999,
    numbers: [0x66CCFF, 0x33FF33, 0xFF8C8C, 0xFFFF00, 0xFF8CFF, 0x00FFDD, 0xFFFFFF, 0xFFB04D],
    mark: 0x000000,
    pennant: 0xB00000,
    mine: 0xFFFFFF,
    glint: 0x000000,
    blast: 0xFFFF00,
    blasted_mine: 0x000000,
    cross: 0xFF8C8C,
    shape_cues: true,
    smiley: 0xFFFF00,
    features: 0x000000,
    counter: 0x000000,
    lit: 0xFFFFFF,
    unlit: 0x1C1C1C,
    cursor: [0x0020FF, 0xFFFF00],
    overlay: Overlay {
        safe: 0x33FF33,
        scale: [0xC0FFC0, 0xFFFF66, 0xFFB4A8],
        mine: 0xFF8C8C,
        ink: 0x000000,
    },
    hint: Hint {
        frame: 0xFFFFFF,
        dots: 0x000000,
        found: 0xFFFFFF,
        safe: 0x33FF33,
        mine: 0xFF8C8C,
        guess: 0xFFFF00,
        halo: 0x000000,
    },
};
