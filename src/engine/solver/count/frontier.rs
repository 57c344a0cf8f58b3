//! The unknown cells that touch numbers: in groups that touch the same ones, in parts that share
//! none, and in an order that leaves few numbers half done at a time.
//!
//! Cells that touch the same numbers are interchangeable, so only the number of mines in each
//! *group* matters. The cost of counting a part grows exponentially with the numbers that are half
//! done at once, so the order of its groups is chosen with care.

use crate::solver::Field;

/// A list of up to eight indices, which needs no allocation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Indices {
    items: [u32; 8],
    len: u8,
}

impl Indices {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u32;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.len()].iter().map(|&item| item as usize)
    }
}

#[derive(Debug)]
pub struct CellGroup {
    pub cells: Indices,
    pub clues: Indices,
}

#[derive(Debug)]
pub struct FrontierClue {
    pub at: usize,
    pub need: u8,
    pub room: u8,
    groups: Indices,
}

#[derive(Debug)]
pub struct Frontier {
    pub groups: Vec<CellGroup>,
    pub clues: Vec<FrontierClue>,
}

/// An order that is estimated below this is not worth bettering.
const CHEAP: f64 = 20_000.0;

impl Frontier {
    /// Heeds only these numbers, each of which must have an unknown neighbour.
    pub fn new(field: &Field, numbers: &[usize]) -> Self {
        let mut place_of = vec![u32::MAX; field.extent()];
        let mut cells: Vec<(usize, Indices)> = Vec::with_capacity(2 * numbers.len() + 16);
        let mut clues = Vec::with_capacity(numbers.len());
        for (clue, &at) in numbers.iter().enumerate() {
            clues.push(FrontierClue {
                at,
                need: field.need(at) as u8,
                room: field.room(at) as u8,
                groups: Indices::default(),
            });
            for cell in field.unknown_around(at) {
                if place_of[cell] == u32::MAX {
                    place_of[cell] = cells.len() as u32;
                    cells.push((cell, Indices::default()));
                }
                cells[place_of[cell] as usize].1.push(clue);
            }
        }
        let mut groups: Vec<CellGroup> = Vec::with_capacity(cells.len());
        for (cell, touched) in cells {
            let same = clues[touched.items[0] as usize]
                .groups
                .iter()
                .find(|&group| groups[group].clues == touched);
            let group = same.unwrap_or_else(|| {
                for clue in touched.iter() {
                    clues[clue].groups.push(groups.len());
                }
                groups.push(CellGroup { cells: Indices::default(), clues: touched });
                groups.len() - 1
            });
            groups[group].cells.push(cell);
        }
        Self { groups, clues }
    }

    /// Returns the groups of each part, in the order to sweep them.
    pub fn parts(&self, field: &Field) -> Vec<Vec<usize>> {
        let (mut reached, mut swept) =
            (vec![false; self.groups.len()], vec![false; self.groups.len()]);
        let mut left: Vec<u8> = self.clues.iter().map(|clue| clue.groups.len).collect();
        let mut done = vec![0; self.clues.len()];
        let mut parts = Vec::new();
        for first in 0..self.groups.len() {
            if reached[first] {
                continue;
            }
            let outwards = self.spread(first, &mut reached);
            let mut order =
                self.close_clues_early(outwards[outwards.len() - 1], &mut swept, &mut left);
            let mut cost = if order.len() > 12 { self.estimate(&order, &mut done) } else { 0.0 };
            if cost > CHEAP {
                // A web of numbers is better crossed in a straight line.
                for (across, down) in [(1, 512), (512, 1), (513, 512), (513, -512)] {
                    let mut straight = outwards.clone();
                    straight.sort_by_cached_key(|&group| {
                        let cell = field.cell(self.groups[group].cells.items[0] as usize);
                        i32::from(cell.x) * across + i32::from(cell.y) * down
                    });
                    let estimate = self.estimate(&straight, &mut done);
                    if estimate < cost {
                        (order, cost) = (straight, estimate);
                    }
                }
            }
            parts.push(order);
        }
        parts
    }

    /// Returns the groups connected to `first`, nearest first.
    fn spread(&self, first: usize, reached: &mut [bool]) -> Vec<usize> {
        let (mut found, mut next) = (Vec::with_capacity(32), 0);
        found.push(first);
        reached[first] = true;
        while let Some(&group) = found.get(next) {
            for clue in self.groups[group].clues.iter() {
                found.extend(
                    self.clues[clue]
                        .groups
                        .iter()
                        .filter(|&other| !std::mem::replace(&mut reached[other], true)),
                );
            }
            next += 1;
        }
        found
    }

    /// Always takes a group of the half-done number that has the fewest left.
    fn close_clues_early(&self, first: usize, swept: &mut [bool], left: &mut [u8]) -> Vec<usize> {
        let (mut order, mut open, mut next) =
            (Vec::with_capacity(32), Vec::with_capacity(16), Some(first));
        while let Some(group) = next {
            order.push(group);
            swept[group] = true;
            for clue in self.groups[group].clues.iter() {
                if left[clue] == self.clues[clue].groups.len {
                    open.push(clue);
                }
                left[clue] -= 1;
            }
            open.retain(|&clue| left[clue] > 0);
            let nearest_done = open.iter().min_by_key(|&&clue| left[clue]);
            next = nearest_done
                .and_then(|&clue| self.clues[clue].groups.iter().find(|&group| !swept[group]));
        }
        order
    }

    /// Returns an upper bound on the states of a sweep. `done` is all zeros, before and after.
    fn estimate(&self, order: &[usize], done: &mut [u8]) -> f64 {
        let (mut total, mut states) = (0.0, 1.0);
        for &group in order {
            for index in self.groups[group].clues.iter() {
                let FrontierClue { need, room, .. } = self.clues[index];
                let ways =
                    |done: u8| f64::from(done.min(room - done).min(need).min(room - need) + 1);
                let after = done[index] + self.groups[group].cells.len;
                states *= ways(after) / ways(done[index]);
                done[index] = after % room;
            }
            total += states;
        }
        total
    }
}
