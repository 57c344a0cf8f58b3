//! The record of a game: its rules, its layout and its timed actions. Everything else about a
//! game follows from playing these again.

use serde::{Deserialize, Serialize};

use super::{Board, BoardFilter, Cell, Deal, Grade, Layout, Recipe};

/// A day of the calendar, in no time zone.
pub type Day = jiff::civil::Date;

/// What becomes of a guess. `docs/logic.md` says which are forced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Guesses {
    /// A guess takes its chance.
    #[default]
    Classic,
    /// A forced one is safe.
    Forgiving,
    /// A forced one is safe, and any other loses.
    Strict,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub deal: Deal,
    /// The grade that is asked of a no-guess board, and once it is dealt, the grade that it has.
    pub grade: Option<Grade>,
    /// Whether question marks are on at the outset.
    pub marks: bool,
    /// Flagging exactly the mines wins, and an opening lifts the wrong flags in its way.
    pub win_by_flags: bool,
    #[serde(default)]
    pub guesses: Guesses,
    /// What the board is picked for, among ordinary deals.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub filter: Option<BoardFilter>,
}

impl Rules {
    /// These rules, on a board that was dealt under `other`.
    pub(super) fn dealt_like(self, other: Self) -> Self {
        Self { deal: other.deal, grade: other.grade, filter: other.filter, ..self }
    }
}

/// Where a game's layout came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// Dealt at random, unseen by anyone.
    Fresh,
    /// A seed or a board code.
    Seed,
    /// The first try at a daily board, on its day.
    Daily,
    /// An earlier game's board, from its start.
    Retry,
    /// A game that was taken up midway.
    Position,
    /// Another program's game.
    File,
    /// Practice in the first release, which did not record why.
    Unknown,
}

/// Something the player did. A click without a cell fell outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Open(Option<Cell>),
    /// Steps through flag, question mark and blank.
    Mark(Option<Cell>),
    Chord(Cell),
    /// A chord made with the left button alone, which the classic game does not have.
    AidedChord(Cell),
    /// Flags the covered neighbours of a number that has just so many.
    FlagAround(Cell),
    /// A flag that the program set, as part of the move before.
    AutoFlag(Cell),
    /// Numbers were shown less their flags, or dimmed.
    Assist,
    /// The next move is the solver's.
    Solver,
    /// Switches question marks on or off.
    Marks(bool),
    Pause,
    /// The mines could be seen: by `xyzzy`, a code, a link, a replay or another game on this board.
    Peek,
    Hint,
    /// The probability overlay was on, or the position was on the analysis board.
    Odds,
    /// Takes back the last move, but never the first opening.
    Undo,
}

impl Action {
    /// Whether it costs the game its score.
    pub fn is_help(self) -> bool {
        matches!(self, Self::Peek | Self::Hint | Self::Odds | Self::Undo | Self::AutoFlag(_))
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Open(cell) | Self::Mark(cell) => cell,
            Self::Chord(cell) | Self::AidedChord(cell) | Self::FlagAround(cell) => Some(cell),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game clock, which is 0 until a cell opens and stands still during a pause.
    pub ms: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Record {
    #[serde(deserialize_with = "Board::recorded")]
    pub board: Board,
    pub rules: Rules,
    /// There are no mines until the first click has been dealt for.
    pub layout: Option<Layout>,
    /// What deals this layout again, as it was before any mines were moved.
    pub recipe: Option<Recipe>,
    /// The cell to open first, which a board's text may name without a recipe.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Cell>,
    pub origin: Origin,
    /// The day of a daily board, even one that is played as practice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// The first so many entries are not this player's: they make the position that it starts from.
    pub given: usize,
    pub entries: Vec<Entry>,
}

impl Record {
    /// The record of a new try at this one's layout, under `rules` but for how it was dealt.
    pub fn for_retry(self, rules: Rules) -> Option<Self> {
        Some(Self {
            rules: rules.dealt_like(self.rules),
            layout: Some(self.layout?),
            origin: Origin::Retry,
            daily: None,
            given: 0,
            entries: Vec::new(),
            ..self
        })
    }

    /// The first click that the board was dealt for, if that is known.
    pub fn intended_start(&self) -> Option<Cell> {
        self.recipe.map(|recipe| recipe.start).or(self.start)
    }

    pub fn has(&self, action: Action) -> bool {
        self.entries.iter().any(|entry| entry.action == action)
    }

    pub fn has_help(&self) -> bool {
        self.entries.iter().any(|entry| entry.action.is_help())
    }

    /// Whether the solver made the move that is, or will be, this entry.
    pub fn is_solvers(&self, entry: usize) -> bool {
        self.entries[..entry].last().is_some_and(|before| before.action == Action::Solver)
    }
}

impl Serialize for Record {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = Self::deserialize(deserializer)?;
        if record.layout.as_ref().is_some_and(|layout| !layout.is_of(record.board)) {
            return Err(serde::de::Error::custom("the layout is not one of this board"));
        }
        Ok(record)
    }
}
