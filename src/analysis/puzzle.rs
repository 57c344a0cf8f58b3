//! A position as a short exercise: find the cells that are certain.

use serde::{Deserialize, Serialize};

use super::{Finding, Pattern, Review};
use crate::rules::{Cell, Game, Record, Size, View};
use crate::solver::{self, Chance, Proof, Reason};

/// Beyond these a position makes no short puzzle.
const MOST_CELLS: usize = 2500;
const MOST_NUMBERS: usize = 6;
const MOST_ANSWERS: usize = 12;
const MOST_SHOWN: u8 = 18;
/// A board no longer than this is shown whole.
const WHOLE_SIDE: u8 = 11;
const MOST_FROM_A_GAME: usize = 3;
/// The cells shown around those that matter.
const MARGIN: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// A digit for an open cell, `.` for a covered one and `F` for a mine that is found.
    pub rows: Vec<String>,
    pub mines: usize,
    /// A certain cell, whose proof is the puzzle.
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
    fn size(&self) -> Option<Size> {
        let width = self.rows.first()?.len();
        let size = Size { width: width.try_into().ok()?, height: self.rows.len().try_into().ok()? };
        (self.rows.iter().all(|row| row.len() == width) && size.contains(self.focus))
            .then_some(size)
    }

    fn symbol(&self, cell: Cell) -> char {
        self.rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)].into()
    }

    /// One of the eight ways to turn and mirror it. Way 0 leaves it as it is.
    fn turned(&self, way: u32) -> Option<Self> {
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
            let answers = || proof.safe.iter().chain(&proof.mines).copied();
            let focus = answers().min_by_key(|cell| cell.distance(moment.cell))?;
            let position =
                Self::draw(view.size(), view.mines(), focus, |cell| match view.number(cell) {
                    Some(number) => char::from(b'0' + number),
                    None if proof.found.contains(&cell) => 'F',
                    None if flags.contains(&cell)
                        && solution.chance(cell) == Some(Chance::Mine) =>
                    {
                        'F'
                    }
                    None => '.',
                });
            let is_short = |puzzle: Puzzle| {
                puzzle.proof.numbers.len() <= MOST_NUMBERS
                    && puzzle.answers().count() <= MOST_ANSWERS
            };
            (0..8)
                .all(|way| Puzzle::of(&position, way).is_some_and(is_short))
                .then_some((moment.entry, position))
        });
        positions.take(MOST_FROM_A_GAME).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub view: View,
    pub flags: Vec<Cell>,
    /// Its safe cells and mines are the answer.
    pub proof: Proof,
    /// All that follows from what is shown, with whether it is a mine.
    pub certain: Vec<(Cell, bool)>,
    /// The cells that take an answer: those that the proof's numbers touch, and its own.
    pub asked: Vec<Cell>,
    /// The part of the board that is shown.
    pub origin: Cell,
    pub shown: Size,
}

impl Puzzle {
    /// The position turned in one of eight ways. Absent if its focus is not certain, or if it sprawls.
    pub fn of(position: &Position, way: u32) -> Option<Self> {
        let position = position.turned(way)?;
        let (size, focus) = (position.size()?, position.focus);
        let view = View::new(size, position.mines, |cell| {
            position.symbol(cell).to_digit(9).map(|n| n as u8)
        });
        let mut flags: Vec<Cell> =
            size.cells().filter(|&cell| position.symbol(cell) == 'F').collect();
        let solution = solver::solve(&view).ok()?;
        flags.retain(|&cell| solution.chance(cell) == Some(Chance::Mine));
        let proof = solver::prove(&view, &solution, &flags, focus, |cell| cell == focus)?;
        flags.extend(proof.found.iter().filter(|&&cell| position.symbol(cell) != 'F'));

        let is_unknown = |cell: &Cell| view.number(*cell).is_none() && !flags.contains(cell);
        let is_asked = |cell: &Cell| {
            proof.numbers.iter().any(|(number, _)| number.distance(*cell) == 1)
                || proof.safe.contains(cell)
                || proof.mines.contains(cell)
        };
        let asked: Vec<Cell> = size.cells().filter(is_unknown).filter(is_asked).collect();
        let counts = matches!(proof.reason, Reason::Count(_));
        let matter: Vec<Cell> = size
            .cells()
            .filter(|cell| counts && is_unknown(cell))
            .chain(proof.numbers.iter().map(|&(cell, _)| cell))
            .chain(asked.iter().copied())
            .collect();
        let span = |place: fn(&Cell) -> u8, side: u8| {
            if side <= WHOLE_SIDE {
                return Some((0, side));
            }
            let first = matter.iter().map(place).min()?.saturating_sub(MARGIN);
            let last = matter.iter().map(place).max()?.saturating_add(MARGIN).min(side - 1);
            Some((first, last - first + 1))
        };
        let ((x, width), (y, height)) =
            (span(|cell| cell.x, size.width)?, span(|cell| cell.y, size.height)?);
        (width.max(height) <= MOST_SHOWN).then_some(())?;
        let (origin, shown) = (Cell::new(x, y), Size { width, height });

        let is_shown =
            |cell: Cell| (x..x + width).contains(&cell.x) && (y..y + height).contains(&cell.y);
        let readable: Vec<Cell> =
            size.cells().filter(|&cell| size.neighbours(cell).all(is_shown)).collect();
        let certain = if counts {
            let sure = solution.covered().filter(|(_, chance)| !matches!(chance, Chance::Maybe(_)));
            sure.map(|(cell, chance)| (cell, chance == Chance::Mine)).collect()
        } else {
            solver::settled_by(&view, &readable, &flags)?
        };
        Some(Self { view, flags, proof, certain, asked, origin, shown })
    }

    /// Whether the board goes on beyond what is shown: to the left, above, to the right and below.
    pub fn cuts(&self) -> [bool; 4] {
        let (Cell { x, y }, board) = (self.origin, self.view.size());
        [x > 0, y > 0, x + self.shown.width < board.width, y + self.shown.height < board.height]
    }

    pub fn answers(&self) -> impl Iterator<Item = Cell> {
        self.proof.safe.iter().chain(&self.proof.mines).copied()
    }
}
