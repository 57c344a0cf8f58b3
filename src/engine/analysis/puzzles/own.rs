//! Finding puzzles in a player's own game.

use serde::{Deserialize, Serialize};

use super::{Position, Puzzle};
use crate::analysis::{Finding, Moment, Pattern, Review};
use crate::rules::{Cell, Game, Record};
use crate::solver::{self, Chance};

/// Beyond these a position makes no short puzzle.
const MOST_CELLS: usize = 2500;
const MOST_STEPS: usize = 12;
const MOST_FROM_A_GAME: usize = 3;
/// Two positions of a game are one puzzle if they are within so many moves, or their answers within
/// so many cells.
const NEAR_MOVES: usize = 4;
const NEAR_CELLS: u8 = 2;

/// What the player did in a position of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    OpenedMine(Cell),
    /// This is the cell of the flag.
    ChordedOverWrongFlag(Cell),
    Waited {
        ms: u32,
    },
}

impl Deed {
    fn of(moment: &Moment) -> Self {
        match &moment.finding {
            _ if !moment.fatal => Self::Waited { ms: moment.hesitation_ms.unwrap_or(0) },
            Finding::WrongFlag(flags) => {
                Self::ChordedOverWrongFlag(flags.first().copied().unwrap_or(moment.cell))
            }
            _ => Self::OpenedMine(moment.cell),
        }
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::OpenedMine(cell) | Self::ChordedOverWrongFlag(cell) => Some(cell),
            Self::Waited { .. } => None,
        }
    }

    pub(super) fn turned(self, position: &Position, way: u32) -> Option<Self> {
        Some(match self {
            Self::OpenedMine(cell) => Self::OpenedMine(position.turned_cell(cell, way)?),
            Self::ChordedOverWrongFlag(cell) => {
                Self::ChordedOverWrongFlag(position.turned_cell(cell, way)?)
            }
            Self::Waited { .. } => self,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnPosition {
    /// The index of the move that followed, among the game's entries.
    pub entry: usize,
    pub position: Position,
    pub deed: Deed,
}

/// When and where in a game a puzzle arose.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub entry: usize,
    pub focus: Cell,
}

impl Spot {
    pub fn is_near(self, other: Self) -> bool {
        self.entry.abs_diff(other.entry) <= NEAR_MOVES
            || self.focus.distance(other.focus) <= NEAR_CELLS
    }
}

/// Finds the positions where the player died avoidably or hesitated over more than a single number,
/// the latest first.
pub fn own_positions(record: &Record) -> Vec<OwnPosition> {
    if record.board.size().area() > MOST_CELLS {
        return Vec::new();
    }
    let moments = Review::of(record).moments.into_iter().rev().filter(|moment| {
        let was_hard =
            moment.finding != Finding::Sound || moment.pattern() != Some(Pattern::Single);
        !moment.by_solver && (moment.fatal || (moment.hesitation_ms.is_some() && was_hard))
    });
    let mut taken: Vec<Spot> = Vec::new();
    let positions = moments.filter_map(|moment| {
        let (proof, entry) = (moment.proof.as_ref()?, moment.entry);
        let focus = proof.cells().min_by_key(|cell| cell.distance(moment.cell))?;
        let spot = Spot { entry, focus };
        if taken.iter().any(|it| it.is_near(spot)) {
            return None;
        }
        let mut game = Game::before(record);
        for &entry in &record.entries[..moment.entry] {
            game.apply(entry);
        }
        let (view, flags) = (game.view(), game.flagged());
        let solution = solver::solve(&view).ok()?;
        let is_found = |cell| proof.steps[0].known.contains(&(cell, true));
        let position =
            Position::draw(view.size(), view.mines(), focus, |cell| match view.number(cell) {
                Some(number) => char::from(b'0' + number),
                None if is_found(cell) => 'F',
                None if flags.contains(&cell) && solution.chance(cell) == Some(Chance::Mine) => 'F',
                None => '.',
            });
        let is_short =
            |puzzle: Puzzle| puzzle.proof().is_some_and(|it| it.steps.len() <= MOST_STEPS);
        if !(0..8).all(|way| Puzzle::of(&position, way).is_some_and(is_short)) {
            return None;
        }
        taken.push(spot);
        Some(OwnPosition { entry, position, deed: Deed::of(&moment) })
    });
    positions.take(MOST_FROM_A_GAME).collect()
}
