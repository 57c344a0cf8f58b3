//! A game to watch, measure or export: one of ours, or one read from another program's file.

use serde::{Deserialize, Serialize};

use crate::rules::{Credit, Deal, Game, Guesses, Record, Track};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// It has a layout. A board without play has no entries.
    pub record: Record,
    /// Without samples if the pointer was not kept.
    pub track: Track,
    /// The game clock at the end, which for an unfinished game may be after the last entry.
    pub time_ms: u32,
    /// One line of plain text.
    pub player: Option<String>,
    /// Milliseconds since 1970.
    pub ended: Option<i64>,
    /// Absent for our own games, whose record tells all this.
    pub source: Option<Source>,
}

impl Replay {
    /// Absent if its file states none.
    pub fn mode(&self) -> Option<Mode> {
        let own = match self.record.rules.deal {
            _ if self.source.is_none()
                && Game::from_record(&self.record).credit() == Credit::Practice =>
            {
                Mode::Upk
            }
            _ if self.record.rules.guesses == Guesses::Forgiving => Mode::Forgiving,
            _ if self.record.rules.guesses == Guesses::Strict => Mode::Strict,
            Deal::Classic => Mode::Classic,
            Deal::Opening => Mode::Opening,
            Deal::NoGuess => Mode::NoGuess,
        };
        self.source.as_ref().map_or(Some(own), |source| source.mode)
    }

    /// Whether its player could know the mines.
    pub fn was_known(&self) -> bool {
        matches!(self.mode(), Some(Mode::Upk | Mode::Cheat))
    }

    /// False if it came from a file that does not vouch for fair play.
    pub fn is_vouched(&self) -> bool {
        self.source.as_ref().is_none_or(|source| source.vouched)
    }
}

/// What a file says of the game in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// The program that recorded it, as one line of plain text.
    pub program: Option<String>,
    pub mode: Option<Mode>,
    pub vouched: bool,
    /// The date is what a clock showed in some time zone, counted as if that were UTC.
    #[serde(skip)]
    pub has_local_date: bool,
}

impl Source {
    /// Whether the game has no place among a player's figures.
    pub fn is_practice(&self) -> bool {
        match self.mode {
            None | Some(Mode::Forgiving | Mode::Strict | Mode::Density) => false,
            Some(Mode::Classic | Mode::Opening | Mode::NoGuess) => !self.vouched,
            Some(Mode::Lucky | Mode::Pvp | Mode::Upk | Mode::Cheat) => true,
        }
    }
}

/// The kind of game, in the terms that replay files share. Only a classic one can be official.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Classic,
    /// The first click opens an area.
    Opening,
    NoGuess,
    /// Mines move to spare a guess.
    Forgiving,
    /// The stronger kind of that.
    Strict,
    /// RAWVF's word for a deal that favours the player.
    Lucky,
    /// Played for the number of mines, not for time.
    Density,
    /// A race against another player.
    Pvp,
    /// "Unfair prior knowledge": the board could be known beforehand.
    Upk,
    Cheat,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Opening => "Opening",
            Self::NoGuess => "No Guess",
            Self::Forgiving => "Forgiving",
            Self::Strict => "Strict",
            Self::Lucky => "Lucky",
            Self::Density => "Density",
            Self::Pvp => "PVP",
            Self::Upk => "UPK",
            Self::Cheat => "Cheat",
        }
    }
}
