//! The states of a cell and of a game.

/// A cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Covered,
    Flag,
    Question,
    Open(u8),
    /// A mine that was opened.
    Hit,
}

impl Square {
    /// Whether a click would open it.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_) | Self::Hit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell is open yet.
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// How much a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Full,
    /// It is among the figures, but a win is no win and earns no score.
    Helped,
    /// The mines could be known, so it changes no figure.
    Practice,
}
