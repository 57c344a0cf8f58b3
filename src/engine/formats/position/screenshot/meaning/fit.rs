//! The rules of the game as evidence: they choose among a cell's meanings, and find misreadings.

use super::{Meaning, Reading, SURE};
use crate::rules::{Cell, Crop, Grade, Shown, Size, Sketch, View};
use crate::solver::{Budget, Field, SolveError, deduce};

/// The cost of a number that no layout fits.
pub const IMPOSSIBLE: f32 = 3.0;
/// The cost of a number with too many flags. It is low, since players do set wrong flags.
const OVERFLAGGED: f32 = 0.7;
/// The cost of a blank beside a covered cell, which nearly every game would have opened.
const UNOPENED: f32 = 1.5;
/// The cost of a covered cell beside a number. Calling blanks covered breaks no rule, but it is no
/// accident if the numbers fit without them.
const UNDECIDED: f32 = 0.3;
/// The rules never overrule a look that is surer than this.
const PLAUSIBLE: f32 = 4.0;
/// A meaning is tried against the numbers within this distance.
const REACH: u8 = 3;
/// These bound the solver's work on one position.
const MOST_TRIALS: usize = 600;
const MOST_CONFLICTS: usize = 12;
const STEPS: u64 = 2_000_000;

/// A choice of one meaning for each cell.
pub struct Position {
    size: Size,
    crop: Crop,
    readings: Vec<Reading>,
    cells: Vec<Shown>,
    trials_left: usize,
    budget: Budget,
}

impl Position {
    /// Takes each cell for what it looks like, unless the numbers beside it say otherwise.
    pub fn new(size: Size, crop: Crop, readings: Vec<Reading>) -> Self {
        let cells = readings.iter().map(|reading| reading.meanings[0].shown).collect();
        let budget = Budget { steps: STEPS, ..Budget::POSITION };
        let mut position = Self { size, crop, readings, cells, trials_left: MOST_TRIALS, budget };
        // The second pass sees the neighbours that the first has corrected.
        for _ in 0..2 {
            for cell in size.cells() {
                position.choose(cell, Self::trouble_around);
            }
        }
        position
    }

    pub fn cells(&self) -> &[Shown] {
        &self.cells
    }

    /// Sums what the looks and the single numbers have against the position.
    pub fn cost(&self) -> f32 {
        let cost = |cell| {
            let is_number = |it| matches!(self.shown(it), Shown::Open(1..));
            let is_edge =
                self.shown(cell) == Shown::Covered && self.size.neighbours(cell).any(is_number);
            self.trouble_at(cell)
                + (-self.lead(cell)).max(0.0)
                + if is_edge { UNDECIDED } else { 0.0 }
        };
        self.size.cells().map(cost).sum()
    }

    /// Corrects what the rules can, and marks what stays doubtful. Also returns the cost of the
    /// conflicts that only the solver sees. The doubtful cells are in no order, and may repeat.
    pub fn fitted(mut self) -> (f32, Sketch) {
        let size = self.size;
        let mut doubtful = Vec::new();
        let conflicts = self.conflicts();
        let unseen = conflicts.iter().filter(|&&cell| self.trouble_at(cell) < IMPOSSIBLE).count();
        for conflict in conflicts {
            doubtful.extend(self.repair(conflict));
        }
        for cell in size.cells() {
            let is_clear = self.lead(cell) >= SURE;
            let is_sure = is_clear && self.trouble_around(cell) == 0.0
                || self.choose(cell, Self::misfit_around) >= SURE && self.lead(cell) > -SURE / 2.0;
            if !is_sure || self.readings[size.index(cell)].is_strange {
                doubtful.push(cell);
            }
        }
        for cell in size.cells().filter(|&cell| self.is_suspect(cell)) {
            doubtful.push(cell);
            if self.shown(cell) == Shown::Open(0) {
                doubtful
                    .extend(size.neighbours(cell).filter(|&it| self.shown(it) == Shown::Covered));
            }
        }
        doubtful.extend(self.conflicts());
        let sketch = Sketch { size, cells: self.cells, mines: None, doubtful, crop: self.crop };
        (IMPOSSIBLE * unseen as f32, sketch)
    }

