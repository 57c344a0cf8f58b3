//! The phases of the game on the table.

/// Where the game on the table stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No cell is open yet.
    Fresh,
    /// A board is being sought. Until it comes, the clock waits and clicks do nothing.
    Dealing,
    Playing,
    Paused,
    /// Paused until the board is in sight again.
    Hidden,
    Over,
}

impl Phase {
    pub fn is_paused(self) -> bool {
        matches!(self, Self::Paused | Self::Hidden)
    }

    pub fn is_live(self) -> bool {
        matches!(self, Self::Fresh | Self::Dealing | Self::Playing)
    }
}
