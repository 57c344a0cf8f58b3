//! What a lesson's board shows.

use engine::analysis::teaching::{ExampleStep, Situation};
use engine::rules::{Cell, Size};

use crate::app::Tile;
use crate::app::marks::{self, Mark, Marks};

pub struct LessonPicture {
    pub size: Size,
    tiles: Vec<Tile>,
    pub marks: Marks,
    pub cursor: Option<Cell>,
    /// The cells that are ringed as right, and the one that is ringed as wrong.
    pub right: Vec<Cell>,
    pub wrong: Option<Cell>,
    pub mines_left: usize,
}

impl LessonPicture {
    pub(super) fn of(situation: &Situation) -> Self {
        let tile = |cell| match situation.number(cell) {
            Some(number) => Tile::Open(number),
            None if situation.has_flag(cell) => Tile::Flag,
            None => Tile::Covered,
        };
        Self {
            size: situation.size(),
            tiles: situation.size().cells().map(tile).collect(),
            marks: Marks::new(),
            cursor: None,
            right: Vec::new(),
            wrong: None,
            mines_left: situation.mines_left(),
        }
    }

    pub(super) fn of_step(step: &ExampleStep) -> Self {
        let mut picture = Self::of(&step.situation);
        for &cell in &step.reduced {
            let flags = step.situation.flags_around(cell) as u8;
            picture.set(cell, Tile::Open(step.situation.layout.number(cell) - flags));
        }
        if let Some(cell) = step.wrong_flag {
            picture.set(cell, Tile::Flag);
            picture.wrong = Some(cell);
        }
        if let Some(cell) = step.exploded {
            picture.set(cell, Tile::Exploded);
        }
        picture.mark(&step.framed, Mark::Number(0));
        picture.mark(&step.dotted, Mark::Cell);
        picture.mark(&step.safe, Mark::Safe);
        picture.mark(&step.mines, Mark::Mine);
        picture
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }

    pub(super) fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[self.size.index(cell)] = tile;
    }

    pub(super) fn mark(&mut self, cells: &[Cell], mark: Mark) {
        self.marks.extend(marks::all(cells, mark));
    }
}

/// Moves a cursor. The first step only brings it out, in the middle of the board.
pub(super) fn moved(cursor: Option<Cell>, size: Size, across: i32, down: i32) -> Option<Cell> {
    Some(cursor.map_or(size.centre(), |cell| size.step(cell, across, down)))
}