    fn shown(&self, cell: Cell) -> Shown {
        self.cells[self.size.index(cell)]
    }

    /// Returns a cell's number, unless it may count mines that are out of sight.
    fn clue(&self, cell: Cell) -> Option<u8> {
        match self.shown(cell) {
            Shown::Open(number)
                if number == 0 || self.crop.hidden_around(cell, self.size).next().is_none() =>
            {
                Some(number)
            }
            _ => None,
        }
    }

    /// Counts the places around a cell where a mine may lie beyond the picture.
    fn room_out_of_sight(&self, cell: Cell) -> u8 {
        let touches_a_blank = |(x, y): (i32, i32)| {
            let is_beside = |it: &Cell| x.abs_diff(it.x.into()).max(y.abs_diff(it.y.into())) == 1;
            self.within(cell, 2).filter(is_beside).any(|it| self.shown(it) == Shown::Open(0))
        };
        self.crop.hidden_around(cell, self.size).filter(|&it| !touches_a_blank(it)).count() as u8
    }

    /// Measures how much better the cell's present meaning suits its look than any other does.
    fn lead(&self, cell: Cell) -> f32 {
        let meanings = &self.readings[self.size.index(cell)].meanings;
        let cost = |is_own: bool| {
            let meaning = meanings.iter().find(|it| (it.shown == self.shown(cell)) == is_own);
            meaning.map_or(f32::MAX, |it| it.cost)
        };
        cost(false) - cost(true)
    }

    fn plausible(&self, cell: Cell) -> Vec<Meaning> {
        let meanings = &self.readings[self.size.index(cell)].meanings;
        meanings.iter().copied().take_while(|it| it.cost < meanings[0].cost + PLAUSIBLE).collect()
    }

    /// Gives the cell the meaning that costs least together with `penalty`, and returns its lead.
    fn choose(&mut self, cell: Cell, penalty: fn(&mut Self, Cell) -> f32) -> f32 {
        let (at, meanings) = (self.size.index(cell), self.plausible(cell));
        let (mut chosen, mut least, mut next) = (self.cells[at], f32::MAX, f32::MAX);
        if meanings.len() == 1 {
            return PLAUSIBLE;
        }
        for Meaning { shown, cost } in meanings {
            if cost >= next.min(least + SURE) {
                break;
            }
            self.cells[at] = shown;
            let cost = cost + penalty(self, cell);
            next = next.min(cost.max(least));
            if cost < least {
                (chosen, least) = (shown, cost);
            }
        }
        self.cells[at] = chosen;
        next - least
    }

    /// Looks for one cell whose other meaning would end a conflict, and takes the likeliest.
    /// Returns the cells that may be at fault.
    fn repair(&mut self, conflict: Cell) -> Vec<Cell> {
        if self.fits_around(conflict) != Some(false) {
            return Vec::new();
        }
        let mut changes = Vec::new();
        for cell in self.within(conflict, 2) {
            let meanings = &self.readings[self.size.index(cell)].meanings;
            for meaning in meanings.iter().filter(|it| it.shown != self.shown(cell)) {
                changes.push((meaning.cost - meanings[0].cost, cell, meaning.shown));
            }
        }
        changes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut cures: Vec<(f32, Cell, Shown)> = Vec::new();
        for (cost, cell, shown) in changes {
            if cures.first().is_some_and(|first| cost > first.0 + SURE) {
                break;
            }
            let (at, before) = (self.size.index(cell), self.trouble_around(cell));
            let was = std::mem::replace(&mut self.cells[at], shown);
            if self.trouble_around(cell) <= before && self.fits_around(conflict) == Some(true) {
                cures.push((cost, cell, shown));
            }
            self.cells[at] = was;
        }
        if let Some(&(..PLAUSIBLE, cell, shown)) = cures.first() {
            self.cells[self.size.index(cell)] = shown;
        }
        cures.into_iter().map(|(_, cell, _)| cell).collect()
    }

