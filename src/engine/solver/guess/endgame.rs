//! Perfect play, by searching the sets of layouts that the numbers to come can leave.
//!
//! Opening a cell splits the layouts that still fit by the number that it shows. Perfect play wins,
//! in a set of layouts, the most that any cell's parts win together. The search remembers each set,
//! and drops a cell as soon as it cannot beat the best so far.

use std::cmp::Reverse;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::counted::CountedPosition;
use super::layouts;
use crate::solver::Budget;
use crate::solver::count::weight::Weight;

const MOST_LAYOUTS: f64 = 5_000.0;
const SEARCH_STEPS: u64 = 3_000_000;
/// What looking at a set costs, beside one step for each layout in it.
const SET_STEPS: usize = 16;
const MOST_CELLS: usize = 64;
const MINE: usize = 9;

/// What each cell shows in one layout: 0 for a mine, or else the number in the low four bits and
/// their opposite in the high four. Or-ed together, two numbers leave a bit set in both halves.
type Row = [u8; MOST_CELLS];

#[derive(Clone, Copy)]
enum Wins {
    Exactly(u32),
    AtMost(u32),
}

pub struct Endgame {
    cells: Vec<usize>,
    rows: Vec<Row>,
    /// The same numbers as in `rows`, cell by cell, each as a plain number or [`MINE`].
    columns: Vec<u8>,
    /// A set is known by the exclusive or of its layouts' random keys.
    keys: Vec<u64>,
    seen: FxHashMap<u64, Wins>,
    /// The sets being searched, one after another.
    stack: Vec<u16>,
    /// The family of each layout. No number tells those of one family apart, so only one of them
    /// can be won. They lie side by side in every set.
    families: Vec<u16>,
    budget: Budget,
}

/// A set of layouts, as a stretch of the stack.
#[derive(Clone, Copy, Default)]
struct LayoutSet {
    first: usize,
    len: u32,
    families: u32,
}

impl LayoutSet {
    fn places(self) -> std::ops::Range<usize> {
        self.first..self.first + self.len as usize
    }
}

impl Endgame {
    /// Returns `None` if there are too many layouts or cells.
    pub fn of(counted: &CountedPosition) -> Option<Self> {
        if counted.layouts.over(Weight::ONE) >= MOST_LAYOUTS + 0.5 {
            return None;
        }
        let mut budget = Budget { steps: SEARCH_STEPS, bytes: 0 };
        let (unknown, mut layouts) = layouts::list(counted, &mut budget)?;
        let telling = counted.safe.iter().filter(|&&at| counted.field.room(at) > 0);
        let cells: Vec<usize> = unknown.iter().chain(telling).copied().collect();
        if cells.len() > MOST_CELLS {
            return None;
        }

        let around: Vec<u64> =
            cells.iter().map(|&at| layouts::around(&counted.field, &unknown, at)).collect();
        let row = |&mines: &u64| {
            let mut row = [0; MOST_CELLS];
            for (cell, around) in around.iter().enumerate() {
                let number = (mines & around).count_ones() as u8;
                row[cell] = if mines >> cell & 1 == 1 { 0 } else { number | !number << 4 };
            }
            row
        };
        let families = layouts::sort_into_families(counted, &unknown, &around, &mut layouts);
        let mut keys = ChaCha8Rng::seed_from_u64(0);
        let rows: Vec<Row> = layouts.iter().map(row).collect();
        let plain = |shown: u8| if shown == 0 { MINE as u8 } else { shown & 15 };
        let mut columns = Vec::with_capacity(cells.len() * rows.len());
        for cell in 0..cells.len() {
            columns.extend(rows.iter().map(|row| plain(row[cell])));
        }
        Some(Self {
            cells,
            rows,
            columns,
            keys: layouts.iter().map(|_| keys.next_u64()).collect(),
            seen: FxHashMap::default(),
            stack: (0..layouts.len() as u16).collect(),
            families,
            budget,
        })
    }

    /// Returns the best cell and the chance of winning, or `None` beyond the budget.
    pub fn best(&mut self) -> Option<(usize, f64)> {
        let (wins, cell) = self.search(self.all(), 0)?;
        // Where no number can tell anything, the safest cell is as good as any.
        let safest = || {
            let safe_in = |cell: &usize| self.rows.iter().filter(|row| row[*cell] != 0).count();
            (0..self.cells.len()).min_by_key(|cell| Reverse(safe_in(cell)))
        };
        Some((self.cells[cell.or_else(safest)?], self.share(wins)))
    }

    /// Returns the chance of winning by opening `at`, which is no certain mine, or `None` beyond
    /// the budget.
    pub fn chance_after(&mut self, at: usize) -> Option<f64> {
        let wins = match self.cells.iter().position(|&cell| cell == at) {
            Some(cell) => self.open(self.all(), cell, 0)?,
            None => self.wins(self.all(), 0)?,
        };
        Some(self.share(wins))
    }

