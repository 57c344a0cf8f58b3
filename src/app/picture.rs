//! What the board and the face look like, in terms that no toolkit is needed for.

use super::App;
use crate::rules::{Cell, Game, Pressed, Square, Status};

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
    fn of(game: &Game, cell: Cell, pressed: bool) -> Self {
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
    fn pressed(&self) -> Pressed {
        match self.playing.is_live() {
            true => self.controls.pressed(self.game(), self.settings.click_chords),
            false => Pressed::Nothing,
        }
    }

    /// The tile of any cell. During a pause they all look covered.
    pub fn tiles(&self) -> impl Fn(Cell) -> Tile {
        let reach = match self.pressed() {
            Pressed::Nothing => 0,
            Pressed::Cell => 1,
            Pressed::Block => 2,
        };
        let pointer = self.controls.pointer();
        move |cell| match self.is_paused() {
            true => Tile::Covered,
            false => {
                Tile::of(self.game(), cell, pointer.is_some_and(|at| at.distance(cell) < reach))
            }
        }
    }

    pub fn face(&self) -> Face {
        match self.game().status() {
            Status::Won => Face::Cool,
            Status::Lost => Face::Dead,
            _ if self.is_paused() => Face::Asleep,
            _ if self.pressed() != Pressed::Nothing => Face::Worried,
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