    /// Returns the cost of what a single number has against its neighbours.
    fn trouble_at(&self, cell: Cell) -> f32 {
        let Shown::Open(number) = self.shown(cell) else { return 0.0 };
        let (mut covered, mut flags) = (0, 0);
        for next in self.size.neighbours(cell) {
            covered += u8::from(self.shown(next) == Shown::Covered);
            flags += u8::from(self.shown(next) == Shown::Flag);
        }
        match () {
            _ if covered + flags < number
                && covered + flags + self.room_out_of_sight(cell) < number =>
            {
                IMPOSSIBLE
            }
            _ if number == 0 && covered > 0 => UNOPENED,
            _ if flags > number => OVERFLAGGED,
            _ => 0.0,
        }
    }

    /// A wrong flag may explain a number with too many. A blank beside a flag is as likely to be a
    /// number whose thin strokes were lost to scaling.
    fn is_suspect(&self, cell: Cell) -> bool {
        let trouble = self.trouble_at(cell);
        trouble >= UNOPENED || trouble > 0.0 && self.shown(cell) == Shown::Open(0)
    }

    fn trouble_around(&mut self, cell: Cell) -> f32 {
        self.size.neighbours(cell).chain([cell]).map(|it| self.trouble_at(it)).sum()
    }

    /// Adds what only the solver sees to the trouble around a cell.
    fn misfit_around(&mut self, cell: Cell) -> f32 {
        let trouble = self.trouble_around(cell);
        let is_impossible = trouble < IMPOSSIBLE && self.fits_around(cell) == Some(false);
        trouble + if is_impossible { IMPOSSIBLE } else { 0.0 }
    }

    fn within(&self, cell: Cell, reach: u8) -> impl Iterator<Item = Cell> + use<> {
        let span =
            |at: u8, side: u8| at.saturating_sub(reach)..at.saturating_add(reach + 1).min(side);
        let columns = span(cell.x, self.size.width);
        span(cell.y, self.size.height)
            .flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }

    /// Tells whether a layout fits the numbers near a cell, or `None` once the trials are spent.
    fn fits_around(&mut self, cell: Cell) -> Option<bool> {
        self.trials_left = self.trials_left.checked_sub(1)?;
        // The rim of the part is left covered, since its numbers count cells beyond.
        let mut part = self.within(cell, REACH + 1);
        let (first, last) = (part.next()?, part.last()?);
        let size = Size { width: last.x - first.x + 1, height: last.y - first.y + 1 };
        let view = View::new(size, 0, |place| {
            let it = Cell::new(first.x + place.x, first.y + place.y);
            self.clue(it).filter(|_| it.distance(cell) <= REACH)
        });
        match check(&view, &mut self.budget) {
            Err(SolveError::TooHard) => None,
            result => Some(result.is_ok()),
        }
    }

    /// Returns a number from each place that no layout fits.
    fn conflicts(&mut self) -> Vec<Cell> {
        let mut numbers: Vec<_> = self.size.cells().map(|cell| self.clue(cell)).collect();
        let mut conflicts = Vec::new();
        while conflicts.len() < MOST_CONFLICTS {
            let view = View::new(self.size, 0, |cell| numbers[self.size.index(cell)]);
            let Err(SolveError::Contradiction(conflict)) = check(&view, &mut self.budget) else {
                break;
            };
            conflicts.push(conflict);
            for cell in self.within(conflict, 1) {
                numbers[self.size.index(cell)] = None;
            }
        }
        conflicts
    }
}

/// Fails if no layout fits the numbers, however many mines it has.
fn check(view: &View, budget: &mut Budget) -> Result<(), SolveError> {
    let mut field = Field::of(view)?;
    field.deduce_nearby()?;
    deduce(&mut field, Grade::Chain, &|_| None, budget).map(drop)
}
