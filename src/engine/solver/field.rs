//! What has been worked out so far, and the deductions from one number or two.
//!
//! Each cell keeps which of its neighbours are unknown and how many mines it still needs, so
//! learning one cell updates only its eight neighbours. A number is *ripe* when it needs none of
//! its unknown neighbours, or all. Two numbers are compared by shifting their neighbours' bits onto
//! each other.
//!
//! Cells are indices into a grid with a margin of two, so neighbours need no test for the edge.

use std::ops::RangeInclusive;

use super::SolveError;
use crate::rules::{Cell, Grade, Size, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    Nothing,
    Mine,
    /// The cell is safe but not open, or it lies in the margin.
    Safe,
    Number,
}

/// A cell that has been shown to be a mine, or safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settled {
    pub at: usize,
    pub is_mine: bool,
}

/// How the other unknown neighbours of a covered cell differ from those of a number near it.
struct Difference {
    /// The mines that the number still lacks.
    need: i8,
    only_by_cell: i8,
    only_by_number: i8,
}

#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
struct Spot {
    known: Known,
    /// The number, if it is open, less the mines known around it.
    need: i8,
    /// A bit for each neighbour of which nothing is known.
    around: u8,
    /// The cell has changed since its pairs were last tried.
    is_fresh: bool,
}

#[derive(Clone, Debug)]
pub struct Field {
    stride: usize,
    /// The offsets to the neighbours, row by row. Opposite offsets lie equally far from the ends.
    steps: [isize; 8],
    spots: Vec<Spot>,
    /// Open numbers that had unknown neighbours when last looked at.
    clues: Vec<usize>,
    /// Numbers that may settle all their neighbours.
    ripe: Vec<usize>,
    pub unknown: usize,
    pub mines_left: isize,
}

/// Spreads neighbour bits into a 3×3 picture in rows of eight bits, which can be shifted to overlap
/// another.
fn picture(around: u8) -> u64 {
    let bits = u64::from(around);
    bits & 7 | (bits & 8) << 5 | (bits & 16) << 6 | (bits & 0xE0) << 11
}

/// The bits that are set in each byte, since not every processor has an instruction for it.
const ONES: [i8; 256] = {
    let (mut ones, mut byte) = ([0; 256], 0_usize);
    while byte < 256 {
        ones[byte] = byte.count_ones() as i8;
        byte += 1;
    }
    ones
};

/// The bit of a cell itself, in a picture that begins three cells up and left of it.
const CENTRE: u64 = 1 << 27;

/// Returns the places of the bits that are set.
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}

impl Field {
    pub fn covered(size: Size, mines: usize) -> Self {
        let stride = usize::from(size.width) + 4;
        let row = stride as isize;
        let margin = Spot { known: Known::Safe, need: 0, around: 0, is_fresh: false };
        let mut field = Self {
            stride,
            steps: [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1],
            spots: vec![margin; stride * (usize::from(size.height) + 4)],
            clues: Vec::new(),
            ripe: Vec::new(),
            unknown: size.area(),
            mines_left: mines.min(isize::MAX as usize) as isize,
        };
        for cell in size.cells() {
            let edges = [
                (cell.y == 0, 0x07),
                (cell.x == 0, 0x29),
                (cell.x == size.width - 1, 0x94),
                (cell.y == size.height - 1, 0xE0),
            ];
            let around = edges
                .iter()
                .fold(0xFF, |around, &(at_edge, off)| if at_edge { around & !off } else { around });
            let at = field.index(cell);
            field.spots[at] = Spot { known: Known::Nothing, around, ..margin };
        }
        field
    }

    pub fn of(view: &View) -> Result<Self, SolveError> {
        let mut field = Self::covered(view.size(), view.mines());
        for cell in view.size().cells() {
            if let Some(number) = view.number(cell) {
                field.open(field.index(cell), number);
            }
        }
        field.check()?;
        Ok(field)
    }

    /// Becomes `other`, a field of the same size, without allocating.
    pub fn restart(&mut self, other: &Self) {
        self.spots.copy_from_slice(&other.spots);
        self.clues.clone_from(&other.clues);
        self.ripe.clone_from(&other.ripe);
        (self.unknown, self.mines_left) = (other.unknown, other.mines_left);
    }

    /// Returns one more than the highest index.
    pub fn extent(&self) -> usize {
        self.spots.len()
    }

