//! What a cell, a mark and the face can show.

use engine::rules::{Cell, Game, Pressed, Square, Status};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A frame around a number for 0, and brackets around a second one for 1.
    Number(u8),
    /// A letter on the cells of a group.
    Group(u8),
    /// Two letters, on a cell that is in both groups.
    Groups(u8, u8),
    Cell,
    /// A mine that was known before the proof. It gets a flag, unless it has the player's.
    Found,
    /// A tick, on a cell that is certainly safe.
    Safe,
    /// A flag, on a cell that is certainly a mine.
    Mine,
    /// A circle on what would be a mine, or safe, if a supposition held.
    WouldBe(bool),
    Guess,
    /// A cell that a move under review put at risk.
    Risk,
    /// A number that no layout fits, or a wrong flag.
    Conflict,
    /// A cell that may have been misread.
    Doubt,
}

impl Tile {
    /// Whether it is drawn as a covered cell.
    pub fn is_raised(self) -> bool {
        matches!(self, Self::Covered | Self::Flag | Self::Question | Self::Odds(..))
    }

    pub fn of(game: &Game, cell: Cell, pointer: Option<(Cell, Pressed)>) -> Self {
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
