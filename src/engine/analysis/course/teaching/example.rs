//! A worked example, as the board looks at each of its steps.

use super::scripts::{self, Stroke};
use super::{Lesson, Situation};
use crate::rules::{Cell, Layout, Size};

#[derive(Clone, Debug)]
pub struct Example {
    pub steps: Vec<ExampleStep>,
}

#[derive(Clone, Debug)]
pub struct ExampleStep {
    /// The board, with the flags that it began with.
    pub situation: Situation,
    /// What has been proved so far. It stays from step to step.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// All of the rest is for this step alone.
    pub framed: Vec<Cell>,
    pub dotted: Vec<Cell>,
    /// These numbers are shown less their flags.
    pub reduced: Vec<Cell>,
    pub wrong_flag: Option<Cell>,
    pub exploded: Option<Cell>,
}

/// Reads cells such as "a1 c2", by the letter of the column and the number of the row.
fn cells(names: &str) -> Vec<Cell> {
    let cell = |name: &str| match name.as_bytes() {
        [column, row] => Some(Cell::new(column - b'a', row - b'1')),
        _ => None,
    };
    names.split(' ').filter_map(cell).collect()
}

fn drawn(rows: &[&str]) -> Situation {
    let size = Size { width: rows[0].len() as u8, height: rows.len() as u8 };
    let symbol = |cell: Cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
    let mines = size.cells().filter(|&cell| matches!(symbol(cell), b'*' | b'F'));
    let mut situation = Situation::covered(Layout::new(size, mines));
    for cell in size.cells() {
        match symbol(cell) {
            b'F' => situation.set_flag(cell, true),
            b'0'..=b'8' => situation.open(cell),
            _ => {}
        }
    }
    situation
}

impl Example {
    pub fn of(lesson: Lesson) -> Self {
        let script = scripts::of(lesson);
        let mut step = ExampleStep::plain(drawn(script.rows), Vec::new(), Vec::new());
        let mut steps = Vec::new();
        for strokes in script.steps {
            step = ExampleStep::plain(step.situation, step.safe, step.mines);
            for &stroke in *strokes {
                step.draw(stroke);
            }
            steps.push(step.clone());
        }
        Self { steps }
    }
}

impl ExampleStep {
    fn plain(situation: Situation, safe: Vec<Cell>, mines: Vec<Cell>) -> Self {
        let (framed, dotted, reduced) = Default::default();
        Self { situation, safe, mines, framed, dotted, reduced, wrong_flag: None, exploded: None }
    }

    fn draw(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Frame(names) => self.framed = cells(names),
            Stroke::Dot(names) => self.dotted = cells(names),
            Stroke::Tick(names) => self.safe.extend(cells(names)),
            Stroke::Flag(names) => self.mines.extend(cells(names)),
            Stroke::Reduce(names) => self.reduced = cells(names),
            Stroke::WrongFlag(name) => self.wrong_flag = cells(name).pop(),
            Stroke::Explode(name) => self.exploded = cells(name).pop(),
            Stroke::Open(names) => {
                for cell in cells(names) {
                    self.situation.open(cell);
                }
                self.safe.retain(|&cell| self.situation.is_unknown(cell));
            }
        }
    }
}
