//! A puzzle that is answered with a chord.

use engine::analysis::teaching::ChordTask;
use engine::rules::Cell;

use super::picture::{LessonPicture, moved};
use crate::app::{Attempt, Mark, Tile, ToExercise};

/// A move that did nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChordSlip {
    NotANumber,
    FlagsDiffer,
}

pub struct Chording {
    pub task: ChordTask,
    attempt: Attempt,
    is_nudged: bool,
    slip: Option<ChordSlip>,
    /// A second press on this number, with either button, makes a chord.
    pressed: Option<Cell>,
    /// The number on which a chord opened a mine.
    fatal: Option<Cell>,
    cursor: Option<Cell>,
}

impl Chording {
    pub(super) fn new(task: ChordTask) -> Self {
        let (slip, pressed, fatal, cursor) = Default::default();
        Self { task, attempt: Attempt::Open, is_nudged: false, slip, pressed, fatal, cursor }
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub fn is_nudged(&self) -> bool {
        self.is_nudged
    }

    pub fn slip(&self) -> Option<ChordSlip> {
        self.slip
    }

    pub(super) fn obey(&mut self, command: ToExercise) {
        if self.attempt != Attempt::Open {
            return;
        }
        let (size, pressed) = (self.task.situation.size(), self.pressed.take());
        self.slip = None;
        match command {
            ToExercise::Step(across, down) => self.cursor = moved(self.cursor, size, across, down),
            ToExercise::Answer { cell: Some(cell), .. } if !size.contains(cell) => {}
            ToExercise::Answer { cell: Some(cell), .. } if pressed == Some(cell) => {
                self.chord(cell)
            }
            ToExercise::Answer { cell: Some(cell), .. }
                if self.task.situation.number(cell).is_some() =>
            {
                self.pressed = Some(cell);
            }
            ToExercise::Answer { cell, is_mine } => match cell.or(self.cursor) {
                Some(cell) if is_mine => {
                    self.task.situation.set_flag(cell, !self.task.situation.has_flag(cell));
                }
                Some(cell) => self.chord(cell),
                None => self.cursor = moved(None, size, 0, 0),
            },
            ToExercise::Explain { forwards: false } => {}
            ToExercise::Explain { .. } if !self.is_nudged => self.is_nudged = true,
            ToExercise::Explain { .. } | ToExercise::GiveUp => self.give_up(),
        }
    }

    pub(super) fn chord_at_cursor(&mut self) {
        self.obey(ToExercise::Answer { cell: None, is_mine: false });
    }

    fn chord(&mut self, cell: Cell) {
        let situation = &mut self.task.situation;
        let cells = situation.unknown_around(cell);
        match situation.number(cell) {
            None => self.slip = Some(ChordSlip::NotANumber),
            Some(number) if usize::from(number) != situation.flags_around(cell) => {
                self.slip = Some(ChordSlip::FlagsDiffer);
            }
            Some(_) if cells.iter().any(|&it| situation.layout.is_mine(it)) => {
                (self.attempt, self.fatal) = (Attempt::Failed, Some(cell));
            }
            Some(_) => {
                for cell in cells {
                    situation.open(cell);
                }
                if self.task.wanted.iter().all(|&it| situation.number(it).is_some()) {
                    self.attempt = Attempt::Solved;
                }
            }
        }
    }

    fn give_up(&mut self) {
        self.attempt = Attempt::GivenUp;
        let situation = &mut self.task.situation;
        for cell in situation.size().neighbours(self.task.number) {
            situation.set_flag(cell, situation.layout.is_mine(cell));
        }
    }

    pub(super) fn picture(&self) -> LessonPicture {
        let ChordTask { situation, number, wanted, .. } = &self.task;
        let mut picture = LessonPicture::of(situation);
        match self.attempt {
            Attempt::Open => {
                picture.mark(self.is_nudged.then_some(*number).as_slice(), Mark::Number(0));
                let left = wanted.iter().copied().filter(|&cell| situation.is_unknown(cell));
                picture.mark(&Vec::from_iter(left), Mark::Cell);
                picture.cursor = self.cursor;
            }
            Attempt::Solved => picture.right.clone_from(wanted),
            Attempt::GivenUp => {
                picture.mark(&[*number], Mark::Number(0));
                picture.mark(&situation.unknown_around(*number), Mark::Safe);
            }
            Attempt::Failed => {
                for cell in self.fatal.into_iter().flat_map(|it| situation.size().neighbours(it)) {
                    match (situation.layout.is_mine(cell), situation.has_flag(cell)) {
                        (true, false) => picture.set(cell, Tile::Exploded),
                        (false, true) => picture.wrong = Some(cell),
                        _ => {}
                    }
                }
            }
        }
        picture
    }
}
