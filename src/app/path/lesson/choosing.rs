//! A puzzle that is answered by picking a cell.

use engine::analysis::teaching::{Choice, Ground};
use engine::rules::Cell;

use super::picture::{LessonPicture, moved};
use crate::app::{Attempt, Mark, Tile, ToExercise};

pub struct Choosing {
    pub choice: Choice,
    attempt: Attempt,
    is_nudged: bool,
    slips: Vec<Cell>,
    /// The cell that is being explained: the one last picked, or the answer that was asked for.
    explained: Option<Cell>,
    cursor: Option<Cell>,
}

impl Choosing {
    pub(super) fn new(choice: Choice) -> Self {
        let (slips, explained, cursor) = Default::default();
        Self { choice, attempt: Attempt::Open, is_nudged: false, slips, explained, cursor }
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub fn is_nudged(&self) -> bool {
        self.is_nudged
    }

    pub(super) fn slips(&self) -> usize {
        self.slips.len()
    }

    /// Why the cell that is being explained is right or wrong.
    pub fn ground(&self) -> Option<Ground> {
        self.choice.ground(self.explained?)
    }

    pub(super) fn obey(&mut self, command: ToExercise) {
        if self.attempt != Attempt::Open {
            return;
        }
        let size = self.choice.situation.size();
        match command {
            ToExercise::Step(across, down) => self.cursor = moved(self.cursor, size, across, down),
            ToExercise::Answer { is_mine: true, .. } | ToExercise::Explain { forwards: false } => {}
            ToExercise::Answer { cell, .. } => match cell.or(self.cursor) {
                Some(cell) => self.pick(cell),
                None => self.cursor = moved(None, size, 0, 0),
            },
            ToExercise::Explain { .. } if !self.is_nudged => {
                (self.is_nudged, self.explained) = (true, None);
            }
            ToExercise::Explain { .. } | ToExercise::GiveUp => {
                self.attempt = Attempt::GivenUp;
                self.explained = self.choice.right.first().copied();
            }
        }
    }

    fn pick(&mut self, cell: Cell) {
        let Choice { offered, right, .. } = &self.choice;
        if self.choice.ground(cell).is_none() {
            return;
        }
        self.explained = Some(cell);
        if right.contains(&cell) {
            self.attempt = Attempt::Solved;
        } else if !self.slips.contains(&cell) {
            self.slips.push(cell);
            // Between two choices, a second try could not fail.
            let tries = if offered.len() == 2 * right.len() { 1 } else { 2 };
            if self.slips.len() >= tries {
                self.attempt = Attempt::Failed;
            }
        }
    }

    pub(super) fn picture(&self) -> LessonPicture {
        let Choice { situation, offered, right, odds, .. } = &self.choice;
        let mut picture = LessonPicture::of(situation);
        let mut grounds = Vec::from_iter(self.ground());
        if grounds.is_empty() && self.is_nudged && odds.is_some() {
            grounds.extend(offered.iter().filter_map(|&cell| self.choice.ground(cell)));
        }
        for ground in grounds {
            if let Ground::Beside { number: cell, .. } | Ground::Teller(cell) = ground {
                picture.mark(&[cell], Mark::Number(0));
            }
        }
        picture.wrong = self.explained.filter(|cell| !right.contains(cell));
        if self.attempt == Attempt::Open {
            picture.mark(offered, Mark::Cell);
            picture.cursor = self.cursor;
            return picture;
        }
        picture.right.clone_from(right);
        if let Some(odds) = odds {
            for &cell in offered {
                picture.set(cell, Tile::Covered.under_overlay(odds.chance(cell)));
            }
        }
        picture
    }
}