    pub fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + 2) * self.stride + usize::from(cell.x) + 2
    }

    pub fn cell(&self, at: usize) -> Cell {
        Cell::new((at % self.stride - 2) as u8, (at / self.stride - 2) as u8)
    }

    pub fn known(&self, at: usize) -> Known {
        self.spots[at].known
    }

    /// Returns the mines that a number still lacks.
    pub fn need(&self, at: usize) -> i8 {
        self.spots[at].need
    }

    pub fn neighbours(&self, at: usize) -> [usize; 8] {
        self.steps.map(|step| at.wrapping_add_signed(step))
    }

    pub fn unknown_around(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        let steps = self.steps;
        bits(self.spots[at].around.into()).map(move |bit| at.wrapping_add_signed(steps[bit]))
    }

    pub fn room(&self, at: usize) -> i8 {
        ONES[usize::from(self.spots[at].around)]
    }

    /// Returns the open numbers that have unknown neighbours, in the order of the board.
    pub fn clues(&mut self) -> &[usize] {
        self.clues
            .retain(|&at| self.spots[at].around != 0 && self.spots[at].known == Known::Number);
        self.clues.sort_unstable();
        self.clues.dedup();
        &self.clues
    }

    fn is_ripe(spot: Spot) -> bool {
        spot.known == Known::Number
            && spot.around != 0
            && (spot.need == 0 || spot.need == ONES[usize::from(spot.around)])
    }

    /// Records what an unknown cell is.
    pub fn learn(&mut self, at: usize, known: Known) {
        let mine = i8::from(known == Known::Mine);
        self.spots[at].known = known;
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        for (bit, next) in self.neighbours(at).into_iter().enumerate() {
            let spot = &mut self.spots[next];
            spot.around &= !(0x80 >> bit);
            spot.need -= mine;
            spot.is_fresh = true;
            if Self::is_ripe(*spot) {
                self.ripe.push(next);
            }
        }
    }

    pub fn open(&mut self, at: usize, number: u8) {
        self.learn(at, Known::Number);
        self.change_number(at, number as i8);
        self.clues.push(at);
    }

    pub fn change_number(&mut self, at: usize, by: i8) {
        let spot = &mut self.spots[at];
        spot.need += by;
        spot.is_fresh = true;
        if Self::is_ripe(*spot) {
            self.ripe.push(at);
        }
    }

    /// Makes a known cell unknown again. `number` is what it showed, if it was open.
    pub fn forget(&mut self, at: usize, number: u8) {
        let was = std::mem::replace(&mut self.spots[at].known, Known::Nothing);
        let mine = i8::from(was == Known::Mine);
        self.spots[at].need -= if was == Known::Number { number as i8 } else { 0 };
        self.unknown += 1;
        self.mines_left += isize::from(mine);
        for (bit, next) in self.neighbours(at).into_iter().enumerate() {
            self.spots[next].around |= 0x80 >> bit;
            self.change_number(next, mine);
            self.clues.push(next);
        }
    }

    /// Records a cell as a mine or as safe. `reveal` gives the number of a cell found safe, if it
    /// may be opened.
    pub(super) fn settle(
        &mut self,
        at: usize,
        is_mine: bool,
        reveal: &impl Fn(usize) -> Option<u8>,
    ) {
        if is_mine {
            self.learn(at, Known::Mine);
        } else if let Some(number) = reveal(at) {
            self.open(at, number);
        } else {
            self.learn(at, Known::Safe);
        }
    }

    fn use_singles(&mut self, reveal: &impl Fn(usize) -> Option<u8>) {
        while let Some(at) = self.ripe.pop() {
            let spot = self.spots[at];
            if Self::is_ripe(spot) {
                for next in self.unknown_around(at) {
                    self.settle(next, spot.need > 0, reveal);
                }
            }
        }
    }

    /// Returns the numbers near enough to share an unknown cell with this one, with their offsets.
    pub fn partners(&self, at: usize) -> impl Iterator<Item = (usize, usize)> {
        let around = picture(self.spots[at].around);
        let columns = around | around << 1 | around << 2;
        let reach = (columns | columns << 8 | columns << 16) & !(1 << 18);
        let corner = at - 2 * self.stride - 2;
        let place = move |offset: usize| (corner + offset / 8 * self.stride + offset % 8, offset);
        // Gathering bits first spares a branch for each cell.
        let numbers = (0..5).fold(0, |numbers, y| {
            let row = self.spots[corner + y * self.stride..][..5].iter().rev();
            numbers
                | row.fold(0, |row, spot| row << 1 | u64::from(spot.known == Known::Number))
                    << (8 * y)
        });
        bits(reach & numbers).map(place)
    }

    /// If one number needs so much more than the other that only its own cells can make up the
    /// difference, those are mines and the other's own cells are safe. This is all that two numbers
    /// can prove. Gives the mines and the safe cells, as pictures that begin three up and left.
    fn pair(&self, at: usize, (other, offset): (usize, usize)) -> Option<(u64, u64)> {
        let (a, b) = (self.spots[at], self.spots[other]);
        let (ours, theirs) = (picture(a.around) << 18, picture(b.around) << offset);
        let (only_a, only_b) = (ours & !theirs, theirs & !ours);
        match i32::from(a.need - b.need) {
            _ if only_a | only_b == 0 => None,
            more if more == only_a.count_ones() as i32 => Some((only_a, only_b)),
            more if -more == only_b.count_ones() as i32 => Some((only_b, only_a)),
            _ => None,
        }
    }

    /// Compares a covered cell's neighbours with those of each of its partners.
    fn differences(&self, at: usize) -> impl Iterator<Item = Difference> {
        let ours = picture(self.spots[at].around) << 18;
        self.partners(at).map(move |(other, offset)| {
            let theirs = picture(self.spots[other].around) << offset & !CENTRE;
            let count = |cells: u64| cells.count_ones() as i8;
            Difference {
                need: self.need(other),
                only_by_cell: count(ours & !theirs),
                only_by_number: count(theirs & !ours),
            }
        })
    }

    /// Returns whether a covered cell's number is plain in advance: it has no unknown neighbours,
    /// or just those of an open number.
    pub fn is_dead(&self, at: usize) -> bool {
        self.spots[at].around == 0
            || self.differences(at).any(|it| it.only_by_cell + it.only_by_number == 0)
    }

    /// Returns how many of a covered cell's unknown neighbours can be mines if it is safe, as far
    /// as each number tells by itself.
    pub fn mines_around(&self, at: usize) -> RangeInclusive<i8> {
        let (mut least, mut most) = (0, self.room(at));
        for Difference { need, only_by_cell, only_by_number } in self.differences(at) {
            least = least.max(need - only_by_number);
            most = most.min(need + only_by_cell);
        }
        least..=most
    }

    /// Returns the numbers that prove something together with this one.
    pub fn fruitful_partners(&self, at: usize) -> impl Iterator<Item = usize> {
        self.partners(at)
            .filter(move |&partner| self.pair(at, partner).is_some())
            .map(|(other, _)| other)
    }

    /// Makes one deduction, if there is one.
    fn use_a_pair(&mut self, reveal: &impl Fn(usize) -> Option<u8>) -> bool {
        for place in (0..self.clues.len()).rev() {
            let at = self.clues[place];
            let spot = self.spots[at];
            if spot.around == 0 || spot.known != Known::Number {
                self.clues.swap_remove(place);
            } else if spot.is_fresh {
                let found = self.partners(at).find_map(|partner| self.pair(at, partner));
                if let Some((mines, safe)) = found {
                    for bit in bits(mines | safe) {
                        let next = at + bit / 8 * self.stride + bit % 8 - 3 * self.stride - 3;
                        self.settle(next, mines >> bit & 1 == 1, reveal);
                    }
                    return true;
                }
                self.spots[at].is_fresh = false;
            }
        }
        false
    }

    /// Finds all that single numbers and pairs prove, and opens nothing.
    pub fn deduce_nearby(&mut self) -> Result<(), SolveError> {
        self.use_numbers(Grade::Pair, &|_| None);
        self.check()
    }

    fn check(&self) -> Result<(), SolveError> {
        let is_wrong = |spot: &Spot| {
            spot.known == Known::Number
                && !(0..=spot.around.count_ones() as i8).contains(&spot.need)
        };
        self.spots
            .iter()
            .position(is_wrong)
            .map_or(Ok(()), |at| Err(SolveError::Contradiction(self.cell(at))))
    }

    /// Goes on until single numbers, and pairs if `most` allows, find nothing more. Returns the
    /// harder of the two that it took.
    pub fn use_numbers(&mut self, most: Grade, reveal: &impl Fn(usize) -> Option<u8>) -> Grade {
        let mut hardest = Grade::Single;
        self.use_singles(reveal);
        while most > Grade::Single && self.use_a_pair(reveal) {
            hardest = Grade::Pair;
            self.use_singles(reveal);
        }
        hardest
    }

    /// Returns whether no safe cell is left to find.
    pub fn is_cleared(&self) -> bool {
        self.unknown as isize == self.mines_left
    }
}
