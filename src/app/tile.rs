//! What a cell and the face look like, in terms that no toolkit is needed for.

use engine::rules::{Cell, Game, Pressed, Square, Status};
use engine::solver::{Chance, whole_percent};

use crate::store::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Covered,
    Flag,
    Question,
    Pressed,
    PressedQuestion,
    Open(u8),
    /// A number that has all its flags, and nothing left to open.
    Finished(u8),
    /// A number that is shown less its flags has too many of them.
    Overflagged,
    Mine,
    Exploded,
    WrongFlag,
    /// A covered cell under the probability overlay, and whether it has a flag.
    Odds(Odds, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Odds {
    Safe,
    /// The chance of a mine, from 1 to 99.
    Percent(u8),
    Mine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Smile,
    Pressed,
    Worried,
    Dead,
    Cool,
    Asleep,
}

impl Tile {
    /// Whether it is drawn as a covered cell.
    pub fn is_raised(self) -> bool {
        matches!(self, Self::Covered | Self::Flag | Self::Question | Self::Odds(..))
    }

    pub(super) fn under_overlay(self, chance: Option<Chance>) -> Self {
        let odds =
            match chance.filter(|_| matches!(self, Self::Covered | Self::Question | Self::Flag)) {
                None => return self,
                Some(Chance::Safe) => Odds::Safe,
                Some(Chance::Maybe(chance)) => Odds::Percent(whole_percent(chance)),
                Some(Chance::Mine) => Odds::Mine,
            };
        Self::Odds(odds, self == Self::Flag)
    }

    /// An open number as the assists show it.
    pub(super) fn assisted(self, game: &Game, cell: Cell, settings: &Settings) -> Self {
        let (Self::Open(number @ 1..), true) = (self, settings.assists_numbers()) else {
            return self;
        };
        let around = || game.size().neighbours(cell).map(|next| game.square(next));
        let flags = around().filter(|&square| square == Square::Flag).count() as u8;
        match number.checked_sub(flags) {
            left if settings.reduce_numbers => left.map_or(Self::Overflagged, Self::Open),
            Some(0) if settings.dim_numbers && !around().any(Square::can_open) => {
                Self::Finished(number)
            }
            _ => self,
        }
    }

    /// A lost game as it stood before the fatal move, but for the mine that was hit.
    pub(super) fn before_loss(game: &Game, cell: Cell) -> Self {
        match game.square(cell) {
            Square::Hit => Self::Exploded,
            Square::Open(number) if !game.touched().contains(&cell) => Self::Open(number),
            Square::Flag => Self::Flag,
            _ => Self::Covered,
        }
    }

    pub(super) fn of(game: &Game, cell: Cell, pointer: Option<(Cell, Pressed)>) -> Self {
        let pressed = match pointer {
            Some((at, Pressed::Cell)) => at == cell,
            Some((at, Pressed::Block)) => at.distance(cell) <= 1,
            _ => false,
        };
        let lost = game.status() == Status::Lost;
        let mine = lost && game.layout().is_some_and(|layout| layout.is_mine(cell));
        match game.square(cell) {
            Square::Open(number) => Self::Open(number),
            Square::Hit => Self::Exploded,
            Square::Flag if lost && !mine => Self::WrongFlag,
            Square::Flag => Self::Flag,
            _ if mine => Self::Mine,
            Square::Question if pressed => Self::PressedQuestion,
            Square::Question => Self::Question,
            Square::Covered if pressed => Self::Pressed,
            Square::Covered => Self::Covered,
        }
    }
}
