//! What the board and the face look like, in terms that no toolkit is needed for.

use super::{Advice, App};
use crate::rules::{Cell, Game, Pressed, Square, Status};
use crate::solver::{Chance, whole_percent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Covered,
    Flag,
    Question,
    Pressed,
    PressedQuestion,
    Open(u8),
    Mine,
    Exploded,
    WrongFlag,
    /// A covered cell under the probability overlay, and whether it has a flag.
    Odds(Odds, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Odds {
    Safe,
    /// From 1 to 99.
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
    fn under_overlay(self, chance: Option<Chance>) -> Self {
        let odds =
            match chance.filter(|_| matches!(self, Self::Covered | Self::Question | Self::Flag)) {
                None => return self,
                Some(Chance::Safe) => Odds::Safe,
                Some(Chance::Maybe(chance)) => Odds::Percent(whole_percent(chance)),
                Some(Chance::Mine) => Odds::Mine,
            };
        Self::Odds(odds, self == Self::Flag)
    }

    /// A lost game as it stood before the fatal move, but for the mine that was hit.
    fn before_loss(game: &Game, cell: Cell) -> Self {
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

impl App {
    pub(super) fn pressed(&self) -> Pressed {
        match self.playing.is_live() {
            true => self.controls.pressed(self.game(), self.settings.click_chords),
            false => Pressed::Nothing,
        }
    }

    /// The tile of any cell. During a pause they all look covered.
    pub fn tiles(&self) -> impl Fn(Cell) -> Tile {
        let (pressed, odds) = (self.controls.pointer().map(|at| (at, self.pressed())), self.odds());
        let shows_proof = matches!(self.advice(), Some(Advice::Verdict { loss, with_proof: true }) if loss.proof.is_some());
        move |cell| {
            if shows_proof {
                return Tile::before_loss(self.game(), cell);
            }
            if self.is_paused() {
                return Tile::Covered;
            }
            Tile::of(self.game(), cell, pressed)
                .under_overlay(odds.and_then(|odds| odds.chance(cell)))
        }
    }

    pub fn face(&self) -> Face {
        match self.game().status() {
            Status::Won => Face::Cool,
            Status::Lost => Face::Dead,
            _ if self.is_paused() => Face::Asleep,
            _ if self.is_dealing || self.pressed() != Pressed::Nothing => Face::Worried,
            _ => Face::Smile,
        }
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.controls.cursor().filter(|_| !self.is_paused())
    }

    /// With `xyzzy` on, whether the pointer is over a mine.
    pub fn peek(&self) -> Option<bool> {
        let under = self.controls.pointer().zip(self.game().layout());
        let mine = under.is_some_and(|(cell, layout)| layout.is_mine(cell));
        self.xyzzy.is_on().then_some(mine && !self.is_paused())
    }
}
