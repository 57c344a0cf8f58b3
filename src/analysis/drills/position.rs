//! A position as it is stored, and finding some in a player's game.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::analysis::{Finding, Pattern, Review};
use crate::rules::{Cell, Game, Record, Size};
use crate::solver::{self, Chance};

/// Beyond these a position makes no short puzzle.
const MOST_CELLS: usize = 2500;
const MOST_STEPS: usize = 12;
const MOST_FROM_A_GAME: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// A digit for an open cell, `.` for a covered one and `F` for a mine that is found.
    pub rows: Vec<String>,
    pub mines: usize,
    /// A cell of the answer. On a large board, the puzzle is what lies around its proof.
    pub focus: Cell,
}

impl Position {
    pub(super) fn draw(
        size: Size,
        mines: usize,
        focus: Cell,
        symbol: impl Fn(Cell) -> char,
    ) -> Self {
        let row = |y| (0..size.width).map(|x| symbol(Cell::new(x, y))).collect();
        Self { rows: (0..size.height).map(row).collect(), mines, focus }
    }

    /// Absent unless the rows make a board with the focus on it.
    pub(super) fn size(&self) -> Option<Size> {
        let width = self.rows.first()?.len();
        let size = Size { width: width.try_into().ok()?, height: self.rows.len().try_into().ok()? };
        (self.rows.iter().all(|row| row.len() == width) && size.contains(self.focus))
            .then_some(size)
    }

    pub(super) fn symbol(&self, cell: Cell) -> char {
        self.rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)].into()
    }

    /// One of the eight ways to turn and mirror it. Way 0 leaves it as it is.
    pub(super) fn turned(&self, way: u32) -> Option<Self> {
        let (old, is) = (self.size()?, |bit: u32| way >> bit & 1 == 1);
        let mirror = |Cell { x, y }| {
            Cell::new(
                if is(0) { old.width - 1 - x } else { x },
                if is(1) { old.height - 1 - y } else { y },
            )
        };
        let swap = |cell: Cell| if is(2) { Cell::new(cell.y, cell.x) } else { cell };
        let size = if is(2) { Size { width: old.height, height: old.width } } else { old };
        Some(Self::draw(size, self.mines, swap(mirror(self.focus)), |cell| {
            self.symbol(mirror(swap(cell)))
        }))
    }

    /// Where the player died avoidably or hesitated over more than a single number, each with its
    /// entry.
    pub fn gather(record: &Record) -> Vec<(usize, Self)> {
        if record.board.size().area() > MOST_CELLS {
            return Vec::new();
        }
        let moments = Review::of(record).moments.into_iter().rev().filter(|moment| {
            let was_hard =
                moment.finding != Finding::Sound || moment.pattern() != Some(Pattern::Single);
            !moment.by_solver && (moment.fatal || (moment.hesitation_ms.is_some() && was_hard))
        });
        let positions = moments.filter_map(|moment| {
            let (proof, mut game) = (moment.proof?, Game::before(record));
            record.entries[..moment.entry].iter().for_each(|&entry| _ = game.apply(entry));
            let (view, flags) = (game.view(), game.flagged());
            let solution = solver::solve(&view).ok()?;
            let focus = proof.cells().min_by_key(|cell| cell.distance(moment.cell))?;
            let is_found = |cell| proof.steps[0].known.contains(&(cell, true));
            let position =
                Self::draw(view.size(), view.mines(), focus, |cell| match view.number(cell) {
                    Some(number) => char::from(b'0' + number),
                    None if is_found(cell) => 'F',
                    None if flags.contains(&cell)
                        && solution.chance(cell) == Some(Chance::Mine) =>
                    {
                        'F'
                    }
                    None => '.',
                });
            let is_short =
                |puzzle: Puzzle| puzzle.proof().is_some_and(|it| it.steps.len() <= MOST_STEPS);
            (0..8)
                .all(|way| Puzzle::of(&position, way).is_some_and(is_short))
                .then_some((moment.entry, position))
        });
        positions.take(MOST_FROM_A_GAME).collect()
    }
}