    fn all(&self) -> LayoutSet {
        let families = self.families.last().map_or(0, |&last| u32::from(last) + 1);
        LayoutSet { first: 0, len: self.rows.len() as u32, families }
    }

    fn share(&self, wins: u32) -> f64 {
        f64::from(wins) / self.rows.len() as f64
    }

    /// Counts the layouts of `set` that perfect play wins. Here and in `search` and `open`, an
    /// answer that does not exceed `to_beat` is only an upper bound.
    fn wins(&mut self, set: LayoutSet, to_beat: u32) -> Option<u32> {
        if set.families <= to_beat.max(1) {
            return Some(set.families);
        }
        let layouts = self.stack[set.places()].iter();
        let key = layouts.fold(0, |key, &layout| key ^ self.keys[usize::from(layout)]);
        match self.seen.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Some(wins),
            _ => {}
        }
        let (wins, _) = self.search(set, to_beat)?;
        self.seen
            .insert(key, if wins > to_beat { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Some(wins)
    }

    /// Counts the wins by trying each cell, and gives the best cell unless none can tell anything.
    fn search(&mut self, set: LayoutSet, to_beat: u32) -> Option<(u32, Option<usize>)> {
        self.budget.spend(SET_STEPS + set.len as usize).ok()?;
        let (mut shown, mut safe_in) = ([0_u8; MOST_CELLS], [0_u16; MOST_CELLS]);
        for &layout in &self.stack[set.places()] {
            let row = &self.rows[usize::from(layout)];
            for cell in 0..MOST_CELLS {
                shown[cell] |= row[cell];
                safe_in[cell] += u16::from(row[cell] != 0);
            }
        }
        // A cell that can show only one number loses nothing by waiting.
        let (mut moves, mut count) = ([(Reverse(0), 0_u8); MOST_CELLS], 0);
        for cell in (0..self.cells.len()).filter(|&cell| shown[cell] & shown[cell] >> 4 != 0) {
            if u32::from(safe_in[cell]) == set.len {
                return Some((self.open(set, cell, to_beat)?, Some(cell)));
            }
            moves[count] = (Reverse(safe_in[cell]), cell as u8);
            count += 1;
        }
        moves[..count].sort_unstable();
        let (mut most, mut best) = (1, None);
        for &(Reverse(safe_in), cell) in &moves[..count] {
            let bound = set.families.min(safe_in.into());
            if bound <= most.max(to_beat) {
                return Some((most.max(bound), best));
            }
            let wins = self.open(set, cell.into(), most.max(to_beat))?;
            if wins > most {
                (most, best) = (wins, Some(cell.into()));
            }
        }
        Some((most, best))
    }

    fn open(&mut self, set: LayoutSet, cell: usize, to_beat: u32) -> Option<u32> {
        self.budget.spend(SET_STEPS + set.len as usize).ok()?;
        let top = self.stack.len();
        let mut parts = self.measure(set, cell);
        let mut wins: u32 = parts[..MINE].iter().map(|part| part.families).sum();
        if wins <= to_beat {
            return Some(wins);
        }
        self.split(set, cell, &mut parts);
        // Small parts are quick to search, and what they lose narrows the search of the large.
        let (mut order, mut count) = ([LayoutSet::default(); MINE], 0);
        for part in parts[..MINE].iter().filter(|part| part.families > 1) {
            (order[count], count) = (*part, count + 1);
        }
        order[..count].sort_by_key(|part| part.families);
        for &part in &order[..count] {
            if wins <= to_beat {
                break;
            }
            wins -= part.families;
            wins += self.wins(part, to_beat.saturating_sub(wins))?;
        }
        self.stack.truncate(top);
        Some(wins)
    }

    /// Returns the sizes of the sets in which the cell shows each number, and a mine.
    fn measure(&self, set: LayoutSet, cell: usize) -> [LayoutSet; MINE + 1] {
        let (mut parts, mut last) = ([LayoutSet::default(); MINE + 1], [u16::MAX; MINE + 1]);
        let column = self.column(cell);
        for layout in self.stack[set.places()].iter().map(|&layout| usize::from(layout)) {
            let (shown, family) = (usize::from(column[layout]), self.families[layout]);
            parts[shown].len += 1;
            parts[shown].families +=
                u32::from(std::mem::replace(&mut last[shown], family) != family);
        }
        parts
    }

    fn column(&self, cell: usize) -> &[u8] {
        &self.columns[cell * self.rows.len()..][..self.rows.len()]
    }

    /// Puts the layouts of each of the measured `parts` on the stack.
    fn split(&mut self, set: LayoutSet, cell: usize, parts: &mut [LayoutSet; MINE + 1]) {
        let mut end = self.stack.len();
        for part in parts.iter_mut() {
            end += part.len as usize;
            part.first = end;
        }
        self.stack.resize(end, 0);
        let column = &self.columns[cell * self.rows.len()..];
        for place in set.places() {
            let layout = self.stack[place];
            let part = &mut parts[usize::from(column[usize::from(layout)])];
            part.first -= 1;
            self.stack[part.first] = layout;
        }
    }
}
