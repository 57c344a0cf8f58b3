//! Showing that a cell is not certain, by two layouts that both fit.

use super::Puzzle;
use crate::rules::{Cell, Dice, View};
use crate::solver::{Budget, Sampler};

/// So many layouts of each kind are drawn, to find the two that are most alike.
const DRAWS: usize = 24;

/// The mines of two layouts, without those that have a flag or play no part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwoLayouts {
    pub with_mine: Vec<Cell>,
    pub without_mine: Vec<Cell>,
}

impl TwoLayouts {
    /// Returns `None` if the cell is certain, or the position is too hard to count at once.
    pub fn of(puzzle: &Puzzle, cell: Cell) -> Option<Self> {
        // Numbers that are out of sight may settle a cell that the puzzle leaves open.
        let size = puzzle.view.size();
        let in_sight = View::new(size, puzzle.view.mines(), |at| {
            puzzle.view.number(at).filter(|_| size.neighbours(at).all(|it| puzzle.shows(it)))
        });
        Self::fitting(&puzzle.view, puzzle, cell).or_else(|| Self::fitting(&in_sight, puzzle, cell))
    }

    fn fitting(view: &View, puzzle: &Puzzle, cell: Cell) -> Option<Self> {
        let size = view.size();
        let is_open = |at| puzzle.view.number(at).is_some();
        // Where the player is told how many mines are left, each layout must show them all.
        let counts = puzzle.mines_left().is_some();
        let matters = |&at: &Cell| {
            puzzle.shows(at)
                && !puzzle.flags.contains(&at)
                && (at == cell || counts || size.neighbours(at).any(is_open))
        };
        let cells: Vec<Cell> = size.cells().filter(matters).collect();
        let draw = |is_mine| {
            let hidden = size.cells().filter(|&at| is_open(at) && view.number(at).is_none());
            let mut given: Vec<_> = hidden.map(|at| (at, false)).collect();
            given.extend(puzzle.flags.iter().map(|&at| (at, true)));
            given.push((cell, is_mine));
            let sampler = Sampler::new(view, &given, &mut { Budget::CLICK }).ok()?;
            let mut dice = Dice::seeded(0, 0);
            Some([(); DRAWS].map(|()| sampler.draw(&mut dice)))
        };
        let (with, without) = (draw(true)?, draw(false)?);
        let pairs = with.iter().flat_map(|a| without.iter().map(move |b| [a, b]));
        let nearest = pairs.min_by_key(|[a, b]| {
            cells.iter().filter(|&&at| a.is_mine(at) != b.is_mine(at)).count()
        })?;
        let [with_mine, without_mine] =
            nearest.map(|layout| cells.iter().copied().filter(|&at| layout.is_mine(at)).collect());
        Some(Self { with_mine, without_mine })
    }
}
