//! Which guesses are forced: those in a pocket about which nothing outside can ever tell more.
//!
//! The undecided cells fall into sets whose mines lie independently of each other. A covered cell
//! can tell of a set if the number of mines that it touches there may vary. Whatever a safe cell
//! can tell of, or a cell of a set that can be told of, is open to reason. The rest is sealed; with
//! no safe cell, that is everything.

mod relations;

use super::{Budget, Chance, Solution, SolveError};
use crate::rules::{Cell, Size, View};
use relations::Relations;

pub struct Pockets {
    size: Size,
    /// For each cell, the sealed set that it is in.
    set_of: Vec<Option<usize>>,
}

impl Pockets {
    pub fn of(view: &View, solution: &Solution, budget: &mut Budget) -> Result<Self, SolveError> {
        let size = view.size();
        let is_undecided = |&cell: &Cell| matches!(solution.chance(cell), Some(Chance::Maybe(_)));
        let mut tellers: Vec<Cell> = solution.safe_cells().collect();
        if tellers.is_empty() {
            let set_of = size.cells().map(|cell| is_undecided(&cell).then_some(0)).collect();
            return Ok(Self { size, set_of });
        }
        let undecided = |cells: &mut dyn Iterator<Item = Cell>| -> Vec<usize> {
            cells.filter(is_undecided).map(|cell| size.index(cell)).collect()
        };
        budget.spend(20 * size.area())?;
        let mut relations = Relations::default();
        for number in size.cells().filter(|&cell| view.number(cell).is_some()) {
            relations.add(&undecided(&mut size.neighbours(number)), budget)?;
        }
        relations.add(&undecided(&mut size.cells()), budget)?;

        let (sets, all): (_, Vec<Cell>) = (relations.independent_sets(), size.cells().collect());
        let mut set_of = vec![None; size.area()];
        for (number, set) in sets.iter().enumerate() {
            for &at in set {
                set_of[at] = Some(number);
            }
        }
        while let Some(teller) = tellers.pop() {
            let around = undecided(&mut size.neighbours(teller));
            for &at in &around {
                let Some(set) = set_of[at] else { continue };
                let mut touched = around.clone();
                touched.retain(|&at| set_of[at] == Some(set));
                if !relations.are_counted(&touched, budget)? {
                    for &at in &sets[set] {
                        set_of[at] = None;
                    }
                    tellers.extend(sets[set].iter().map(|&at| all[at]));
                }
            }
        }
        Ok(Self { size, set_of })
    }

    pub fn is_forced(&self, guess: Cell) -> bool {
        self.set_of[self.size.index(guess)].is_some()
    }

    /// Returns the forced guesses whose mines depend on this one's.
    pub fn around(&self, guess: Cell) -> impl Iterator<Item = Cell> {
        let set = self.set_of[self.size.index(guess)];
        self.size
            .cells()
            .filter(move |&cell| set.is_some() && self.set_of[self.size.index(cell)] == set)
    }
}
