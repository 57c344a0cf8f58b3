//! What the pointer or an animation does to a tile of a flat skin.

/// The steps of an animation are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Plain,
    Lit,
    /// The tile's cover is shrinking away.
    Uncovering(u8),
    /// The ripple of a win is passing.
    Cheering(u8),
    /// The blast of a loss is passing.
    Blasted(u8),
}

impl Effect {
    pub const UNCOVERING_STEPS: u8 = 6;
    pub const WAVE_STEPS: u8 = 10;

    /// How strongly a wave colours the tile, from 0 to 1. It rises fast and fades slowly.
    pub(super) fn glow(self) -> f32 {
        self.in_wave([0.55, 0.9, 1.0, 0.95, 0.8, 0.65, 0.5, 0.35, 0.2, 0.1]).unwrap_or(0.0)
    }

    /// The size of a flag or a mine, which springs up, goes a little too far and settles.
    pub(super) fn size(self) -> f32 {
        self.in_wave([0.6, 0.9, 1.15, 1.28, 1.3, 1.24, 1.15, 1.08, 1.03, 1.0]).unwrap_or(1.0)
    }

    fn in_wave(self, values: [f32; Self::WAVE_STEPS as usize]) -> Option<f32> {
        let (Self::Cheering(step) | Self::Blasted(step)) = self else { return None };
        values.get(usize::from(step)).copied()
    }
}
