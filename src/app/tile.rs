//! How the odds, the assists and a proof change what a cell shows.

use engine::rules::{Cell, Game, Square};
use engine::solver::{Chance, whole_percent};

use crate::art::{Odds, Tile};
use crate::store::Settings;

impl Tile {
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
}
