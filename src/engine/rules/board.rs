//! Cells, sizes, and the boards that can be played.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A place on a board, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl Cell {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The cell's centre, in cells from the board's top left corner.
    pub fn middle(self) -> (f32, f32) {
        (f32::from(self.x) + 0.5, f32::from(self.y) + 0.5)
    }

    /// The number of king's moves to `other`.
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl From<[u8; 2]> for Cell {
    fn from([x, y]: [u8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

/// The extent of a grid, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    /// Each member's group, joined in eight directions, and the number of groups.
    pub fn groups(self, member: impl Fn(Cell) -> bool) -> (Vec<Option<u32>>, u32) {
        let mut unseen: Vec<bool> = self.cells().map(member).collect();
        let (mut of_cell, mut groups, mut pending) = (vec![None; self.area()], 0, Vec::new());
        let width = usize::from(self.width);
        for first in 0..self.area() {
            if !unseen[first] {
                continue;
            }
            pending.push(first);
            // A run of members in a row is taken at once, as an opening may cover the whole board.
            while let Some(at) = pending.pop() {
                if !unseen[at] {
                    continue;
                }
                let row = at - at % width;
                let start = (row..at).rfind(|&it| !unseen[it]).map_or(row, |it| it + 1);
                let end = (at..row + width).find(|&it| !unseen[it]).unwrap_or(row + width);
                unseen[start..end].fill(false);
                of_cell[start..end].fill(Some(groups));
                let (left, right) = ((start - row).saturating_sub(1), (end - row + 1).min(width));
                let below = Some(row + width).filter(|&it| it < self.area());
                for next in [row.checked_sub(width), below].into_iter().flatten() {
                    let span = next + left..next + right;
                    let begins_a_run =
                        |&it: &usize| unseen[it] && (it == span.start || !unseen[it - 1]);
                    pending.extend(span.clone().filter(begins_a_run));
                }
            }
            groups += 1;
        }
        (of_cell, groups)
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Where `cell` is in a list that runs row by row.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// The cell that a cursor reaches by such a step. It stops at the edges.
    pub fn step(self, from: Cell, across: i32, down: i32) -> Cell {
        let along = |at: u8, by: i32, side: u8| {
            i32::from(at).saturating_add(by).min(i32::from(side) - 1).max(0) as u8
        };
        Cell::new(along(from.x, across, self.width), along(from.y, down, self.height))
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The up to eight cells that touch `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const STEPS: [(i8, i8); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        // A step off the top or left wraps to 255, which no board contains.
        STEPS
            .iter()
            .map(move |&(dx, dy)| {
                Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy))
            })
            .filter(move |&next| self.contains(next))
    }
}

/// A size and a number of mines that leave at least one cell free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    size: Size,
    mines: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("a board is beginner, intermediate, expert, or WIDTHxHEIGHT/MINES like 30x16/99")]
    Notation,
    #[error("the width must be from 2 to 255")]
    Width,
    #[error("the height must be from 2 to 255")]
    Height,
    #[error("a board of this size takes from 1 to {most} mines")]
    Mines { most: u16 },
}

impl Board {
    pub const BEGINNER: Self = Self::standard(9, 9, 10);
    pub const OLD_BEGINNER: Self = Self::standard(8, 8, 10);
    pub const INTERMEDIATE: Self = Self::standard(16, 16, 40);
    pub const EXPERT: Self = Self::standard(30, 16, 99);
    /// It goes by this name only when it is dealt to need no guess.
    pub const EVIL: Self = Self::standard(30, 20, 130);

    const SIDES: RangeInclusive<u32> = 2..=255;

    const fn standard(width: u8, height: u8, mines: u16) -> Self {
        Self { size: Size { width, height }, mines }
    }

    pub fn new(width: u32, height: u32, mines: u32) -> Result<Self, BoardError> {
        if !Self::SIDES.contains(&width) {
            return Err(BoardError::Width);
        }
        if !Self::SIDES.contains(&height) {
            return Err(BoardError::Height);
        }
        let most = width * height - 1;
        if !(1..=most).contains(&mines) {
            return Err(BoardError::Mines { most: most as u16 });
        }
        Ok(Self::standard(width as u8, height as u8, mines as u16))
    }

    pub(super) fn unchecked(size: Size, mines: u16) -> Self {
        Self { size, mines }
    }

    /// False only of some boards from files.
    pub fn is_playable(self) -> bool {
        Self::new(self.size.width.into(), self.size.height.into(), self.mines.into()).is_ok()
    }

    /// Reads the board of a stored game, which if it was imported may not be playable.
    pub fn recorded<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let read = |text: &str| {
            let ((width, rest), side) = (text.split_once('x')?, str::parse::<NonZeroU8>);
            let (height, mines) = rest.split_once('/')?;
            let board = Self::standard(
                side(width).ok()?.get(),
                side(height).ok()?.get(),
                mines.parse().ok()?,
            );
            (board.mines() <= board.size.area()).then_some(board)
        };
        read(&String::deserialize(from)?)
            .ok_or_else(|| serde::de::Error::custom(BoardError::Notation))
    }

    /// A board from three typed numbers. Text that is no number is out of range like any other.
    pub fn from_typed(width: &str, height: &str, mines: &str) -> Result<Self, BoardError> {
        let number = |text: &str| narrow(text).trim().parse().unwrap_or(0);
        Self::new(number(width), number(height), number(mines))
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        usize::from(self.mines)
    }

    /// The share of cells that are mines.
    pub fn density(self) -> f64 {
        f64::from(self.mines) / self.size.area() as f64
    }

    /// Returns the mines of the standard board that has this size, either way up.
    pub fn standard_mines(size: Size) -> Option<usize> {
        let sides = |size: Size| (size.width.max(size.height), size.width.min(size.height));
        let all =
            [Self::OLD_BEGINNER, Self::BEGINNER, Self::INTERMEDIATE, Self::EXPERT, Self::EVIL];
        all.into_iter().find(|board| sides(board.size()) == sides(size)).map(Self::mines)
    }
}

/// Turns the full-width forms that East Asian keyboards type into plain ASCII.
pub fn narrow(text: &str) -> String {
    let plain = |c| match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        _ => c,
    };
    text.chars().map(plain).collect()
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = narrow(text).trim().to_lowercase();
        match text.as_str() {
            "beginner" => return Ok(Self::BEGINNER),
            "intermediate" => return Ok(Self::INTERMEDIATE),
            "expert" => return Ok(Self::EXPERT),
            _ => {}
        }
        let (size, mines) = text.split_once('/').ok_or(BoardError::Notation)?;
        let (width, height) = size.split_once(['x', '×']).ok_or(BoardError::Notation)?;
        let parts = [width, height, mines].map(str::trim);
        if parts.iter().any(|part| part.is_empty() || !part.bytes().all(|b| b.is_ascii_digit())) {
            return Err(BoardError::Notation);
        }
        Self::from_typed(width, height, mines)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}/{}", self.size.width, self.size.height, self.mines)
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}
